import type { OddsCases } from '../../testing/odds-cases'
import type { Command } from './engine'
import type { Fight } from './fight/state'
import { duel, odds } from './odds'

const base = { ...odds.example, attacker: 'Gunplay 2, Shotgun 1, Rifle 1' }

export const cases: OddsCases<Fight, Command> = {
  questions: [
    base,
    { ...base, weapon: 'Rifle, Damage 1/2/4', range: 'extreme', cover: 2, flags: { aim: '2' } },
    { ...base, target: 'Health 1', range: 'long', flags: { called: true, aim: '2' } },
    { ...base, cover: 1, rules: { cover: 'successes' } },
  ],
  begin: (question) => ({
    fight: duel(question).fight,
    commands: [{ type: 'shoot', unit: 0, target: 1 }],
  }),
  watch: (_, log) => ({ hit: !log.includes('a miss') }),
}
