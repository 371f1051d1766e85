import { nearestGroup, setDistance } from '../../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../../fight/combatants'
import { removeEffects } from '../../../../fight/effects'
import type { Id } from '../../../../fight/schema'
import type { Log, RuleContext } from '../../../../fight/context'
import { sectionsIn } from '../../../../fight/vehicles/sections'
import { groupBy } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import { listed } from '../../../../words'
import { BAND_NAMES, clampBand, CLOSE, INTIMATE, LONG, MEDIUM, type Band } from '../../bands'
import { chosenWeapon } from '../attack/arms'
import { openFreeAttack } from '../attack/free-attack'
import { aimer } from '../attack/targets'
import type { CommandOf } from '../commands'
import { isStationary } from '../defence/defence'
import { EFFECT, markClosing } from '../effects'
import { beginAction, endTurnIfSpent, endUnitTurn, spendMove } from '../rounds/turn'
import type { Fight, Group, Step, Unit } from '../schema'
import {
  actingUnits,
  outerBody,
  groupAt,
  unitGroup,
  unitIds,
  isFighting,
  isStanding,
  findPilot,
  rowName,
  unitAt,
  unitsAt,
  withCrew,
} from '../units'
import { aimRun, climbToSky, isBetweenStrikes, patternBand, runRound, runTarget } from './flight'
import { groupName, groupToMove, rejoin } from './groups'
import { standingFoes, isAloft, rangeBetween } from './range'

/** How many bands one move may cover. */
export function stepsAllowed(fight: Fight, unit: Unit, closing: boolean): number {
  return unitGroup(fight, unit).flight || (closing && unit.perks.charger > 1) ? 2 : 1
}

const isDive = (group: Group, target: Group) => group.flight !== null && !isAloft(target)

/** Whether closing in halves defence and a retreat draws fire, which a house rule spares flyers. */
function isAtRisk(fight: Fight, group: Group, target: Group): boolean {
  return fight.rules.flyers === 'exposed' || !isDive(group, target)
}

/** What moves when a unit does: its squad, its vehicle or its whole boss, and any allies along. */
function whoMoves(fight: Fight, unit: Unit, along: readonly Id[]): Unit[] {
  const group = unitGroup(fight, unit)
  if (group.fails) return sectionsIn(fight, group).filter(isFighting)
  if (along.length === 0)
    return unit.squad === null ? [outerBody(fight, unit)] : actingUnits(fight, unit)
  const allies = unitsAt(fight, along).filter((ally) => ally.group === group.id)
  // A squad stands in one group, so one mook who comes along brings the rest.
  const rows = groupBy([unit, ...allies], (one) => one.squad ?? one)
  const movers = rows.flatMap(([first]) => actingUnits(fight, first))
  return [...new Set(movers.map((mover) => outerBody(fight, mover)))]
}

function warnOfMove(fight: Fight, log: Log, unit: Unit, target: Group, steps: number): void {
  const group = unitGroup(fight, unit)
  const body = outerBody(fight, unit)
  const name = rowName(fight, unit)
  const { weapon, movesAfter } = aimer(fight, unit).aim
  const most = stepsAllowed(fight, unit, steps < 0)
  if (Math.abs(steps) > most)
    log.warn(`${name} moves ${most === 1 ? 'one band' : 'two bands'} at most.`)
  if (group.drop) log.warn(`${name} cannot move while dropping.`)
  else if (steps < 0 && isAloft(target) && !group.flight)
    log.warn(`${groupName(fight, target)} is in the air.`)
  if (body.pinned > 0) log.warn(`${name} is still in the wreck.`)
  if (isStationary(fight, body)) log.warn(`${unitLabel(body)} cannot move.`)
  else if (!group.fails && findPilot(fight, body)?.id !== unit.id)
    log.warn(`${name} is not driving.`)
  if (group.fails && group.movedIn === fight.round && unit.movedIn !== fight.round)
    log.warn(`${group.name} moves as one, and has moved this round.`)
  const isUndeclared = unit.attackedIn === fight.round && !movesAfter
  if (isUndeclared && !body.chassis && chosenWeapon(fight, unit, weapon).size === 'large')
    log.warn('A large weapon is −2 in a turn with a move, and this move was not declared.')
}

