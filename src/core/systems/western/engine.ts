import { labelOf, nameOf } from '../../encounter/combatants'
import type { Described } from '../../encounter/engine'
import type { Id } from '../../encounter/schema'
import type { Table } from '../../encounter/table'
import { engineOf, type GmCommand } from '../../kit/fight/gm'
import { currentActor, unitAt } from '../../kit/fight/units'
import { act, actionText, type Action } from './fight/actions'
import { release } from './fight/harm'
import { actNow, advance, nextRound, reorder } from './fight/order'
import type { Fight, Unit } from './fight/state'
import { game } from './game'

/** What the GM can set by hand, at no cost in actions. */
export type Override = Partial<
  Pick<
    Unit,
    | 'used'
    | 'exposed'
    | 'coverSpent'
    | 'inCover'
    | 'prone'
    | 'incapacitated'
    | 'jammed'
    | 'aim'
    | 'bonus'
    | 'called'
  >
>

type Own =
  | Action
  | { type: 'nextRound' | 'endTurn' }
  | { type: 'actNow' | 'release'; unit: Id }
  | { type: 'reorder'; unit: Id; place: number }
  /** `minor` is for a choice about the coming shot, which undo takes back with it. */
  | { type: 'set'; unit: Id; what: string; to: Override; minor?: boolean }

export type Command = Own | GmCommand

function describe(fight: Fight, command: Own): Described {
  switch (command.type) {
    case 'nextRound':
      return { label: `Start round ${fight.round + 1}` }
    case 'endTurn': {
      const actor = currentActor(fight)
      return { label: actor ? `End ${labelOf(actor)}’s turn` : 'End the turn' }
    }
    case 'actNow':
      return { label: `${nameOf(fight, command.unit)} acts now` }
    case 'release':
      return { label: `End ${nameOf(fight, command.unit)}’s grapple` }
    case 'reorder':
      return { label: `Move ${nameOf(fight, command.unit)} in the order` }
    case 'set':
      return { label: `${nameOf(fight, command.unit)}: ${command.what}`, minor: command.minor }
    default:
      return {
        label: actionText(fight, command),
        reopens: command.type === 'shoot' || command.type === 'grapple',
      }
  }
}

function run(fight: Fight, command: Own, table: Table): void {
  switch (command.type) {
    case 'nextRound':
      return nextRound(fight, table)
    case 'endTurn':
      return advance(fight, true)
    case 'actNow':
      return actNow(fight, unitAt(fight, command.unit))
    case 'reorder':
      return reorder(fight, unitAt(fight, command.unit), command.place)
    case 'release':
      table.log?.say(describe(fight, command).label)
      return release(fight, unitAt(fight, command.unit))
    case 'set':
      if (!command.minor) table.log?.say(describe(fight, command).label)
      Object.assign(unitAt(fight, command.unit), command.to)
      return advance(fight)
    default:
      act(fight, command, table)
      return advance(fight)
  }
}

export const engine = engineOf<Unit, Fight, Own>(game, { run, describe })
