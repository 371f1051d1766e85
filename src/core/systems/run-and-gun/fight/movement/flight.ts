import { nearestGroup, setDistances } from '../../../../fight/battlefield/battlefield'
import type { RuleContext } from '../../../../fight/context'
import { LONG, MEDIUM, type Band } from '../../bands'
import type { Flight } from '../../sheet/schema'
import { hasTurnLeft } from '../rounds/order'
import type { Fight, Group } from '../schema'
import { canAct, groupAt, isStanding, groupMembers } from '../units'
import { groupName } from './groups'
import { groundFoes, isAloft, rangeThroughAir } from './range'

/** Which round of its run a flyer is in, from 1. In the sky, it is the round that a dive would be. */
export function runRound(fight: Fight, { run }: Group): number {
  return run ? fight.round - run.began + 1 : 1
}

export function strikesOn({ pattern, strikes }: Flight, round: number): boolean {
  if (pattern === 'strafe') return strikes.includes(round)
  const since = round - Math.min(...strikes)
  return since >= 0 && (pattern === 'hover-every' || since % 2 === 0)
}

export function strikesAfter(flight: Flight, round: number): boolean {
  return flight.pattern !== 'strafe' || flight.strikes.some((strike) => strike > round)
}

/** Whether a group's run keeps it from attacking this one now. Air against air is free of it. */
export function isBetweenStrikes(fight: Fight, group: Group, target: Group): boolean {
  if (!group.flight || !group.run || target.flight) return false
  return !strikesOn(group.flight, runRound(fight, group))
}

/** The group that a run is aimed at, or the nearest on the ground once that one is gone. */
export function runTarget(fight: Fight, group: Group): Group | undefined {
  const target = group.run && groupAt(fight, group.run.target)
  if (target && isStanding(fight, target)) return target
  return nearestGroup(fight, group, groundFoes(fight, group))
}

/** Where the pattern puts a flyer in a round of its run, for a weapon of this reach. It moves two bands at most. */
export function patternBand(flight: Flight, round: number, now: Band, reach: Band): Band {
  if (strikesOn(flight, round)) return Math.max(now - 2, Math.min(now, reach, MEDIUM)) as Band
  return strikesAfter(flight, round) ? (Math.min(now, MEDIUM) as Band) : MEDIUM
}

/** Aims a run at a group on the ground. The flyer is at Medium range to all the others. */
export function aimRun(fight: Fight, group: Group, target: Group): void {
  if (group.run?.target === target.id) return
  group.run = { target: target.id, began: group.run?.began ?? fight.round }
  setDistances(fight, group, (other) =>
    other.id === target.id ? undefined : rangeThroughAir(group, other),
  )
}

export function climbToSky(fight: Fight, ctx: RuleContext, group: Group): void {
  if (ctx.log && group.flight && group.run && runRound(fight, group) < group.flight.length) {
    ctx.log.warn(`${groupName(fight, group)} must stay down for ${group.flight.length} rounds.`)
  }
  group.run = null
  setDistances(fight, group, (other) => (isAloft(other) ? undefined : LONG))
  ctx.log?.cite('flyers', `${groupName(fight, group)} climbs to Long range`)
}

/** A strafe ends by itself, free, when the last of its crew has had its last turn. */
export function climbIfRunIsOver(fight: Fight, ctx: RuleContext, group: Group): void {
  const { run, flight } = group
  if (!run || flight?.pattern !== 'strafe' || runRound(fight, group) < flight.length) return
  const crew = groupMembers(fight, group).filter((member) => canAct(fight, member))
  if (crew.length > 0 && !crew.some((member) => hasTurnLeft(fight, member)))
    climbToSky(fight, ctx, group)
}
