/** Action points: what raises them, their decay, and breaking. */
import { labelOf } from '../../../encounter/combatants'
import type { Table } from '../../../encounter/table'
import { listed } from '../../../words'
import { settings } from '../rulings'
import { canBreak, isNamed } from '../sheet'
import { EVENTS, type Event } from './events'
import { acts, limitOf, pointsOf, stands, type Fight, type Unit } from './state'

type Cause = Unit['raised'][number]['event']

/** A log line names no more than this many. */
const FEW = 6

const keepsPoints = (unit: Unit) => isNamed(unit.sheet) && acts(unit)

export function checkBreak(fight: Fight, unit: Unit, { log }: Table, roundEnds = false): void {
  const can = canBreak(unit.sheet) && acts(unit)
  if (can && !roundEnds && settings(fight.rules).breaking === 'round-end') return
  const over = can && pointsOf(unit) > limitOf(unit)
  if (over === (unit.broken !== null)) return
  unit.broken = over ? 'undecided' : null
  if (!stands(unit)) return
  log?.say(
    `${labelOf(unit)} ${over ? 'breaks' : 'is no longer broken'}`,
    `${pointsOf(unit)} AP against a limit of ${limitOf(unit)}.`,
    ['breaking'],
  )
}

function addPoints(unit: Unit, event: Cause, points: number): void {
  const index = unit.raised.findIndex((one) => one.event === event)
  const entry = unit.raised[index]
  if (!entry) unit.raised.push({ event, points })
  else if ((entry.points += points) === 0) unit.raised.splice(index, 1)
}

/** Gives 1 AP to each of these who can have it. */
export function raise(fight: Fight, units: readonly Unit[], event: Event, table: Table): void {
  const { once, text } = EVENTS[event]
  const raised = units.filter((unit) => keepsPoints(unit) && !(once && unit.had.includes(event)))
  if (raised.length === 0) return
  for (const unit of raised) {
    if (once) unit.had.push(event)
    addPoints(unit, event, 1)
  }
  table.log?.say(
    `${text}: +1 AP for ${
      raised.length > FEW
        ? `${raised.length} combatants`
        : listed(raised.map((unit) => `${labelOf(unit)} (${pointsOf(unit)})`))
    }`,
    undefined,
    ['events'],
  )
  for (const unit of raised) checkBreak(fight, unit, table)
}

/** An event that befalls one combatant, as its allies see it. */
export function witness(fight: Fight, victim: Unit, event: Event, table: Table): void {
  const { id, side } = victim
  const allies = fight.units.filter((unit) => unit.side === side && unit.id !== id && !unit.apart)
  raise(fight, allies, event, table)
}

/** The other side encounters this combatant. */
export function show(fight: Fight, unit: Unit, table: Table): void {
  if (!acts(unit)) return
  const side = unit.side === 'party' ? 'enemy' : 'party'
  const named = side === 'party' && isNamed(unit.sheet)
  for (const event of named ? (['enemies', 'namedEnemy'] as const) : (['enemies'] as const)) {
    if (fight.met[side].includes(event)) continue
    fight.met[side].push(event)
    const foes = fight.units.filter((foe) => foe.side === side)
    raise(fight, foes, event, table)
  }
}

/** A combatant is seen, unless hidden, and sees what its side has. */
export function encounter(fight: Fight, unit: Unit, table: Table): void {
  if (!unit.hidden) show(fight, unit, table)
  if (keepsPoints(unit))
    for (const event of fight.met[unit.side]) raise(fight, [unit], event, table)
}

/** Takes the oldest points first, and gives how many it could not find. */
function shed(unit: Unit, points: number): number {
  for (const entry of [...unit.raised]) {
    const taken = Math.min(points, entry.points)
    if (taken <= 0) continue
    addPoints(unit, entry.event, -taken)
    points -= taken
  }
  return points
}

export function decay(fight: Fight, unit: Unit, table: Table): void {
  if (unit.raised.length > 0 && pointsOf(unit) > unit.sheet.actions) shed(unit, 1)
  checkBreak(fight, unit, table, true)
}

export function setPoints(unit: Unit, points: number): void {
  const change = points - pointsOf(unit)
  const rest = change < 0 ? -shed(unit, -change) : change
  if (rest !== 0) addPoints(unit, 'byHand', rest)
}

/** For an event that the combatant did not see after all. It can then happen to them again. */
export function takeBack(unit: Unit, event: Event): void {
  if (unit.raised.some((one) => one.event === event)) addPoints(unit, event, -1)
  // An encounter would only be given again at once.
  if (event === 'allyShotAt' || event === 'allyHit')
    unit.had = unit.had.filter((one) => one !== event)
}
