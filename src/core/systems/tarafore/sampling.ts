import { tableFor } from '../../encounter/engine'
import type { Sampling } from '../../testing/sampling'
import { duel } from './duel'
import { engine } from './engine'
import { isOut } from './fight/state'
import { addZone } from './fight/zones'

const base = { attacker: 'Guns 12', weapon: 'Assault Rifle', target: 'Strength 11', range: '80' }

export const sampling: Sampling = {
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
  attack(question, seed) {
    const { fight, target, zone } = duel(question, seed)
    const table = tableFor(fight)
    if (zone) addZone(fight, zone)
    engine.run(
      fight,
      zone ? { type: 'coverFireAttack' } : { type: 'shoot', unit: 0, target: 1 },
      table,
    )
    engine.run(fight, { type: 'test' }, table)
    // A hit that cover absorbs leaves no mark but its line in the log.
    return {
      hit: !table.log.lines.some(({ text }) => text.endsWith('a miss')),
      dropped: isOut(target),
    }
  },
}
