import { chanceAtLeast, meanValue, type Distribution } from '../dice/distribution'

/** The figures that follow from a distribution of damage, against a target with this much health. */
export const damageOdds = (damage: Distribution, health: number) => ({
  meanDamage: meanValue(damage),
  dropChance: chanceAtLeast(damage, health),
  damage,
  dropsAt: health,
})

/** The same for the threat matrix, which keeps no distribution. */
export const damageThreat = (odds: ReturnType<typeof damageOdds> & { hitChance: number }) => ({
  hitChance: odds.hitChance,
  meanDamage: odds.meanDamage,
  dropChance: odds.dropChance,
  harmChance: chanceAtLeast(odds.damage, 1),
})
