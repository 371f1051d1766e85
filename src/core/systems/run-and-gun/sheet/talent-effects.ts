/** The kinds of effect that a talent can have. */
import { tableIds } from '../../../lookup'

/** What one rank of a kind of effect does, for an amount. */
type EffectTexts = Record<string, (amount: number) => string>

/** Effects that change a number on the sheet. */
const SHEET_EFFECTS = {
  gdSteps: (n) => `Gunner die up ${n} size a rank, to d20 at most.`,
  bdSteps: (n) => `Beater die up ${n} size a rank, to d20 at most.`,
  dodgeDieSteps: (n) => `A dodge die: d4, up ${n} size a rank, to d12 at most.`,
  driveDieSteps: (n) =>
    `A drive die in Super or Ultra Mobile vehicles: d4, up ${n} size a rank, to d12 at most.`,
  dodge: (n) => `+${n} Dodge a rank.`,
  drive: (n) => `+${n} Drive a rank.`,
  hp: (n) => `+${n} HP a rank.`,
  armor: (n) => `+${n} armor a rank.`,
  fp: (n) => `+${n} FP a rank.`,
} satisfies EffectTexts

/** Effects that the rules read during a fight. */
const PERK_EFFECTS = {
  ignoreArmor: (n) => `Attacks ignore ${n} armor a rank.`,
  ignoreArmorUpClose: (n) => `Attacks at Intimate or Close range ignore ${n} armor a rank.`,
  bodyguard: (n) => `When taking the hit, ${n} of the dice taken vanishes for each rank.`,
  closeFighter: () => 'The Melee quality does not halve your defence.',
  combo: (n) => `Each kill adds a payload die to next round’s hits, up to ${n} a rank.`,
  charger: () => 'Closing in does not halve your defence. At rank 2, you can close in two bands.',
  tacticalMover: () =>
    'Retreating draws no free attack. At rank 2, nor does one ally who retreats with you.',
  rapidTargets: (n) => `Rapid weapons reach ${n} more target a rank.`,
  coverBonus: (n) => `+${n} to cover a rank.`,
  fateShift: (n) => `Shift a Fate roll up or down by ${n} a rank.`,
  pickUpShift: (n) => `Shift a Pick Up roll up or down by ${n} a rank.`,
  ammoPercent: (n) => `Guns and ammo that you find hold ${n}% more a rank.`,
  vehicleArmor: (n) => `A vehicle that you drive has +${n} armor a rank.`,
  vehicleHp: (n) => `A vehicle that you drive has +${n} HP a rank.`,
  immortal: () => 'Death is not final: you return when the GM allows.',
} satisfies EffectTexts

export const EFFECT_TEXT = {
  ...SHEET_EFFECTS,
  ...PERK_EFFECTS,
  weaponBonus: (n) => `+${n} to attack with one type of weapon, or with one named Crazy weapon.`,
} satisfies EffectTexts

export const PERKS = tableIds(PERK_EFFECTS)
export const TALENT_EFFECTS = tableIds(EFFECT_TEXT)