/** The other groups that someone is Close to or nearer, and so retreats from by charging this one. */
function leftBehind(fight: Fight, group: Group, target: Group): Group[] {
  return fight.groups.filter(
    (foe) =>
      foe.side !== group.side &&
      foe.id !== target.id &&
      rangeBetween(fight, group, foe) <= CLOSE &&
      isAloft(foe) === isAloft(group) &&
      isStanding(fight, foe),
  )
}

function logMove(fight: Fight, log: Log, step: Step<'move'>, closing: boolean): void {
  const group = unitGroup(fight, unitAt(fight, step.actor))
  const [main, ...left] = step.ranges
  if (!main) return
  const target = groupAt(fight, main.group)
  const diving = isDive(group, target)
  const rows = unitsAt(fight, step.movers).map((mover) => rowName(fight, mover))
  const names = group.fails ? group.name : listed([...new Set(rows)])
  const [towards, away] = diving
    ? ['dives on', 'pulls out from']
    : ['closes in on', 'retreats from']
  const way = `${closing ? towards : away} ${groupName(fight, target)}, to ${BAND_NAMES[main.band]} range`
  log.say(`${names} ${step.flees ? 'runs for it' : way}`, undefined, diving ? ['flyers'] : [])
  const nearest = step.flees ? nearestGroup(fight, group, standingFoes(fight, group)) : undefined
  if (nearest && rangeBetween(fight, group, nearest) < LONG)
    log.warn(`${groupName(fight, nearest)} is still nearer than Long range.`)
  for (const foe of left) {
    const name = groupName(fight, groupAt(fight, foe.group))
    log.warn(`That is a retreat from ${name}: you can be Close to only one group.`)
  }
}

/** Starts a move to a band, or with none out of the fight. It ends once its free attacks are over. */
function move(
  fight: Fight,
  ctx: RuleContext,
  unit: Unit,
  target: Group,
  band: Band | undefined,
  along: readonly Id[] = [],
): void {
  const group = unitGroup(fight, unit)
  if (target.side === group.side)
    throw new Refusal('Allies have no range between them. Move towards or away from an enemy.')
  const steps = (band ?? LONG + 1) - rangeBetween(fight, group, target)
  if (ctx.log) warnOfMove(fight, ctx.log, unit, target, steps)
  const movers = whoMoves(fight, unit, along)
  const spenders = actingUnits(fight, unit)
  if (along.length > 0) for (const body of movers) spenders.push(findPilot(fight, body) ?? body)
  spendMove(fight, ctx, spenders)

  const charges = steps < 0 && band !== undefined && band <= CLOSE && !isDive(group, target)
  const left = charges ? leftBehind(fight, group, target) : []
  const ranges = [{ group: target.id, band: band ?? LONG }]
  for (const foe of left) ranges.push({ group: foe.id, band: MEDIUM })
  const flees = band === undefined
  const step = { kind: 'move' as const, actor: unit.id, movers: unitIds(movers), ranges, flees }
  fight.pending.push(step)
  if (ctx.log) logMove(fight, ctx.log, step, steps < 0)
  if (steps > 0 && isAtRisk(fight, group, target)) openFreeAttack(fight, ctx, movers, target)
  for (const foe of left) openFreeAttack(fight, ctx, movers, foe)
}

