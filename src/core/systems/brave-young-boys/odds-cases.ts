import type { OddsCases } from '../../testing/odds-cases'
import type { Command } from './engine'
import type { Fight } from './fight/state'
import { duel, odds } from './odds'
import { isGun } from './weapons'

const base = { ...odds.example, attacker: 'Combat 2', target: 'Power 2, Appeal 1' }
const elite = 'Appeal 1, Type Elite mook'

export const cases: OddsCases<Fight, Command> = {
  questions: [
    base,
    { ...base, weapon: 'Knife', target: elite, rules: { die: 'd6' } },
    { ...base, attacker: 'Combat 2, Stopping Power 2', cover: 2, flags: { aimed: true } },
    { ...base, rules: { armor: 'successes', die: 'd6' } },
    { ...base, cover: 1, rules: { armor: 'two-rolls', die: 'd6' } },
    { ...base, target: elite, cover: 1, rules: { armor: 'two-rolls', die: 'd6' } },
  ],
  begin(question) {
    const { fight, arm } = duel(question)
    return { fight, commands: [{ type: 'attack', unit: 0, target: 1, knife: !isGun(arm) }] }
  },
  next: ({ pending }) => (pending ? { type: 'resolve' } : undefined),
  watch: (_, log) => ({ hit: /attacks The target: (?!a miss)/.test(log) }),
}
