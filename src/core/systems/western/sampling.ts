import { tableFor } from '../../encounter/engine'
import type { Sampling } from '../../testing/sampling'
import { engine } from './engine'
import { isOut } from './fight/state'
import { duel } from './odds'

const base = {
  attacker: 'Gunplay 4, Shotgun 2, Rifle 2',
  weapon: 'Shotgun',
  target: 'Health 2',
  range: 'short',
}

export const sampling: Sampling = {
  questions: [
    base,
    { ...base, weapon: 'Rifle, Damage 1/2/4', range: 'extreme', cover: 2, flags: { aim: '2' } },
    { ...base, target: 'Health 1', range: 'long', flags: { called: true } },
    { ...base, cover: 2, rules: { cover: 'successes' } },
  ],
  attack(question, seed) {
    const { fight, target } = duel(question, seed)
    engine.run(fight, { type: 'shoot', unit: 0, target: 1 }, tableFor(fight))
    return { hit: target.damage > 0, dropped: isOut(target) }
  },
}
