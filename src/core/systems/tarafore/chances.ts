/** Exact odds of a plan. Every roll has 19 totals, so they are simply counted. */
import { at } from '../../lookup'
import { BEST_ROLL } from './fight/dice'
import { stunOf, woundOf } from './fight/harm'
import { gradeBonus, gradeOf, type Plan } from './fight/plan'
import type { Settings } from './rulings'
import { GRADES, MORTAL, STUNS, UNCONSCIOUS, WOUNDS } from './words'

/** Of the 100 ways that two d10 fall, how many lead to each level. */
function ways(levels: number, levelOf: (roll: number) => number): number[] {
  const counts = Array.from({ length: levels }, () => 0)
  for (let roll = -BEST_ROLL; roll <= BEST_ROLL; roll++) {
    const level = levelOf(roll)
    if (level >= 0) counts[level] = at(counts, level) + 10 - Math.abs(roll)
  }
  return counts
}

const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0)

const ENDINGS = [
  'Unharmed',
  'Dazed or stunned only',
  'Light wound',
  'Serious wound',
  'Unconscious',
  'Mortal wound',
  'Dead',
]
const KNOCKED_OUT = ENDINGS.indexOf('Unconscious')

/** The worst that comes of the two tests. */
function endingOf(stun: number, wound: number): number {
  if (wound >= MORTAL) return wound + 2
  if (stun === UNCONSCIOUS) return KNOCKED_OUT
  return wound > 0 ? wound + 1 : Math.min(stun, 1)
}

/** Of a hit that cover does not absorb. */
export function landChance(house: Settings, plan: Plan): number {
  let count = 0
  for (
    let roll = BEST_ROLL;
    roll >= -BEST_ROLL && gradeOf(house, plan, roll) >= plan.absorbs;
    roll--
  )
    count += 10 - Math.abs(roll)
  return count / 100
}

export function planOdds(house: Settings, plan: Plan, strength: number) {
  const grades = ways(GRADES.length, (roll) => gradeOf(house, plan, roll))
  const endings = ENDINGS.map(() => 0)
  for (let grade = plan.absorbs; grade < grades.length; grade++) {
    const lead = gradeBonus(house, plan, grade) - strength
    const stuns = ways(STUNS.length, (roll) => stunOf(house, plan.stun + lead + roll))
    const wounds = ways(WOUNDS.length, (roll) => woundOf(house, plan.wound + lead + roll))
    for (const [stun, stunWays] of stuns.entries()) {
      for (const [wound, woundWays] of wounds.entries()) {
        const ending = endingOf(stun, wound)
        endings[ending] = at(endings, ending) + at(grades, grade) * stunWays * woundWays
      }
    }
  }
  const absorbed = sum(grades.slice(0, plan.absorbs))
  const all = 100 ** 3
  return {
    hitChance: sum(grades) / 100,
    landChance: landChance(house, plan),
    harmChance: sum(endings.slice(1)) / all,
    dropChance: sum(endings.slice(KNOCKED_OUT)) / all,
    grades: grades.map((count) => count / 100),
    outcomes: [
      { label: 'Miss', chance: (100 - sum(grades)) / 100, drops: false },
      ...(plan.absorbs > 0
        ? [{ label: 'Absorbed by cover', chance: absorbed / 100, drops: false }]
        : []),
      ...ENDINGS.map((label, index) => ({
        label,
        chance: at(endings, index) / all,
        drops: index >= KNOCKED_OUT,
      })),
    ],
  }
}
