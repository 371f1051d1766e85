import type { OddsCases } from '../../testing/odds-cases'
import type { Command } from './fight/commands'
import { topStep } from './fight/rounds/pending'
import type { Fight } from './fight/schema'
import { duel } from './odds/duel'
import { odds } from './odds/odds'
import { QUALITIES } from './sheet/weapon-traits'

export const cases: OddsCases<Fight, Command> = {
  questions: [
    { ...odds.example, weapon: 'Long Arm, Medium 2R/*/2A', target: 'Dodge 8+d4, Armor 5, HP 9' },
    ...Object.values(QUALITIES).map(({ letter }) => ({
      attacker: 'Gd d4',
      weapon: `Handgun, Long 6${letter}/*/4`,
      target: 'Dodge 1+d3, Armor 3, HP 12',
      range: letter === QUALITIES.melee.letter ? 'intimate' : 'medium',
      cover: 3,
    })),
  ],
  begin(question) {
    const { fight } = duel(question)
    fight.pending.push({ kind: 'dodge', units: [1] })
    return { fight, commands: [{ type: 'dodgeDie' }, { type: 'attack', unit: 0, targets: [1] }] }
  },
  next(fight) {
    const step = topStep(fight)
    if (step?.kind === 'attack') return { type: step.stage === 'payload' ? 'payload' : 'apply' }
    const entries = fight.setAside.flatMap(({ kind }, index) => (kind === 'delayed' ? index : []))
    return entries.length > 0 ? { type: 'setOff', entries } : undefined
  },
  watch(fight) {
    const step = topStep(fight)
    return { hit: step?.kind === 'attack' && step.strikes.some(({ hits }) => hits > 0) }
  },
}
