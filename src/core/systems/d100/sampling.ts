import { tableFor } from '../../encounter/engine'
import type { Sampling } from '../../testing/sampling'
import { engine, type Command } from './engine'
import { orderOf } from './fight/orders'
import { isOut } from './fight/state'
import { duel } from './odds'

const base = {
  attacker: 'Firearms 70, Explosives 60, Melee 60',
  weapon: 'SMG',
  target: 'Strength 60, Explosives 50, Melee 0, Armor Light',
  range: '20',
}
const auto = { 'full-auto': true } as const

export const sampling: Sampling = {
  questions: [
    { ...base, flags: auto },
    { ...base, weapon: 'Combat Shotgun', target: 'Strength 40, Armor Heavy', flags: auto },
    { ...base, weapon: 'Rifle', range: '200', cover: 1, rules: { halving: 'each' } },
    { ...base, weapon: 'Improvised', range: '50', flags: { reaction: 'return' } },
    { ...base, weapon: 'Grenade', range: '50', flags: { reaction: 'cover' } },
    { ...base, weapon: 'Hatchet', range: '5' },
  ],
  attack(question, seed) {
    const { fight, target, order, reaction = 'nothing' } = duel(question, seed)
    const table = tableFor(fight)
    const play = (command: Command) => engine.run(fight, command, table)
    play({ type: 'nextRound' })
    play({ type: 'declare', order })
    play({ type: 'declare', order: orderOf(target, 'hold') })
    while (fight.phase === 'resolve') play({ type: 'answer', reaction })
    const roll = table.log.lines.find(({ text }) => /: a (?:success|critical|failure)$/.test(text))
    return { hit: !roll?.text.endsWith('failure'), dropped: isOut(target) }
  },
}
