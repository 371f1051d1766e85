import { describe, expect, it } from 'vitest'
import { duel, enemy, gun, party, Scene } from '../../testing'

const friends = () =>
  new Scene([
    party(`Ana, HP 60, FP 1, Dodge d6, ${gun()}`),
    party('Bo, FP 3'),
    enemy('Foe, HP 100'),
  ]).round(3)
const raise = (roll: 'attack' | 'payload', unit = 1) =>
  ({ type: 'friendPoint', unit, roll, index: 0 }) as const

describe('a Battle Point', () => {
  it('rerolls all the dice of an attack, as often as points last', () => {
    const reroll = { type: 'reroll', unit: 0, roll: 'attack', index: 0 } as const
    const scene = duel(`BP 2, ${gun()}`).attack('Ana', 'Foe', 5).do(reroll, 1, 1).do(reroll, 6, 7)
    expect([scene.strike.hits, scene.unit('Ana').bp, scene.warnings]).toEqual([13, 0, []])
    expect(scene.do(reroll, 1, 1).warnings).toEqual(['Ana has no BP left.'])
  })

  it('rerolls a payload', () => {
    const scene = duel(`BP 1, ${gun()}`).attack('Ana', 'Foe', 5).do({ type: 'payload' }, 6)
    expect(
      scene.do({ type: 'reroll', unit: 0, roll: 'payload', index: 0 }, 25).land().hp('Foe'),
    ).toBe(75)
  })
})

describe('a Friend Point', () => {
  it('adds 1 to an ally’s attack, payload or dodge die', () => {
    expect(friends().attack('Ana', 'Foe', 5).do(raise('attack')).strike.hits).toBe(6)
    expect(
      friends()
        .attack('Ana', 'Foe', 5)
        .do({ type: 'payload' }, 10)
        .do(raise('payload'))
        .land()
        .hp('Foe'),
    ).toBe(89)
    expect(
      friends().do({ type: 'friendPoint', unit: 1, roll: 'dodge', ally: 0 }).defence('Ana'),
    ).toBe(4)
  })

  it('is not for oneself', () => {
    expect(friends().attack('Ana', 'Foe', 5).do(raise('attack', 0)).warnings[0]).toContain(
      'someone else',
    )
  })

  it('aids each ally once a round', () => {
    const heal = { type: 'friendHeal', unit: 1, ally: 0, total: 1 } as const
    expect(friends().do(heal).do(heal).warnings).toEqual(['Bo has already aided Ana this round.'])
    expect(friends().do(heal).round(1).do(heal).warnings.join()).not.toContain('aided')
  })

  it('heals no further than full', () => {
    expect(
      friends().wound('Ana', 5).do({ type: 'friendHeal', unit: 1, ally: 0 }, 9).hp('Ana'),
    ).toBe(60)
  })
})

describe('dying', () => {
  it('leaves a party member down at 0 HP, and an enemy dead', () => {
    const scene = duel('').wound('Ana', 500).wound('Foe', 100)
    expect([scene.hp('Ana'), scene.unit('Ana').state, scene.unit('Foe').state]).toEqual([
      0,
      'down',
      'dead',
    ])
    expect(scene.rulings).toEqual(['dying'])
  })

  it('ends with healing, which asks for the dodge die that was missed', () => {
    const scene = friends().wound('Ana', 60).round().do({ type: 'friendHeal', unit: 1, ally: 0 }, 2)
    expect([scene.hp('Ana'), scene.unit('Ana').state]).toEqual([20, 'up'])
    expect(scene.do({ type: 'dodgeDie' }, 5).defence('Ana')).toBe(5)
  })

  it('does not end with a higher maximum, but does with typed HP', () => {
    const scene = duel('')
      .wound('Ana', 100)
      .do({ type: 'edit', units: [0], edit: { stats: { hp: 120 } } })
    expect(scene.hp('Ana')).toBe(0)
    expect(scene.do({ type: 'edit', units: [0], edit: { hp: 150 } }).hp('Ana')).toBe(150)
  })
})
