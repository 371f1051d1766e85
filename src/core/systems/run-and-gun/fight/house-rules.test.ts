import { describe, expect, it } from 'vitest'
import { CLOSE } from '../bands'
import { HOUSE_RULES, houseRules, type HouseRules } from '../rulings'
import { duel, enemy, gun, party, Scene } from '../testing'

/** Plays one scene under each reading. The log must mark the ruling under the default one. */
function rule<Id extends keyof HouseRules>(
  id: Id,
  expected: Record<HouseRules[Id], unknown>,
  play: (rules: Partial<HouseRules>) => [Scene, unknown],
) {
  describe(HOUSE_RULES[id].title, () => {
    for (const reading of HOUSE_RULES[id].readings) {
      it(reading.text, () => {
        expect(play({ [id]: reading.id })[1]).toEqual(expected[reading.id as HouseRules[Id]])
      })
    }
    it('is marked in the log', () => expect(play({})[0].rulings).toContain(id))
  })
}

const missed = (scene: Scene): [Scene, number] => {
  const { defence } = scene.attack('Ana', 'Foe', -9).strike
  return [scene.land(), defence]
}

rule('ties', { simultaneous: 'Foe', 'party-first': undefined }, (rules) => {
  const scene = new Scene([enemy('Foe'), party(`Ana, ${gun()}`)], { rules }).round()
  return [scene.attack('Ana', 'Foe', 2).land(), scene.actor]
})

rule('closing', { score: 2 + 4, 'score-and-die': 4 }, (rules) =>
  missed(duel(gun(), 'Dodge 5+d6', { rules, faces: [4] }).move('closeIn', 'Foe', 'Ana')),
)

rule('halving', { 'score-and-die': 4, score: 2 + 4 }, (rules) =>
  missed(duel(gun('H'), 'Dodge 5+d6', { rules, faces: [4] })),
)

rule('negativeDefence', { 'adds-hits': -4, stops: 0 }, (rules) =>
  missed(duel(gun(), 'Massive, Drive 1', { rules })),
)

rule(
  'takeTheHit',
  {
    once: ['Bo has already taken a hit this round.'],
    'costs-attack': ['Bo has no attack left to give up.', 'Bo has given up this attack.'],
    unlimited: [],
  },
  (rules) => {
    const foes = ['One', 'Two'].map((name) => enemy(`${name}, HP 9, ${gun()}`))
    const scene = new Scene([party('Ana'), party(`Bo, HP 50, Dodge 2, ${gun()}`), ...foes], {
      rules,
    }).round()
    for (const foe of ['One', 'Two'])
      scene.attack(foe, 'Ana', 2).do({ type: 'takeTheHit', unit: 1, target: 0 }).land(2)
    return [scene, scene.attack('Bo', 'One', 2).warnings]
  },
)

rule('fire', { armor: 90 - 5, 'no-armor': 90 - 9 }, (rules) => {
  const scene = duel(gun('', 'F'), 'Armor 4', { rules })
    .attack('Ana', 'Foe', 6)
    .land(14)
    .round()
    .land(9)
  return [scene, scene.hp('Foe')]
})

rule('reroll', { stands: [3, 8, 1], better: [9, 30, 1], 'enemy-too': [3, 8, 0] }, (rules) => {
  const scene = duel(`BP 2, ${gun()}`, 'BP 1', { rules }).attack('Ana', 'Foe', 9)
  scene
    .do({ type: 'reroll', unit: 0, roll: 'attack', index: 0 }, 1, 2)
    .do({ type: 'payload' }, scene.strike.dice === 9 ? 30 : 15)
  scene.do({ type: 'reroll', unit: 1, roll: 'payload', index: 0 }, scene.strike.dice === 9 ? 9 : 8)
  return [scene, [scene.strike.hits, scene.strike.payload, scene.warnings.length]]
})

rule('heal', { 'times-ten': 10 + 40, plain: 10 + 4 }, (rules) => {
  const scene = new Scene([party('Ana, HP 60'), party('Bo, FP 1')], { rules }).wound('Ana', 50)
  return [scene.do({ type: 'friendHeal', unit: 1, ally: 0 }, 4), scene.hp('Ana')]
})

rule('flyers', { exposed: [3, 'attack'], exempt: [6, undefined] }, (rules) => {
  const fly = { type: 'fly', unit: 1 } as const
  const scene = duel(
    gun(),
    'Vehicle, Drive 6, Strafe Length 2, Strike round 1, Heavy, Close 6/*/6',
    { rules },
  ).do(fly)
  expect(scene.range('Ana', 'Foe')).toBe(CLOSE)
  return [scene, [scene.defence('Foe'), scene.round().do(fly).step?.kind]]
})

describe('house rules', () => {
  it('put the party before the enemy in a tie, if asked', () => {
    expect(
      new Scene([enemy('Foe'), party('Ana')], { rules: { ties: 'party-first' } }).round().order,
    ).toEqual(['Ana', 'Foe'])
  })

  it('let the GM refresh the party at any time', () => {
    const scene = duel('BP 2, FP 2')
      .do({ type: 'edit', units: [0], edit: { bp: 0, fp: 1, hp: 0 } })
      .do({ type: 'refresh' })
    expect(scene.unit('Ana')).toMatchObject({ state: 'up', damage: 0, bp: 2, fp: 2 })
  })

  it('fall back to the default for a reading that is not known', () => {
    expect(houseRules({ fire: 'napalm', refresh: 'fight' })).toMatchObject({
      fire: 'armor',
      refresh: 'fight',
    })
  })
})
