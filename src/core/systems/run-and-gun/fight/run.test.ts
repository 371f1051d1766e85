import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { SeededDice, seedState } from '../../../dice/dice'
import type { Part } from '../../../fight/parts'
import { findWinner } from '../../../fight/victory'
import { at } from '../../../lookup'
import { BANDS, MEDIUM } from '../bands'
import { engine } from '../engine'
import { game } from '../game'
import { HOUSE_RULES } from '../rulings'
import { sampleSetup } from '../sample'
import { BULK_IDS, MOBILITY_IDS } from '../sheet/vehicles'
import { enemy, party } from '../testing'
import { armorParts, attackParts, defenceParts, diceParts, payloadParts } from './attack/arithmetic'
import { armorSetter, attackTotal, listBlows, payloadTotal } from './attack/measure'
import { resolveAim } from './attack/targets'
import type { Command } from './commands'
import { createFight, type Setup } from './create'
import { openStep, topStep } from './rounds/pending'
import { currentActor } from './rounds/turn'
import type { Fight } from './schema'

/** A fight on a plain copy, without immer or a log, as the simulator plays it. */
function plainFight(setup: Omit<Setup, 'campaign' | 'seed'>, seed: number) {
  const fight = createFight({ ...setup, campaign: 'test', seed })
  const ctx = { dice: new SeededDice(seedState(seed)), log: undefined }
  return { fight, play: (command: Command) => engine.run(fight, command, ctx) }
}

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

function nextCommand(fight: Fight): Command {
  const step = topStep(fight)
  if (step?.kind === 'attack')
    return {
      type: ({ roll: 'attackRoll', payload: 'payload', apply: 'apply' } as const)[step.stage],
    }
  if (step?.kind === 'dodge') return { type: 'dodgeDie', all: true }
  if (step?.kind === 'land') return { type: 'land', near: null, band: MEDIUM }
  if (step?.kind === 'wreck') return { type: 'escape', how: 'climb-out' }
  if (step?.kind === 'table') return { type: 'keepResult', shift: 0, to: step.unit }
  if (fight.pickUps[0]) return { type: 'rollTable', unit: fight.pickUps[0].unit, cause: 'owed' }
  const actor = currentActor(fight)
  if (!actor) return { type: 'nextRound' }
  return resolveAim(fight, actor).targets.length > 0
    ? { type: 'attack', unit: actor.id }
    : { type: 'endTurn' }
}

describe('a fight on a plain copy', () => {
  it.each([1, 2, 3, 4])(
    'never writes to the roster, the tables or the armory (seed %i)',
    (seed) => {
      const setup = frozen(structuredClone(sampleSetup()))
      const { fight, play } = plainFight(setup, seed)
      play({
        type: 'edit',
        units: [0],
        edit: { name: 'Ace', stats: { hp: 90 }, ammo: [{ slot: 0, ammo: 2 }] },
      })
      for (const gear of setup.armory ?? []) play({ type: 'give', unit: 1, gear })
      play({ type: 'duplicate', units: [2] })
      while (!findWinner(game, fight) && fight.round < 50) play(nextCommand(fight))
      expect(findWinner(game, fight)).not.toBeNull()
      expect(setup).toEqual(sampleSetup())
    },
  )
})

describe('every number', () => {
  const small = fc.nat(9)
  const letters = (all: string) => fc.subarray([...all]).map((some) => some.join(''))
  const scenes = fc.record({
    seed: fc.nat(),
    rules: fc.record(
      Object.fromEntries(
        Object.entries(HOUSE_RULES).map(([id, { readings }]) => [
          id,
          fc.constantFrom(...readings.map((reading) => reading.id)),
        ]),
      ),
    ),
    range: fc.constantFrom(...BANDS),
    type: fc.constantFrom('Handgun', 'Long Arm', 'Heavy', 'Large Melee'),
    attack: letters('IHMR!'),
    payload: letters('AFT'),
    chassis: fc.option(
      fc.tuple(fc.constantFrom(...MOBILITY_IDS), fc.constantFrom(...BULK_IDS.slice(0, -1))),
    ),
    numbers: fc.tuple(small, small, small, small, small),
    before: fc.subarray(['cover', 'cover fire', 'close in', 'take the hit', 'FP']),
  })

  it('is the sum of its labelled parts, with nothing left over for the GM', () => {
    const explains = (parts: Part[], total: number) => {
      expect(parts.reduce((sum, { value }) => sum + value, 0) - total).toBe(0)
      expect(parts.map(({ label }) => label)).not.toContain('GM')
    }
    fc.assert(
      fc.property(
        scenes,
        ({ seed, rules, range, type, attack, payload, chassis, numbers, before }) => {
          const [score, armor, cover, accurate, bodyguard] = numbers
          const hull = chassis ? `Mobility ${chassis[0]}, Bulk ${chassis[1]}` : ''
          const forces = [
            party(
              `Ana, Gd d20, Accurate strike ${accurate}, Vicious Striker, Weapon Lover, ${type}, Long 12${attack}/*/6${payload}`,
            ),
            party('Bo'),
            enemy(`Foe, HP 90, Dodge ${score}+d6, Drive ${score}+d8, Armor ${armor}, ${hull}`, {
              range,
              group: 'Band',
            }),
            enemy(`Pal, HP 9, Dodge 2+d4, Bodyguard ${bodyguard}`, { group: 'Band' }),
          ]
          const { fight, play } = plainFight({ name: 'Test', forces, rules }, seed)
          play({ type: 'nextRound' })
          if (before.includes('close in') && range > 0)
            play({ type: 'closeIn', unit: 2, group: 0, along: [3] })
          if (before.includes('cover')) play({ type: 'takeCover', unit: 2, bonus: cover })
          if (before.includes('cover fire')) play({ type: 'coverFire', unit: 3, ally: 2 })
          play({ type: 'attack', unit: 0, targets: [2, 3], movesAfter: seed % 2 === 0 })
          const open = openStep(fight, 'attack')
          if (before.includes('FP'))
            play({ type: 'friendPoint', unit: 1, roll: 'attack', index: 0 })
          if (before.includes('take the hit') && at(open.strikes, 0).dice > 0)
            play({ type: 'takeTheHit', unit: 3, target: 2 })
          play({ type: 'payload' })

          for (const strike of open.strikes) {
            explains(diceParts(open, strike), strike.dice)
            if (strike.shot < 0) continue
            explains(attackParts(fight, open, strike), attackTotal(at(open.shots, 0), strike))
            explains(defenceParts(fight, open, strike), strike.defence)
          }
          for (const blow of listBlows(open)) {
            explains(payloadParts(blow), payloadTotal(blow))
            explains(armorParts(fight, open, blow), armorSetter(blow).armor)
          }
        },
      ),
      { seed: 1, numRuns: 400 },
    )
  })
})
