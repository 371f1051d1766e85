/** The exact odds of a shot and of a grapple, by the table's own steps. */
import { add, chanceAtLeast, map, negate } from '../../dice/distribution'
import { successOdds } from '../../fight/success-pool'
import { damageOdds } from '../../odds/damage'
import { grappleDamage, grappleDice, winsGrapple } from './fight/grapple'
import { damageDealt, isHit, type Shot } from './fight/shot'
import { healthLeft, type Fight, type Unit } from './fight/state'

export function shotOdds(shot: Shot, target: Unit) {
  const successes = successOdds(shot)
  const hits = map(successes, (count) => Number(isHit(shot, count)))
  const damage = map(successes, (count) => damageDealt(shot, count))
  return { hitChance: chanceAtLeast(hits, 1), ...damageOdds(damage, healthLeft(target)) }
}

/** For two who are not in a grapple yet. */
export function grappleOdds(fight: Fight, attacker: Unit, target: Unit) {
  const successes = (unit: Unit) => successOdds(grappleDice(fight, unit))
  const margins = add(successes(attacker), negate(successes(target)))
  const wins = map(margins, (margin) => Number(winsGrapple(margin)))
  const damage = map(margins, (margin) => grappleDamage(margin, false))
  return { hitChance: chanceAtLeast(wins, 1), ...damageOdds(damage, healthLeft(target)) }
}
