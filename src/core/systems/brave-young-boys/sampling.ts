import { tableFor } from '../../encounter/engine'
import type { Sampling } from '../../testing/sampling'
import { engine } from './engine'
import { resolveAll } from './fight/attack'
import { isOut } from './fight/state'
import { duel, odds } from './odds'
import { isGun } from './weapons'

const base = odds.example

export const sampling: Sampling = {
  questions: [
    base,
    { ...base, weapon: 'Knife', target: 'Appeal 2, Type Elite mook' },
    { ...base, attacker: 'Combat 8, Stopping Power 2', cover: 2, flags: { aimed: true } },
    { ...base, target: 'Power 1, Appeal 2', rules: { armor: 'successes', die: 'd6' } },
    { ...base, target: 'Appeal 6, Type Elite mook', cover: 3, rules: { armor: 'two-rolls' } },
  ],
  attack(question, seed) {
    const { fight, arm, target } = duel(question, seed)
    const table = tableFor(fight)
    engine.run(fight, { type: 'attack', unit: 0, target: 1, knife: !isGun(arm) }, table)
    const hit = fight.pending !== null || target.damage > 0
    resolveAll(fight, table)
    return { hit, dropped: isOut(target) }
  },
}
