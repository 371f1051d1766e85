/** An attack before it is rolled. The table, the odds and the forecast all read this plan. */
import type { DiceStep } from '../../../definition/dice-step'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { part, type Part } from '../../../fight/parts'
import { at } from '../../../lookup'
import { gunFigures, ratingAt, type Figures, type Gun } from '../guns'
import { settings, type Settings } from '../rulings'
import { specialised } from '../sheet'
import { stepAt, chosenTier, type Tier } from '../tiers'
import { DEGREES, GRADES, TOTAL, type Armor } from '../words'
import { coverFireBonus } from './cover-fire'
import { coverAgainst, sightPenalty } from './sight'
import {
  armorRating,
  attackModifier,
  BURST_SHOTS,
  fireMode,
  heldGun,
  isFolded,
  loaded,
  TEST,
} from './state'
import type { Fight, Unit, Zone } from './state'

export const COVER_RATINGS = [0, 13, 16, 19, 19] as const
const GUNFIGHTING_YARDS = 30
/** In the Lowest tier, each of these many yards costs 1. */
const YARDS_PER_PENALTY = { pocket: 10, pistol: 30, shotgun: 30, bow: 30, rifle: 100 }
const LOCATION_DEPENDENT = 6
const STANDARD = 3

export interface Plan {
  /** What the dice are added to. */
  total: number
  difficulty: number
  /** How many of the grades, from the lowest, cover absorbs. */
  absorbs: number
  /** For a Basic hit. */
  stun: number
  wound: number
  /** What a Special hit adds. An Exceptional hit adds twice that. */
  special: number
}

export type Working = Record<'total' | 'difficulty' | 'stun' | 'wound', Part[]>
export const newWorking = (): Working => ({ total: [], difficulty: [], stun: [], wound: [] })

export type Posture = Pick<Unit, 'aim' | 'stance'>

export function isGunfighting(tier: Tier, { stance }: Posture, yards: number): boolean {
  return (
    tier.gunfighting !== null && (stance ? stance === 'gunfighting' : yards <= GUNFIGHTING_YARDS)
  )
}

function gunAccuracy(
  tier: Tier,
  unit: Unit,
  figures: Figures,
  yards: number,
  close: boolean,
  parts?: Part[],
): number {
  const own = tier.opposed ? 0 : close ? figures.gunfighting : figures.accuracy
  const folded = isFolded(unit)
  const counted =
    folded && tier.folded.sets ? 0 : yards > tier.accuracyBeyond ? own : Math.min(0, own)
  const stock = folded ? tier.folded[close ? 'gunfighting' : 'marksmanship'] : 0
  return part(parts, 'accuracy', counted) + part(parts, 'folded stock', stock, 'stocks')
}

function attackDifficulty(
  tier: Tier,
  target: Unit,
  yards: number,
  close: boolean,
  parts?: Part[],
): number {
  if (tier.opposed) {
    if (target.cover === 0) return specialised(target.sheet, 'dodge', parts)
    const label = parts ? `${at(DEGREES, target.cover)} cover` : ''
    return part(parts, label, at(COVER_RATINGS, target.cover), 'lowest')
  }
  const table = (close && tier.gunfighting) || tier.ranges
  const { name, difficulty } = stepAt(table, yards)
  if (difficulty !== null) return part(parts, parts ? `${name} range` : '', difficulty)
  return target.resists === 'wrestling'
    ? specialised(target.sheet, 'wrestling', parts)
    : part(parts, 'Prowess', target.sheet.prowess, 'stance')
}

function lostToArmor(fight: Fight, target: Unit, ignores: Armor, parts?: Part[]): number {
  const terms: Part[] | undefined = parts && []
  const holds = armorRating(fight, target, terms, ignores)
  parts?.push(...(terms ?? []).map((term) => ({ ...term, value: -term.value })))
  return 0 - holds
}

