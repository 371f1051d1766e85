import type { Engine } from '../../encounter/engine'
import type { Command } from './fight/commands'
import { describe } from './fight/describe'
import { run } from './fight/run'
import type { Fight } from './fight/schema'
import { houseRules } from './rulings'

export const engine: Engine<Fight, Command> = {
  run,
  describe,
  isWaiting: (fight) => fight.pending.length > 0,
  adoptRules(fight, chosen) {
    const rules = houseRules(chosen)
    const current: Record<string, string> = fight.rules
    const differ = Object.entries(rules).some(([id, reading]) => current[id] !== reading)
    return differ ? { type: 'setRules', rules } : undefined
  },
}
