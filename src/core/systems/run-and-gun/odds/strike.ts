/** The payload dice that the strikes at one target may come to. */
import { dequal } from 'dequal'
import type { Budget } from '../../../dice/budget'
import { add, constant, map, negate, ofRoll, type Distribution } from '../../../dice/distribution'
import type { Roll } from '../../../dice/notation'
import { at } from '../../../lookup'
import { shotDice } from '../fight/attack/arithmetic'
import { attackTotal, diceBeforeGuards, isRolled } from '../fight/attack/measure'
import { defenceAgainst, weaponOfShot } from '../fight/attack/plan'
import { isStationary } from '../fight/defence/defence'
import { dieOwed } from '../fight/defence/dodge'
import type { Attack, Fight, Shot, Strike, Unit } from '../fight/schema'
import { outerBody, findPilot, unitAt } from '../fight/units'

/** The shot that a strike waits for, unless its hits are already known. */
function awaitedShot({ shots }: Attack, strike: Strike): Shot | undefined {
  return strike.shot < 0 || isRolled(at(shots, strike.shot)) ? undefined : at(shots, strike.shot)
}

/** The dice that count against one target. For a stationary one, the weapon's is in the bonus. */
function rollAgainst(fight: Fight, shot: Shot, strike: Strike): Roll {
  const still = shot.stationary === 'some' && isStationary(fight, unitAt(fight, strike.target))
  if (shot.roll === null) return shotDice(fight, still ? { ...shot, stationary: 'all' } : shot)
  const pools = still ? [{ count: -1, sides: weaponOfShot(fight, shot).attackDie }] : []
  return { pools, bonus: shot.roll }
}

/** The sides of the die that defends a target, while it is not yet rolled. */
export function unrolledDie(fight: Fight, target: Unit): number {
  const pilot = findPilot(fight, outerBody(fight, target))
  return pilot ? dieOwed(fight, pilot) : 0
}

/** What one defence and one comparison cost, in a budget's steps. */
const DEFENCE_STEPS = 40
const COMPARISON_STEPS = 10

/**
 * Sorts the strikes at one target into kinds, so that a squad's are worked out once. A kind has a
 * defence for each face of the target's die, or else the one defence that the target has.
 */
export function sortIntoKinds(fight: Fight, attack: Attack, strikes: Strike[], budget: Budget) {
  const target = unitAt(fight, at(strikes, 0).target)
  const sides = unrolledDie(fight, target)
  const faces = Array.from({ length: Math.max(1, sides) }, (_, index) => index + 1)
  const kinds: { strike: Strike; count: number; defences: number[]; traits: unknown[] }[] = []
  for (const strike of strikes) {
    budget.spend(faces.length * DEFENCE_STEPS + kinds.length * COMPARISON_STEPS)
    const shot = awaitedShot(attack, strike)
    const open = shot && sides > 0 && strike.edits?.defence === undefined
    const defences = faces.map((face) =>
      open ? defenceAgainst(fight, shot, target, undefined, face) : strike.defence,
    )
    const { bonus, extra, dice, die, armor, delays, payload, friendPoints, edits } = strike
    const toHit = [strike.shot < 0, shot && rollAgainst(fight, shot, strike), bonus, defences]
    const traits = [toHit, extra, dice, die, armor, delays, payload, friendPoints, edits]
    const kind = kinds.findLast((known) => dequal(known.traits, traits))
    if (kind) kind.count++
    else kinds.push({ strike, count: 1, defences, traits })
  }
  return kinds
}

export function payloadDice(
  fight: Fight,
  attack: Attack,
  strike: Strike,
  defence: Distribution,
  budget: Budget,
): Distribution {
  const awaited = awaitedShot(attack, strike)
  if (!awaited) return constant(strike.dice)
  // The table's own functions are asked about each total in turn, on copies.
  const shot = { ...awaited }
  const trial = { ...strike }
  const rolls = ofRoll(rollAgainst(fight, shot, strike), budget)
  const totals = map(rolls, (roll) => ((shot.roll = roll), attackTotal(shot, strike)), budget)
  return map(
    add(totals, negate(defence), budget),
    (hits) => ((trial.hits = strike.edits?.hits ?? hits), diceBeforeGuards(trial)),
    budget,
  )
}
