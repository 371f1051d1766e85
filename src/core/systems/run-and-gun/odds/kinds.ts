/** Sorts the strikes at one target into kinds, so that a squad's are worked out once. */
import type { Budget } from '../../../dice/budget'
import type { Roll } from '../../../dice/notation'
import { at } from '../../../lookup'
import { defenceAgainst } from '../fight/attack/plan'
import { dieOwed } from '../fight/defence/dodge'
import type { Attack, Fight, Strike, Unit } from '../fight/schema'
import { outerBody, findPilot, unitAt } from '../fight/units'
import { awaitedShot, rollAgainst } from './strike'

export interface Kind {
  strike: Strike
  count: number
  /** For each face of the target's die, or the one defence that it has. */
  defences: number[]
  /** The dice that it waits for. */
  roll: Roll | undefined
}

/** What one defence and one comparison cost, in a budget's steps. */
const DEFENCE_STEPS = 40
const COMPARISON_STEPS = 10

/** The sides of the die that defends a target, while it is not yet rolled. */
export function unrolledDie(fight: Fight, target: Unit): number {
  const pilot = findPilot(fight, outerBody(fight, target))
  return pilot ? dieOwed(fight, pilot) : 0
}

function sameRoll(one: Roll | undefined, other: Roll | undefined): boolean {
  if (!one || !other) return one === other
  return (
    one.bonus === other.bonus &&
    one.pools.length === other.pools.length &&
    one.pools.every(({ count, sides }, index) => {
      const pool = at(other.pools, index)
      return count === pool.count && sides === pool.sides
    })
  )
}

function sameStrike(one: Strike, other: Strike): boolean {
  return (
    one.bonus === other.bonus &&
    one.extra === other.extra &&
    one.dice === other.dice &&
    one.die === other.die &&
    one.armor === other.armor &&
    one.delays === other.delays &&
    one.payload === other.payload &&
    one.friendPoints === other.friendPoints &&
    one.edits === other.edits &&
    one.shot < 0 === other.shot < 0
  )
}

export function sortIntoKinds(
  fight: Fight,
  attack: Attack,
  strikes: Strike[],
  budget: Budget,
): Kind[] {
  const target = unitAt(fight, at(strikes, 0).target)
  const sides = unrolledDie(fight, target)
  const faces = Math.max(1, sides)
  const kinds: Kind[] = []
  for (const strike of strikes) {
    budget.spend(faces * DEFENCE_STEPS + kinds.length * COMPARISON_STEPS)
    const shot = awaitedShot(attack, strike)
    const open = shot && sides > 0 && strike.edits?.defence === undefined
    const defences: number[] = []
    for (let face = 1; face <= faces; face++)
      defences.push(open ? defenceAgainst(fight, shot, target, undefined, face) : strike.defence)
    const roll = shot && rollAgainst(fight, shot, strike)

    const kind = kinds.findLast(
      (known) =>
        sameStrike(known.strike, strike) &&
        sameRoll(known.roll, roll) &&
        known.defences.every((defence, index) => defence === defences[index]),
    )
    if (kind) kind.count++
    else kinds.push({ strike, count: 1, defences, roll })
  }
  return kinds
}
