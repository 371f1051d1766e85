/** The GM's commands, which are the same in every system. */
import type { Handlers } from '../definition/commands'
import { addMark, removeMark, setCounter } from '../encounter/marks'
import type { Fight } from '../encounter/schema'
import type { Table } from '../encounter/table'
import { Refusal } from '../refusal'
import type { Gm, GmCommand } from './gm-commands'
import { groupAt } from './units'

function renameGroup(fight: Fight, command: Gm<'renameGroup'>, { log }: Table): void {
  const [group, name] = [groupAt(fight, command.group), command.name.trim()]
  if (name === '') throw new Refusal('A name cannot be empty.')
  if (name !== group.name) log?.say(`${group.name} is now called ${name}`)
  group.name = name
}

export const GM_HANDLERS: Handlers<Fight, GmCommand> = {
  addMark: { by: 'gm', label: 'Add a mark', run: addMark },
  setCounter: { by: 'gm', label: 'Change a counter', run: setCounter },
  removeMark: { by: 'gm', label: 'Take a mark off', run: removeMark },
  disclose: {
    by: 'gm',
    label: 'Change what the players see',
    run: (fight, { disclosure }) => (fight.disclosure = disclosure),
  },
  renameGroup: { by: 'gm', label: 'Rename {group}', run: renameGroup },
}
