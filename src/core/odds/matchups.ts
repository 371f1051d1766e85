/** Who could attack whom, for the threat matrix. */
import type { Game } from '../definition/game'
import type { Budget } from '../dice/budget'
import { unitLabel } from '../fight/combatants'
import type { Combatant, Fight } from '../fight/schema'
import { at, groupBy } from '../lookup'
import type { Matchups, Threat } from './odds'

export interface Contest<F extends Fight, U extends Combatant> {
  /** Every way for one to attack the other. */
  threats(fight: F, attacker: U, target: U, budget: Budget): Threat[]
  /** What must be the same, beyond name and group, for two to share a row. */
  likeness(unit: U): unknown
  /** Its row attacks as one volley, and not one by one. */
  attacksAsOne?(unit: U): boolean
  /** Whether it can be attacked, in a game where some cannot. */
  isExposed?(fight: F, unit: U): boolean
}

/** Combatants who are alike share a row. Reinforcements count. */
export function findMatchups<F extends Fight, U extends Combatant>(
  game: Pick<Game<F, U>, 'isOut' | 'canFight'>,
  fight: F & { units: U[] },
  contest: Contest<F, U>,
): Matchups {
  const units: U[] = fight.units
  const rows = groupBy(
    units.filter((unit) => unit.presence !== 'removed' && !game.isOut(unit)),
    (unit) => JSON.stringify([unit.name, unit.origin, unit.group, contest.likeness(unit)]),
  )
  function rowLabel(unit: U, count: number): string {
    if (count === 1) return unitLabel(unit)
    return `${unit.name} ${contest.attacksAsOne?.(unit) ? `×${count}` : `(each of ${count})`}`
  }
  return {
    contenders: rows.map(([unit, ...alike]) => ({
      name: rowLabel(unit, 1 + alike.length),
      side: unit.side,
      attacks: game.canFight?.(fight, unit) ?? !unit.protected,
      exposed: contest.isExposed?.(fight, unit) ?? true,
    })),
    threats: (attacker, target, budget) =>
      contest.threats(fight, at(rows, attacker)[0], at(rows, target)[0], budget),
  }
}