/** With a `zone`, it is that cover fire's attack. `posture` is for asking what aiming would give. */
export function planShot(
  fight: Fight,
  unit: Unit,
  gun: Gun,
  target: Unit,
  zone?: Zone,
  working?: Working,
  posture: Posture = unit,
): Plan {
  const tier = chosenTier(fight.rules)
  const figures = gunFigures(gun, fight.rules)
  const yards = zone?.yards ?? distanceBetween(fight, unit, target)
  const parts = working?.total
  const steps = tier.opposed ? Math.ceil(yards / YARDS_PER_PENALTY[figures.family]) : 0
  const bursts =
    !zone && fireMode(fight, unit, gun) === 'burst' && loaded(fight, unit) >= BURST_SHOTS
  const close = isGunfighting(tier, posture, yards)
  const aim = zone || close ? 0 : Math.min(posture.aim, tier.mostAim)
  const total =
    specialised(unit.sheet, figures.skill, parts) +
    gunAccuracy(tier, unit, figures, yards, close, parts) +
    part(parts, 'range', Math.min(0, 1 - steps)) +
    part(parts, 'aim', aim) +
    part(parts, 'burst', bursts ? tier.burstBonus : 0) +
    part(parts, 'cover fire', zone ? coverFireBonus(tier, zone.feet, zone.fired) : 0) +
    sightPenalty(fight, unit, gun, target, parts) +
    attackModifier(fight, unit, parts)
  const rating =
    part(working?.stun, gun.name, ratingAt(figures, yards), figures.ours ? 'ownGuns' : undefined) +
    lostToArmor(fight, target, figures.ignores, working?.stun)
  working?.wound.push(...working.stun.map((one) => ({ ...one })))
  const cover = coverAgainst(fight, gun, target)
  return {
    total,
    difficulty:
      attackDifficulty(tier, target, yards, close, working?.difficulty) +
      part(working?.difficulty, 'by hand', unit.harder),
    absorbs: tier.opposed && cover < TOTAL ? 0 : cover,
    stun: rating,
    wound: rating,
    special: figures.scatters ? STANDARD : LOCATION_DEPENDENT,
  }
}

/** A blow with the weapon in hand, or with bare hands. */
export function planClub(
  fight: Fight,
  unit: Unit,
  target: Unit,
  base = unit.sheet.strength,
  working?: Working,
): Plan {
  const gun = heldGun(unit)
  const { fistStun, fistWound } = settings(fight.rules)
  const [stun, wound] = gun ? gunFigures(gun, fight.rules).club : [fistStun, fistWound]
  const rating = (added: number, parts?: Part[]) =>
    part(parts, 'Base', base, 'melee') +
    part(parts, gun ? 'club' : 'bare hands', added) +
    lostToArmor(fight, target, 'none', parts)
  return {
    total:
      part(working?.total, 'Prowess', unit.sheet.prowess, 'melee') +
      attackModifier(fight, unit, working?.total),
    difficulty:
      part(working?.difficulty, 'Prowess', target.sheet.prowess) +
      part(working?.difficulty, 'by hand', unit.harder),
    absorbs: 0,
    stun: rating(stun, working?.stun),
    wound: rating(wound, working?.wound),
    special: STANDARD,
  }
}

/** The grade of the hit that these dice make, or −1 for a miss. */
export function hitGrade(house: Settings, { total, difficulty }: Plan, roll: number): number {
  const margin = total + roll - difficulty
  if (margin < 0) return -1
  if (margin >= house.exceptionalFrom) return 3
  return margin >= house.specialFrom ? 2 : margin >= house.basicFrom ? 1 : 0
}

/** What a grade adds to both Stun and Wound. */
function gradeBonus(house: Settings, plan: Plan, grade: number, parts?: Part[]): number {
  const bonus = grade === 0 ? -house.grazeLoss : (grade - 1) * plan.special
  return part(parts, at(GRADES, grade), bonus, 'grades')
}

/** The grade of an attack, or −1 for a miss. */
export const attackRoll = (house: Settings, plan: Plan): DiceStep<number> => ({
  dice: TEST,
  outcome: (roll) => hitGrade(house, plan, roll),
})

/** Whether it is a hit that cover does not absorb. */
export const lands = (plan: Plan, grade: number) => grade >= plan.absorbs

/** What a hit of this grade tests the target against. */
export const blowRatings = (house: Settings, plan: Plan, grade: number, working?: Working) => ({
  stun: plan.stun + gradeBonus(house, plan, grade, working?.stun),
  wound: plan.wound + gradeBonus(house, plan, grade, working?.wound),
})

export function outcomeText(house: Settings, plan: Plan, roll: number): string {
  const grade = hitGrade(house, plan, roll)
  if (grade < 0) return 'a miss'
  const name = `${grade === 3 ? 'an' : 'a'} ${at(GRADES, grade)}`
  return lands(plan, grade) ? name : `${name}, absorbed by cover`
}
