import { labelOf, nameOf } from '../../encounter/combatants'
import type { Described } from '../../encounter/engine'
import type { Id } from '../../encounter/schema'
import type { Table } from '../../encounter/table'
import { engineOf, type GmCommand } from '../../kit/fight/gm'
import { forgetFallen } from '../../kit/fight/indexes'
import { unitAt } from '../../kit/fight/units'
import { titled } from '../../kit/sheet/stats'
import { act, actionText, type Action } from './fight/actions'
import { attackWithCoverFire } from './fight/attack'
import { enter, leave, stopCoverFire } from './fight/cover-fire'
import { overwriteBlow, testBlow } from './fight/harm'
import { actNow, advance, nextRound, seat, shiftInitiative, turnOf } from './fight/order'
import type { Blow, Fight, Unit } from './fight/state'
import { owingZone, zoneOf } from './fight/zones'
import { game } from './game'

/** What the GM can set by hand, at no cost. */
export type Override = Partial<
  Pick<
    Unit,
    | 'delays'
    | 'wound'
    | 'dazed'
    | 'stunned'
    | 'unconscious'
    | 'held'
    | 'cover'
    | 'material'
    | 'concealment'
    | 'resists'
    | 'mode'
    | 'autoShots'
    | 'stance'
    | 'aim'
    | 'bonus'
    | 'harder'
  >
>

type Own =
  | Action
  | { type: 'nextRound'; dice?: Record<Id, number | undefined> }
  | { type: 'actNow'; unit: Id }
  | { type: 'initiative'; unit: Id; to: number }
  | { type: 'test'; roll?: number | undefined }
  | { type: 'rating'; of: Blow['test']; to: number }
  | { type: 'coverFireAttack'; roll?: number | undefined }
  /** Drops the attack that cover fire owes next. */
  | { type: 'waive' }
  /** `unit` is the shooter. */
  | { type: 'area'; unit: Id; target: Id; how: 'enters' | 'stands' | 'leaves' }
  | { type: 'areaRange'; unit: Id; yards: number }
  | { type: 'ceaseFire'; unit: Id; dodges: boolean }
  | { type: 'sight'; to: Fight['sight']; what: string }
  /** `minor` is for a choice about the coming attack, which undo takes back with it. */
  | { type: 'set'; unit: Id; what: string; to: Override; minor?: boolean }

export type Command = Own | GmCommand

function describe(fight: Fight, command: Own): Described {
  const who = 'unit' in command ? nameOf(fight, command.unit) : ''
  switch (command.type) {
    case 'nextRound':
      return { label: `Start round ${fight.round + 1}` }
    case 'actNow':
      return { label: `${who} acts now` }
    case 'initiative':
      return { label: `Set ${who}’s initiative to ${command.to}` }
    case 'test':
      return { label: `Hit on ${nameOf(fight, fight.blow?.target ?? 0)}`, reopens: true }
    case 'rating':
      return { label: `Set the hit’s ${titled(command.of)}` }
    case 'coverFireAttack':
      return { label: 'Cover fire attacks', reopens: true }
    case 'waive':
      return { label: 'Skip an attack by cover fire' }
    case 'area': {
      const verb = command.how === 'stands' ? 'is in' : command.how
      return { label: `${nameOf(fight, command.target)} ${verb} ${who}’s cover fire` }
    }
    case 'areaRange':
      return { label: `Set the range of ${who}’s cover fire` }
    case 'ceaseFire':
      return { label: `End ${who}’s cover fire` }
    case 'sight':
      return { label: `Visibility: ${command.what}` }
    case 'set':
      return { label: `${who}: ${command.what}`, minor: command.minor }
    case 'skip':
      return { label: `End ${who}’s turn` }
    default:
      return {
        label: actionText(fight, command),
        reopens: command.type === 'shoot' || command.type === 'club',
      }
  }
}

function runFor(fight: Fight, unit: Unit, command: Extract<Own, { unit: Id }>, table: Table): void {
  const zone = zoneOf(fight, unit)
  switch (command.type) {
    case 'actNow':
      return actNow(fight, unit)
    case 'initiative': {
      const turn = turnOf(fight, unit)
      return (
        turn && shiftInitiative(fight, turn, { label: 'by hand', value: command.to + turn.slot })
      )
    }
    case 'area':
      if (command.how === 'leaves') return zone && leave(zone, command.target)
      return zone && enter(fight, zone, command.target, command.how === 'enters', table)
    case 'areaRange':
      if (zone) zone.yards = Math.max(0, command.yards)
      return
    case 'ceaseFire':
      return stopCoverFire(fight, unit, table, command.dodges ? 'they dodge' : '')
    case 'set':
      if (!command.minor) table.log?.say(`${labelOf(unit)}: ${command.what}`)
      if (game.isOut(unit)) forgetFallen(fight)
      Object.assign(unit, command.to)
      return seat(fight, unit, table)
    default:
      return act(fight, command, table)
  }
}

function runOwn(fight: Fight, command: Own, table: Table): void {
  switch (command.type) {
    case 'nextRound':
      return nextRound(fight, command.dice ?? {}, table)
    case 'test':
      return testBlow(fight, table, command.roll)
    case 'rating':
      if (fight.blow) overwriteBlow(fight.blow, command.of, command.to)
      return
    case 'coverFireAttack':
      return attackWithCoverFire(fight, command.roll, table)
    case 'waive':
      return void owingZone(fight)?.owed.shift()
    case 'sight':
      fight.sight = { ...command.to }
      return table.log?.say(describe(fight, command).label)
    default:
      return runFor(fight, unitAt(fight, command.unit), command, table)
  }
}

/** The one combatant whose place under cover fire a command can change, if there is only one. */
function changedBy(fight: Fight, command: Own): Id | undefined {
  if (fight.blow) return command.type === 'test' ? fight.blow.target : undefined
  if (command.type === 'coverFireAttack') return owingZone(fight)?.unit
  return 'unit' in command ? command.unit : undefined
}

export const engine = engineOf<Unit, Fight, Own>(game, {
  describe,
  run(fight, command, table) {
    const changed = changedBy(fight, command)
    runOwn(fight, command, table)
    advance(fight, table, changed)
  },
  isWaiting: (fight) => fight.blow !== null,
})
