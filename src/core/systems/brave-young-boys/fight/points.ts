/** Action points: what raises them, their decay, and breaking. */
import { otherSide, unitLabel } from '../../../fight/combatants'
import type { RuleContext } from '../../../fight/context'
import { clamp } from '../../../limits'
import { listed } from '../../../words'
import { settings } from '../rulings'
import { canBreak, isNamed } from '../sheet'
import { EVENTS, type Event } from './events'
import { findOnlookers, forgetOnlookers } from './onlookers'
import { actionPoints, acts, breakLimit, stands, type Fight, type Unit } from './state'

type Cause = Unit['raised'][number]['event']

/** A log line names no more than this many. */
const FEW = 6
const MOST_POINTS = 9999

const keepsPoints = (unit: Unit) => isNamed(unit.sheet) && acts(unit)

export function checkBreak(
  fight: Fight,
  unit: Unit,
  { log }: RuleContext,
  roundEnds = false,
): void {
  const can = canBreak(unit.sheet) && acts(unit)
  if (can && !roundEnds && settings(fight.rules).breaking === 'round-end') return
  const over = can && actionPoints(unit) > breakLimit(unit)
  if (over === (unit.broken !== null)) return
  unit.broken = over ? 'undecided' : null
  if (!stands(unit)) return
  log?.cite(
    'breaking',
    `${unitLabel(unit)} ${over ? 'breaks' : 'is no longer broken'}`,
    `${actionPoints(unit)} AP against a limit of ${breakLimit(unit)}.`,
  )
}

function addPoints(unit: Unit, event: Cause, points: number): void {
  const { raised } = unit
  const entry = raised.find((one) => one.event === event)
  if (!entry) raised.push({ event, points })
  else if ((entry.points += points) === 0) raised.splice(raised.indexOf(entry), 1)
}

function withPoints(units: readonly Unit[]): string {
  if (units.length > FEW) return `${units.length} combatants`
  return listed(units.map((unit) => `${unitLabel(unit)} (${actionPoints(unit)})`))
}

/** Gives it 1 AP, and says whether it could have one. */
function gains(unit: Unit, event: Event): boolean {
  if (!keepsPoints(unit)) return false
  if (EVENTS[event].once) {
    if (unit.had.includes(event)) return false
    unit.had.push(event)
  }
  addPoints(unit, event, 1)
  return true
}

/** Those who can gain the point do, and the log says so once. */
function raiseAll(fight: Fight, units: readonly Unit[], event: Event, ctx: RuleContext): void {
  const raised = units.filter((unit) => gains(unit, event))
  if (raised.length === 0) return
  ctx.log?.cite('events', `${EVENTS[event].text}: +1 AP for ${withPoints(raised)}`)
  for (const unit of raised) checkBreak(fight, unit, ctx)
}

export const raise = (fight: Fight, unit: Unit, event: Event, ctx: RuleContext) =>
  raiseAll(fight, [unit], event, ctx)

/** An event that befalls one combatant, as its allies see it. */
export function witness(fight: Fight, victim: Unit, event: Event, ctx: RuleContext): void {
  raiseAll(fight, findOnlookers(fight, victim, event), event, ctx)
}

/** The other side encounters this combatant. */
export function show(fight: Fight, unit: Unit, ctx: RuleContext): void {
  if (!acts(unit)) return
  const side = otherSide(unit.side)
  const named = side === 'party' && isNamed(unit.sheet)
  for (const event of named ? (['enemies', 'namedEnemy'] as const) : (['enemies'] as const)) {
    if (fight.met[side].includes(event)) continue
    fight.met[side].push(event)
    const foes = fight.units.filter((foe) => foe.side === side)
    raiseAll(fight, foes, event, ctx)
  }
}

/** A combatant is seen, unless hidden, and sees what its side has. */
export function encounter(fight: Fight, unit: Unit, ctx: RuleContext): void {
  if (!unit.hidden) show(fight, unit, ctx)
  if (keepsPoints(unit)) for (const event of fight.met[unit.side]) raise(fight, unit, event, ctx)
}

/** Takes the oldest points first, and gives how many it could not find. */
function shed(unit: Unit, points: number): number {
  for (const entry of unit.raised.slice()) {
    const taken = Math.min(points, entry.points)
    if (taken <= 0) continue
    addPoints(unit, entry.event, -taken)
    points -= taken
  }
  return points
}

export function decay(fight: Fight, unit: Unit, ctx: RuleContext): void {
  if (actionPoints(unit) > unit.sheet.actions) shed(unit, 1)
  checkBreak(fight, unit, ctx, true)
}

export function setPoints(fight: Fight, unit: Unit, points: number, ctx: RuleContext): void {
  const change = clamp(points, 0, MOST_POINTS) - actionPoints(unit)
  const rest = change < 0 ? -shed(unit, -change) : change
  if (rest !== 0) addPoints(unit, 'byHand', rest)
  checkBreak(fight, unit, ctx)
}

/** For an event that the combatant did not see after all. It can then happen to them again. */
export function takeBack(fight: Fight, unit: Unit, event: Event, ctx: RuleContext): void {
  forgetOnlookers(fight)
  if (unit.raised.some((one) => one.event === event)) addPoints(unit, event, -1)
  // An encounter would only be given again at once.
  if (event === 'allyShotAt' || event === 'allyHit')
    unit.had = unit.had.filter((one) => one !== event)
  checkBreak(fight, unit, ctx)
}
