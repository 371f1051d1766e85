/** Who gives each of the game's commands, what undo calls it, and the rule that it runs. */
import type { CommandIn, Handlers } from '../../definition/commands'
import { setHandler } from '../../fight/gm/overrides'
import { engineFromSheets, type SharedCommand } from '../../fight/sheet-engine'
import { unitAt } from '../../fight/units'
import { act, actionHandlers } from './fight/actions'
import { order, reorder } from './fight/order'
import { release, type Fight } from './fight/state'
import { game } from './game'
import type * as stored from './schemas'

type Own = CommandIn<typeof stored.commands>
export type Command = Own | SharedCommand

const commands: Handlers<Fight, Own> = {
  ...actionHandlers(act),
  ...order.commands,
  release: {
    by: 'gm',
    label: 'End {unit}’s grapple',
    logged: true,
    run: (fight, { unit }) => release(fight, unitAt(fight, unit)),
  },
  reorder: {
    by: 'gm',
    label: 'Move {unit} in the order',
    run: (fight, { unit, place }) => reorder(fight, unitAt(fight, unit), place),
  },
  set: setHandler<Fight>(['called'], (fight) => order.advance(fight)),
}

export const engine = engineFromSheets<Fight, Own>(game, { commands })
