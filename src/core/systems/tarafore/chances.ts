/** The exact odds of a plan, by the table's own steps. */
import { afterStep, andThen, certain, chanceThat, everyOutcome } from '../../odds/outcomes'
import { harmRoll } from './fight/harm'
import { attackRoll, blowRatings, lands, type Plan } from './fight/plan'
import { plainTest, takesOut, type Fight, type Unit } from './fight/state'
import { settings, type Settings } from './rulings'
import { DEAD, GRADES, MORTAL, UNCONSCIOUS } from './words'

const ending = (label: string, wound = 0, unconscious = false) => ({
  label,
  drops: takesOut(unconscious, wound),
})
const ENDINGS = {
  miss: ending('Miss'),
  absorbed: ending('Absorbed by cover'),
  unharmed: ending('Unharmed'),
  stunned: ending('Dazed or stunned only'),
  light: ending('Light wound', 1),
  serious: ending('Serious wound', 2),
  unconscious: ending('Unconscious', 0, true),
  mortal: ending('Mortal wound', MORTAL),
  dead: ending('Dead', DEAD),
}
type Ending = keyof typeof ENDINGS

/** The worse of what the two tests give. */
function worstOfTests(stun: number, wound: number): Ending {
  if (wound >= MORTAL) return wound === DEAD ? 'dead' : 'mortal'
  if (stun === UNCONSCIOUS) return 'unconscious'
  if (wound > 0) return wound === 1 ? 'light' : 'serious'
  return stun > 0 ? 'stunned' : 'unharmed'
}

const TOTALS = everyOutcome(plainTest)
/** Each total from the lowest up, with the chance of that or more. */
const AT_LEAST = [...TOTALS.keys()].map((total) => ({
  total,
  chance: chanceThat(TOTALS, (rolled) => rolled >= total),
}))

/** The chance of a hit that cover does not absorb. A higher roll is never a worse hit. */
export function landChance(house: Settings, plan: Plan): number {
  const { outcome } = attackRoll(house, plan)
  return AT_LEAST.find(({ total }) => lands(plan, outcome(total)))?.chance ?? 0
}

export function planOdds(fight: Fight, plan: Plan, target: Unit) {
  const [house, { strength }] = [settings(fight.rules), target.sheet]
  const grades = everyOutcome(attackRoll(house, plan))
  const endings = andThen<number, Ending>(grades, (grade) => {
    if (!lands(plan, grade)) return certain(grade < 0 ? 'miss' : 'absorbed')
    const ratings = blowRatings(house, plan, grade)
    const wounds = everyOutcome(harmRoll(house, 'wound', ratings.wound, strength))
    return afterStep(harmRoll(house, 'stun', ratings.stun, strength), (stun) =>
      andThen(wounds, (wound) => certain(worstOfTests(stun, wound))),
    )
  })
  return {
    hitChance: chanceThat(grades, (grade) => grade >= 0),
    landChance: landChance(house, plan),
    harmChance: chanceThat(endings, (one) => !['miss', 'absorbed', 'unharmed'].includes(one)),
    dropChance: chanceThat(endings, (one) => ENDINGS[one].drops),
    grades: GRADES.map((_, grade) => chanceThat(grades, (one) => one === grade)),
    outcomes: Object.entries(ENDINGS)
      .filter(([id]) => id !== 'absorbed' || plan.absorbs > 0)
      .map(([id, { label, drops }]) => ({
        label,
        chance: chanceThat(endings, (one) => one === id),
        drops,
      })),
  }
}
