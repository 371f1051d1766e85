import { SeededDice, seedState } from '../../dice/dice'
import type { Sampling } from '../../testing/sampling'
import { isUp, unitAt } from './fight/units'
import { duelOf } from './odds/duel'
import { odds } from './odds/odds'
import { playOut } from './odds/testing'

export const sampling: Sampling = {
  questions: [odds.example, { ...odds.example, target: 'Dodge 5+d8, Armor 5, HP 20', cover: 3 }],
  attack(question, seed) {
    const dice = new SeededDice(seedState(seed))
    const { fight, hit } = playOut(duelOf(question).fight, { targets: [1] }, dice)
    return { hit: hit.has(1), dropped: !isUp(unitAt(fight, 1)) }
  },
}
