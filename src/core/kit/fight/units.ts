import { otherSide } from '../../encounter/combatants'
import type { Turn } from '../../encounter/schema'
import { currentTurn } from '../../encounter/turns'
import { distanceBetween } from '../../fight/battlefield'
import { groupOf, unitAt, unitsAt } from '../../fight/units'
import { missing } from '../../lookup'
import type { Fight, Game, Unit } from '../game'
import { idsOn } from './indexes'

type Judge = Pick<Game, 'isOut'>

export { groupOf, unitAt }
export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value))

/** In these systems a turn has one actor. */
export const actorOf = <U extends Unit>(fight: Fight<U>, { actors }: Turn): U =>
  unitAt(fight, actors[0] ?? missing(actors, 0))

export function currentActor<U extends Unit>(fight: Fight<U>): U | undefined {
  const turn = currentTurn(fight)
  return turn && actorOf(fight, turn)
}

/** On the field, and not out of the fight. */
export function isUp(game: Judge, unit: Unit): boolean {
  return unit.presence === 'present' && !game.isOut(unit)
}

export const canAct = (game: Judge, unit: Unit) => !unit.protected && isUp(game, unit)

/** Those of the other side who are up and in sight. Only the GM aims anyone at the hidden. */
export function foesOf<U extends Unit>(game: Judge, fight: Fight<U>, unit: Unit): U[] {
  return unitsAt(fight, idsOn(fight, otherSide(unit.side))).filter(
    (foe) => !foe.hidden && isUp(game, foe),
  )
}

/** Keeps up the totals that the recap and the forecast read. */
export function countHarm(source: Unit, target: Unit, amount: number): void {
  target.taken += amount
  source.dealt += amount
}

/** For a game that counts `damage` against health. It gives how much of it there was health to lose. */
export function takeDamage(
  source: Unit,
  target: Unit & { damage: number },
  damage: number,
  healthLeft: number,
): number {
  const lost = Math.min(healthLeft, damage)
  target.damage += lost
  countHarm(source, target, lost)
  return lost
}

/** Whom a combatant last aimed at, while that one is up, or else the nearest foe in sight. */
export function targetOf<U extends Unit>(
  game: Pick<Game, 'isOut'>,
  fight: Fight<U>,
  unit: Unit,
): U | undefined {
  const last = unit.target === null ? undefined : fight.units[unit.target]
  if (last && isUp(game, last)) return last
  let nearest: U | undefined
  let least = Infinity
  for (const other of foesOf(game, fight, unit)) {
    const distance = distanceBetween(fight, unit, other)
    if (distance < least) [nearest, least] = [other, distance]
  }
  return nearest
}
