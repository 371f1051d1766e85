/** Who has won. The table offers this ending, and a forecast takes it. */
import type { Game } from '../definition/game'
import type { Combatant, Fight, Side } from './schema'
import { unitGroup } from './units'
import { hasDropped, hasFailed, isSection } from './vehicles/sections'

type Judge = Pick<Game, 'isOut' | 'hasFled' | 'canFight' | 'isVehicle'>

/** Able to fight, here or on the way. A vehicle fights through its crew, unless that is implied. */
export function isFighter(game: Judge, fight: Fight, unit: Combatant): boolean {
  if (unit.presence === 'removed' || unit.protected) return false
  if (unit.presence === 'present' && game.canFight) return game.canFight(fight, unit)
  return !game.isOut(unit) && (unit.impliedCrew || !game.isVehicle?.(unit))
}

export function hasFighters(game: Judge, fight: Fight, side: Side): boolean {
  return fight.units.some((unit) => unit.side === side && isFighter(game, fight, unit))
}

/** A protected target that has dropped. One of sections is lost only when the whole fails. */
export function isLostTarget(game: Judge, fight: Fight, unit: Combatant): boolean {
  if (!unit.protected || unit.presence !== 'present' || !hasDropped(game, unit)) return false
  return !isSection(fight, unit) || hasFailed(game, fight, unitGroup(fight, unit))
}

/** A side is beaten when it has no one left to fight, or has lost a target that it was protecting. */
function isBeaten(game: Judge, fight: Fight, side: Side): boolean {
  return (
    !hasFighters(game, fight, side) ||
    fight.units.some((unit) => unit.side === side && isLostTarget(game, fight, unit))
  )
}

/** Null while neither side is beaten. */
export function findWinner(game: Judge, fight: Fight): Fight['ended'] {
  const party = !isBeaten(game, fight, 'party')
  const enemy = !isBeaten(game, fight, 'enemy')
  return party && enemy ? null : party ? 'party' : enemy ? 'enemy' : 'neither'
}
