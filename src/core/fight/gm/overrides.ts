/** The `set` command, with which a system lets the GM overwrite a combatant's own fields. */
import type { Handler } from '../../definition/commands'
import { unitName } from '../combatants'
import type { Fight, Id } from '../schema'

interface SetCommand<Override> {
  type: 'set'
  unit: Id
  /** The change in words, for the log. */
  what: string
  to: Override
  /** It is a choice about the coming attack, which undo takes back with that attack. */
  minor?: boolean | undefined
}

export function setCommand<Override>(
  { id }: { id: Id },
  what: string,
  to: Override,
  minor = false,
): SetCommand<Override> {
  return { type: 'set', unit: id, what, to, minor }
}

/** All of its handler but `run`. `choices` are the fields that a player may set as well. */
export function setHandler(...choices: string[]): Omit<Handler<Fight, SetCommand<object>>, 'run'> {
  return {
    by: (_, { unit, to, minor }) =>
      minor && Object.keys(to).every((field) => choices.includes(field)) ? unit : 'gm',
    label: (fight, { unit, what }) => `${unitName(fight, unit)}: ${what}`,
    logged: true,
    minor: (_, { minor = false }) => minor,
  }
}
