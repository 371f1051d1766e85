import type { OddsCases } from '../../testing/odds-cases'
import type { Command } from './engine'
import type { Fight } from './fight/state'
import { addZone } from './fight/zones'
import { duel } from './odds'
import { DEAD, MORTAL } from './words'

const base = { attacker: 'Guns 12', weapon: 'Assault Rifle', target: 'Strength 11', range: '80' }

export const cases: OddsCases<Fight, Command> = {
  questions: [
    { ...base, flags: { burst: true, visibility: '2' } },
    { ...base, range: '150', cover: 1, flags: { tier: 'lowest' } },
    { ...base, weapon: 'Shotgun', target: 'Armor Soft', range: '8', cover: 2 },
    { ...base, range: '20', flags: { tier: 'moderate', marksmanship: true, aim: '2', dim: '3' } },
    {
      ...base,
      attacker: 'Guns 12, Auto training',
      weapon: 'AK-47',
      cover: 3,
      flags: { tier: 'heavier', 'cover-fire': '30', 'cover-kind': 'light' },
    },
  ],
  begin(question) {
    const { fight, zone } = duel(question)
    if (zone) addZone(fight, zone)
    const attack: Command = zone
      ? { type: 'coverFireAttack' }
      : { type: 'shoot', unit: 0, target: 1 }
    return { fight, commands: [attack] }
  },
  next({ blow }, _, dice) {
    if (!blow) return undefined
    // Calling the first test out makes two commands of 100 ways each, in place of one of 10,000.
    const roll = blow.test === 'stun' ? dice.roll(1, 10) - dice.roll(1, 10) : undefined
    return { type: 'test', roll }
  },
  watch: ({ blow }, log) => ({
    hit: /(shoots at|attacks) The target: (?!a miss)/.test(log),
    landed: blow !== null,
  }),
  outcome({ wound, unconscious, dazed, stunned }, { hit, landed }) {
    if (!landed) return hit ? 'Absorbed by cover' : 'Miss'
    if (wound >= MORTAL) return wound === DEAD ? 'Dead' : 'Mortal wound'
    if (unconscious) return 'Unconscious'
    if (wound > 0) return wound === 1 ? 'Light wound' : 'Serious wound'
    return dazed || stunned ? 'Dazed or stunned only' : 'Unharmed'
  },
}
