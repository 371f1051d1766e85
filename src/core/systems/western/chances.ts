import { chanceAtLeast, map, meanOf } from '../../dice/distribution'
import { successOdds } from '../../fight/success-pool'
import { damageOf, type Shot } from './fight/shot'
import { healthLeft, type Unit } from './fight/state'

export function shotOdds(shot: Shot, target: Unit) {
  const successes = successOdds(shot)
  const damage = map(successes, (count) => damageOf(shot, count))
  const dropsAt = healthLeft(target)
  return {
    hitChance: chanceAtLeast(successes, shot.lost + 1),
    meanDamage: meanOf(damage),
    dropChance: chanceAtLeast(damage, dropsAt),
    damage,
    dropsAt,
  }
}