/** Completes a move for those who came through its free attacks. */
export function arrive(fight: Fight, ctx: RuleContext, step: Step<'move'>): void {
  const actor = unitAt(fight, step.actor)
  const { side } = actor
  const movers = unitsAt(fight, step.movers).filter((one) => isFighting(one) && one.side === side)
  const first = movers[0]
  const main = step.ranges[0]
  if (!first || !main) return
  if (step.flees) {
    for (const unit of movers.flatMap((body) => withCrew(fight, body)))
      if (unit.state === 'up') unit.state = 'fled'
    ctx.log?.say(`${rowName(fight, first)} flees the fight`)
    return
  }

  const group = groupToMove(fight, movers, unitGroup(fight, first))
  const target = groupAt(fight, main.group)
  const diving = isDive(group, target)
  if (main.band < rangeBetween(fight, group, target) && isAtRisk(fight, group, target))
    for (const body of movers) markClosing(fight, body, findPilot(fight, body) ?? body)
  group.movedIn = fight.round
  for (const body of movers) removeEffects(body, EFFECT.cover)
  for (const range of step.ranges)
    setDistance(fight, group, groupAt(fight, range.group), range.band)
  if (diving && main.band < LONG) aimRun(fight, group, target)
  else if (diving && group.run) climbToSky(fight, ctx, group)
  rejoin(fight, group)
  if (diving && isBetweenStrikes(fight, group, target)) endUnitTurn(fight, ctx, actor)
  else endTurnIfSpent(fight, ctx, actor)
}

export function closeInOrRetreat(
  fight: Fight,
  command: CommandOf<'closeIn' | 'retreat'>,
  ctx: RuleContext,
): void {
  const unit = unitAt(fight, command.unit)
  const target = groupAt(fight, command.group)
  const now = rangeBetween(fight, unitGroup(fight, unit), target)
  const steps = command.steps ?? 1
  const closing = command.type === 'closeIn'
  if (closing && now === INTIMATE)
    throw new Refusal(`${rowName(fight, unit)} is already at Intimate range.`)
  beginAction(fight, ctx, unit)
  const flees = !closing && now === LONG
  const band = flees ? undefined : clampBand(closing ? now - steps : now + steps)
  move(fight, ctx, unit, target, band, command.along)
}

/** The move that a flyer's pattern calls for this round, against a group on the ground. */
export function nextFlightMove(fight: Fight, unit: Unit, chosen?: Group) {
  const group = unitGroup(fight, unit)
  const target = chosen ?? runTarget(fight, group)
  if (!group.flight || !target) return undefined
  const { range } = chosenWeapon(fight, unit, aimer(fight, unit).aim.weapon)
  const now = rangeBetween(fight, group, target)
  return { target, band: patternBand(group.flight, runRound(fight, group), now, range) }
}

export function fly(fight: Fight, command: CommandOf<'fly'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  const group = unitGroup(fight, unit)
  const chosen = command.group === undefined ? undefined : groupAt(fight, command.group)
  const next = nextFlightMove(fight, unit, chosen)
  const fault = group.flight ? 'needs an enemy on the ground to dive on' : 'does not fly'
  if (!next || isAloft(next.target) || next.target.side === group.side)
    throw new Refusal(`${rowName(fight, unit)} ${fault}.`)
  beginAction(fight, ctx, unit)
  if (next.band !== rangeBetween(fight, group, next.target))
    return move(fight, ctx, unit, next.target, next.band)
  aimRun(fight, group, next.target)
  group.movedIn = fight.round
  ctx.log?.say(`${rowName(fight, unit)} holds its course over ${groupName(fight, next.target)}`)
  if (isBetweenStrikes(fight, group, next.target)) endUnitTurn(fight, ctx, unit)
}

/** Ends a run by choice, as a hovering flyer must. */
export function climb(fight: Fight, command: CommandOf<'climb'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  const group = unitGroup(fight, unit)
  if (!group.run) throw new Refusal(`${rowName(fight, unit)} is not on a run.`)
  beginAction(fight, ctx, unit)
  climbToSky(fight, ctx, groupToMove(fight, whoMoves(fight, unit, []), group))
  endUnitTurn(fight, ctx, unit)
}
