import { nearestGroup } from '../../../../fight/battlefield/battlefield'
import type { Id } from '../../../../fight/schema'
import { insertTurn, setOrder } from '../../../../fight/turns'
import { findDriver } from '../../../../fight/vehicles/riders'
import { LIMITS } from '../../../../limits'
import { at } from '../../../../lookup'
import { LONG } from '../../bands'
import { standingFoes, rangeBetween } from '../movement/range'
import type { Fight, Group, Turn, Unit } from '../schema'
import {
  isStanding,
  isUpOrDown,
  outerBody,
  ownTurn,
  takesTurns,
  unitAt,
  unitGroup,
  unitIds,
} from '../units'

function orderRank(fight: Fight, body: Unit, actor: Unit): number {
  if (body.chassis === null) return body.stats.rank
  return (findDriver(fight, body) ?? (body.impliedCrew ? body : actor)).stats.rank
}

function highestRank(fight: Fight, { members }: Group, actor: Unit): number {
  return members.reduce((rank, id) => Math.max(rank, orderRank(fight, unitAt(fight, id), actor)), 0)
}

/** A squad or a boss acts at its highest rank, and a vehicle's crew at their driver's. */
export function rankInOrder(fight: Fight, actors: readonly Unit[]): number {
  let rank = 0
  for (const actor of actors) {
    const group = unitGroup(fight, actor)
    if (group.fails) rank = Math.max(rank, highestRank(fight, group, actor))
    else rank = Math.max(rank, orderRank(fight, outerBody(fight, actor), actor))
  }
  return rank
}

function newTurn(
  fight: Fight,
  id: number,
  group: Group,
  near: Group | undefined,
  actors: Unit[],
): Turn {
  const band = near ? rangeBetween(fight, group, near) : LONG
  const place = band * (LIMITS.number + 1) + Math.max(0, LIMITS.number - rankInOrder(fight, actors))
  const slot = place * 2 + Number(fight.rules.ties === 'party-first' && group.side === 'enemy')
  for (const actor of actors) actor.turn = id
  return { id, actors: unitIds(actors), slot, status: 'waiting', band, near: near?.id ?? null }
}

/**
 * Those who share each turn. The rest are marked as having none.
 * Someone who is down keeps a place, in case they are healed in time.
 */
function actingTogether(fight: Fight, ids: readonly Id[]): Unit[][] {
  const turns: Unit[][] = []
  for (const id of ids) {
    const unit = unitAt(fight, id)
    if (!isUpOrDown(unit) || !takesTurns(fight, unit)) {
      unit.turn = null
      continue
    }
    const squad = unit.squad !== null && turns.findLast((turn) => turn[0]?.squad === unit.squad)
    if (squad) squad.push(unit)
    else turns.push([unit])
  }
  return turns
}

/** Fixes the order for the round: by the band of the nearest enemy, then by rank. */
export function fixOrder(fight: Fight): void {
  const standing = fight.groups.filter((group) => isStanding(fight, group))
  const party = standing.filter(({ side }) => side === 'party')
  const enemy = standing.filter(({ side }) => side === 'enemy')
  const turns: Turn[] = []
  for (const group of fight.groups) {
    const together = actingTogether(fight, group.members)
    if (together.length === 0) continue
    const near = nearestGroup(fight, group, group.side === 'party' ? enemy : party)
    for (const actors of together) turns.push(newTurn(fight, turns.length, group, near, actors))
  }
  setOrder(fight, turns)
}

/** Adds a turn mid-round, in its own place or `beside` another. */
export function addTurn(fight: Fight, actors: Unit[], foes?: Group[], beside?: Turn): Turn {
  const group = unitGroup(fight, at(actors, 0))
  const near = nearestGroup(fight, group, foes ?? standingFoes(fight, group))
  const turn = newTurn(fight, fight.turns.length, group, near, actors)
  if (beside) Object.assign(turn, { slot: beside.slot, band: beside.band, near: beside.near })
  insertTurn(fight, turn)
  return turn
}

/** Gives a turn to each of these who should have one this round and has none. */
export function giveTurns(fight: Fight, units: readonly Unit[]): void {
  if (fight.round === 0 || fight.pending.some((step) => step.kind === 'round')) return
  const foes = new Map<Group['side'], Group[]>()
  for (const actors of actingTogether(fight, unitIds(units.filter(({ turn }) => turn === null)))) {
    const first = at(actors, 0)
    const isSquads = (turn: Turn) => unitAt(fight, turn.actors[0] ?? first.id).squad === first.squad
    const squadTurn = first.squad !== null && fight.turns.find(isSquads)
    if (squadTurn) {
      for (const actor of actors) actor.turn = squadTurn.id
      squadTurn.actors.push(...unitIds(actors))
      continue
    }
    if (!foes.has(first.side)) foes.set(first.side, standingFoes(fight, unitGroup(fight, first)))
    addTurn(fight, actors, foes.get(first.side))
  }
}

export function hasTurnLeft(fight: Fight, unit: Unit): boolean {
  const turn = ownTurn(fight, unit)
  return turn !== undefined && turn.status !== 'done'
}
