import type { OddsCases } from '../../testing/odds-cases'
import type { Command } from './engine'
import { newOrder } from './fight/orders'
import type { Fight, Reaction } from './fight/state'
import { duel } from './odds'

const ask = (weapon: string, target: string, range: string, more = {}) => ({
  attacker: 'Firearms 70, Explosives 60, Melee 60',
  weapon,
  target: `Explosives 50, Melee 0, ${target}`,
  range,
  ...more,
})
const auto = { flags: { 'full-auto': true } }
const reacting = (reaction: Reaction) => ({ flags: { reaction } })

export const cases: OddsCases<Fight, Command> = {
  questions: [
    ask('SMG', 'Strength 60, Armor Light', '20', auto),
    ask('SMG, Ammo 2', 'Armor Vehicle', '20', auto),
    ask('Combat Shotgun', 'Strength 40, Armor Heavy', '20', auto),
    ask('Rifle', 'Armor Heavy', '200', { cover: 1, rules: { halving: 'each', under: 'strictly' } }),
    ask('Stun Gun', 'Strength 35', '5'),
    ask('Hatchet', 'Armor Light', '5'),
    ask('Club', 'Strength 20, Armor Medium', '5'),
    ask('RPG', 'Strength 30, Armor Tank', '100'),
    ask('Improvised', 'Strength 30', '50', reacting('return')),
    // Thrown back, it still has the target in its far area.
    ask('Grenade', 'Strength 30', '30', reacting('return')),
    ask('Grenade', 'Strength 30', '50', reacting('cover')),
    ask('Grenade', 'Strength 30', '50', reacting('kick')),
    ask('Grenade', 'Strength 30', '50', reacting('jump')),
    ask('Stun Grenade', 'Strength 30', '50', reacting('cover')),
  ],
  begin(question) {
    const { fight, target, order } = duel(question)
    const commands: Command[] = [
      { type: 'nextRound' },
      { type: 'declare', order },
      { type: 'declare', order: newOrder(target, 'hold') },
    ]
    return { fight, commands }
  },
  next({ phase, steps }, { flags }) {
    // Only the target reacts to an explosive.
    const reaction = steps.at(-1)?.by === 1 ? (flags?.reaction as Reaction) : undefined
    return phase === 'resolve' ? { type: 'answer', reaction: reaction ?? 'nothing' } : undefined
  },
  watch: (_, log) => ({
    hit: /^The attacker at .*: a (success|critical)$/m.test(log),
    stopped: /^The target.* armor stops/m.test(log),
    rolled: /^The target (takes a wound|shakes off)/m.test(log),
  }),
  outcome({ dead, strength, taken, stunned }, { rolled, stopped }) {
    if (strength === 0) return dead ? 'Dead' : 'Unconscious'
    if (taken > 0) return 'Wounded'
    if (stunned > 0) return 'Stunned'
    return rolled ? 'No harm done' : stopped ? 'Stopped by armor' : 'Not hit'
  },
}
