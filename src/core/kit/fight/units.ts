import type { Id, Side, Turn } from '../../encounter/schema'
import { currentTurn } from '../../encounter/turns'
import { at } from '../../lookup'
import type { Fight, Game, Gauge, Group, Unit } from '../game'
import type { Weapon } from '../sheet/sheets'

type Judge = Pick<Game, 'isOut'>

export const unitAt = <U extends Unit>(fight: Fight<U>, id: Id): U => at(fight.units, id)
export const groupOf = (fight: Fight, unit: Unit): Group => at(fight.groups, unit.group)
export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value))

/** In these systems a turn has one actor. */
export const actorOf = <U extends Unit>(fight: Fight<U>, { actors }: Turn): U =>
  unitAt(fight, at(actors, 0))

export function currentActor<U extends Unit>(fight: Fight<U>): U | undefined {
  const turn = currentTurn(fight)
  return turn && actorOf(fight, turn)
}

/** On the field, and not out of the fight. */
export function isUp(game: Judge, unit: Unit): boolean {
  return unit.presence === 'present' && !game.isOut(unit)
}

export const canAct = (game: Judge, unit: Unit) => !unit.protected && isUp(game, unit)

export function foesOf<U extends Unit>(game: Judge, fight: Fight<U>, unit: Unit): U[] {
  return fight.units.filter((other) => other.side !== unit.side && isUp(game, other))
}

/** Whether a side has anyone to fight, here or on the way. */
export function hasFighters(game: Judge, fight: Fight, side: Side): boolean {
  return fight.units.some(
    (unit) =>
      unit.side === side && unit.presence !== 'removed' && !unit.protected && !game.isOut(unit),
  )
}

export function winnerOf(game: Judge, fight: Fight): Fight['ended'] {
  const lostCharge = fight.units.some(
    (unit) => unit.protected && unit.presence === 'present' && game.isOut(unit),
  )
  const party = !lostCharge && hasFighters(game, fight, 'party')
  const enemy = hasFighters(game, fight, 'enemy')
  return party && enemy ? null : party ? 'party' : enemy ? 'enemy' : 'neither'
}

/** A gauge of shots for each weapon, for units that count what each has fired in `spent`. */
export function ammoGauges<W extends Weapon>(
  weapons: readonly W[],
  capacity: (weapon: W) => number,
): Gauge<Unit & { spent: number[] }>[] {
  return weapons.map((weapon, slot) => {
    const max = capacity(weapon)
    const before = weapons.slice(0, slot).filter(({ name }) => name === weapon.name).length
    return {
      label: `${weapon.name} shots${before > 0 ? ` (${before + 1})` : ''}`,
      max,
      get: (unit) => Math.max(0, max - (unit.spent[slot] ?? 0)),
      set(unit, value) {
        unit.spent = weapons.map((_, index) =>
          index === slot ? max - value : (unit.spent[index] ?? 0),
        )
      },
    }
  })
}
