/** The payload dice that one strike may come to. */
import type { Budget } from '../../../dice/budget'
import { add, constant, map, negate, ofRoll, type Distribution } from '../../../dice/distribution'
import type { Roll } from '../../../dice/notation'
import { at } from '../../../lookup'
import { shotDice } from '../fight/attack/arithmetic'
import { attackTotal, diceBeforeGuards, isRolled } from '../fight/attack/measure'
import { weaponOfShot } from '../fight/attack/plan'
import { isStationary } from '../fight/defence/defence'
import type { Attack, Fight, Shot, Strike } from '../fight/schema'
import { unitAt } from '../fight/units'

/** The shot that a strike waits for, unless its hits are already known. */
export function awaitedShot({ shots }: Attack, strike: Strike): Shot | undefined {
  return strike.shot < 0 || isRolled(at(shots, strike.shot)) ? undefined : at(shots, strike.shot)
}

/** The dice that count against one target. For a stationary one, the weapon's is in the bonus. */
export function rollAgainst(fight: Fight, shot: Shot, strike: Strike): Roll {
  const still = shot.stationary === 'some' && isStationary(fight, unitAt(fight, strike.target))
  if (shot.roll === null) return shotDice(fight, still ? { ...shot, stationary: 'all' } : shot)
  const pools = still ? [{ count: -1, sides: weaponOfShot(fight, shot).attackDie }] : []
  return { pools, bonus: shot.roll }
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
