/** Who is acting, who is still up, and whom they aim at. */
import type { Game } from '../definition/game'
import type { SheetFight, SheetUnit } from '../definition/sheets'
import { at, pickBest } from '../lookup'
import { distanceBetween } from './battlefield/battlefield'
import { otherSide } from './combatants'
import { idsOn } from './indexes'
import type { Combatant, Turn } from './schema'
import { currentTurn } from './turns'
import { unitAt, unitsAt } from './units'

type Judge = Pick<Game, 'isOut'>

/** For a game in which a turn has one actor. */
export const turnActor = <U extends SheetUnit>(fight: SheetFight<U>, { actors }: Turn): U =>
  unitAt(fight, at(actors, 0))

export function currentActor<U extends SheetUnit>(fight: SheetFight<U>): U | undefined {
  const turn = currentTurn(fight)
  return turn && turnActor(fight, turn)
}

/** On the field, and not out of the fight. */
export function isUp(game: Judge, unit: Combatant): boolean {
  return unit.presence === 'present' && !game.isOut(unit)
}

export const canAct = (game: Judge, unit: Combatant) => !unit.protected && isUp(game, unit)

/** On the other side, and up. */
export const isFoe = (game: Judge, unit: Combatant, other: Combatant) =>
  other.side !== unit.side && isUp(game, other)

/** Those of the other side who are up and in sight. Only the GM aims anyone at the hidden. */
export function visibleFoes<U extends SheetUnit>(
  game: Judge,
  fight: SheetFight<U>,
  unit: Combatant,
): U[] {
  return unitsAt(fight, idsOn(fight, otherSide(unit.side))).filter(
    (foe) => !foe.hidden && isUp(game, foe),
  )
}

/** Whom a combatant last aimed at, while that one is up, or else the nearest foe in sight. */
export function currentTarget<U extends SheetUnit>(
  game: Judge,
  fight: SheetFight<U>,
  unit: SheetUnit,
): U | undefined {
  const last = unit.target === null ? undefined : fight.units[unit.target]
  if (last && isUp(game, last)) return last
  return pickBest(visibleFoes(game, fight, unit), (foe) => -distanceBetween(fight, unit, foe))
}
