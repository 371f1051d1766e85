import { describe, expect, it } from 'vitest'
import { loaded } from './fight/state'
import { facing } from './testing'

const RIFLE = 'Assault Rifle'
const CLEAR = { poor: 0, glare: 0, dim: 0, fog: 0 }
const seen = (table, to) => table.do({ type: 'sight', what: '', to: { ...CLEAR, ...to } })
const aim = { type: 'aim', unit: 0 } as const

it('plays the worked example', () => {
  const table = seen(facing('low', RIFLE, 80), { poor: 2 }).set(0, { mode: 'burst' })
  expect(loaded(table.fight, table.unit(0))).toBe(31)
  table.do({ type: 'shoot', unit: 0, target: 1 }, 7, 4)
  expect(table.log.lines[0].detail).toBe(
    'Guns 12, accuracy +2, burst +1, visibility −2, dice +3 = 16, against Medium range 14: margin 2.',
  )
  expect(table.fight.blow).toMatchObject({ grade: 1, stun: 15, wound: 15 })
  expect(loaded(table.fight, table.unit(0))).toBe(28)
})

describe('the Lowest tier', () => {
  it('opposes a specialisation, or else Guns, with Dodge, or else Athletics', () => {
    expect(facing('lowest', RIFLE, 50, 'Athletics 11').plan).toMatchObject({
      total: 12,
      difficulty: 11,
    })
    expect(facing('lowest', RIFLE, 50, 'Dodge 14', 'Rifles 15, Pistols 20').plan).toMatchObject({
      total: 15,
      difficulty: 14,
    })
  })

  it.each([
    [1, 13],
    [2, 16],
    [3, 19],
  ])('rates cover %i at %i, and it absorbs nothing', (cover, difficulty) => {
    expect(facing('lowest', RIFLE, 50).set(1, { cover, material: 0 }).plan).toMatchObject({
      difficulty,
      absorbs: 0,
    })
  })

  it('warns where cover is worse than Dodge', () => {
    const table = facing('lowest', RIFLE, 50, 'Dodge 15').set(1, { cover: 1 }).shoot(-9)
    expect(table.warnings).toEqual(['Unit B’s cover is worse than their Dodge.'])
  })

  it.each([
    ['Pocket Pistol', 10],
    ['Pistol', 30],
    ['Shotgun', 30],
    [RIFLE, 100],
  ])('costs a %s 1 past each %i yards', (gun, step) => {
    const totals = [0, step, step + 1, 2 * step, 2 * step + 1].map(
      (yards) => facing('lowest', gun, yards).plan.total,
    )
    expect(totals).toEqual([12, 12, 11, 11, 10])
  })

  it('spends a burst for no bonus, and has no aim or concealment', () => {
    const table = facing('lowest', RIFLE, 50)
      .set(0, { mode: 'burst', aim: 2 })
      .set(1, { concealment: 3 })
    expect(table.plan.total).toBe(12)
    expect(loaded(table.shoot(-9).fight, table.unit(0))).toBe(28)
  })
})

describe('range', () => {
  const along = (tier, yards: number[], stance = null) =>
    yards.map((one) => facing(tier, RIFLE, one, 'Prowess 8').set(0, { stance }).plan.difficulty)

  it('has the Low table', () => {
    expect(along('low', [1, 3, 10, 30, 100, 300, 1000, 9000])).toEqual([
      4, 7, 10, 12, 14, 16, 19, 22,
    ])
    expect(along('low', [2, 4, 11, 31, 101, 301, 1001])).toEqual([7, 10, 12, 14, 16, 19, 22])
  })

  it.each(['moderate', 'heavier'])(
    'has both tables in %s, with Gunfighting within 30 yards',
    (tier) => {
      expect(along(tier, [1, 3, 10, 30, 31], 'gunfighting')).toEqual([8, 10, 13, 16, 19])
      expect(along(tier, [1, 3, 10, 30, 100, 300, 1000, 3000, 3001], 'marksmanship')).toEqual([
        4, 7, 10, 12, 14, 16, 19, 22, 25,
      ])
      expect(along(tier, [30, 31])).toEqual([16, 14])
    },
  )

  it('lets a grappled defender pick Wrestling', () => {
    expect(
      facing('moderate', RIFLE, 1, 'Wrestling 15').set(1, { resists: 'wrestling' }).plan.difficulty,
    ).toBe(15)
  })

  it('gives Low’s accuracy bonus only past 10 yards, and a penalty anywhere', () => {
    expect([10, 11].map((yards) => facing('low', RIFLE, yards).plan.total)).toEqual([12, 14])
    expect(facing('low', `${RIFLE}, Accuracy -1`, 3).plan.total).toBe(11)
    expect(facing('moderate', RIFLE, 10).set(0, { stance: 'marksmanship' }).plan.total).toBe(14)
  })

  it('only warns past a weapon’s range', () => {
    const table = facing('low', RIFLE, 301).shoot(5)
    expect(table.warnings).toEqual(['That is past the Gun’s range of 300 yd.'])
    expect(table.fight.blow?.grade).toBe(0)
  })
})

describe('cover', () => {
  // 14 to hit against 14, so the dice are the margin.
  it.each([
    [0, 0],
    [1, 1],
    [2, 4],
    [3, 7],
  ])('of degree %i lets through a margin of %i, and no less', (cover, margin) => {
    const lands = (roll: number) =>
      facing('low', RIFLE, 80).set(1, { cover }).shoot(roll).fight.blow !== null
    expect([lands(margin - 1), lands(margin)]).toEqual([false, true])
  })

  it.each(['lowest', 'low'] as const)('stops everything when total, in %s', (tier) => {
    const table = facing(tier, RIFLE, 3, 'Strength 11', 'Rifles 30')
      .set(1, { cover: 4 })
      .set(0, { cover: 4 })
      .shoot(9)
    expect(table.fight.blow).toBeNull()
    expect(table.warnings).toHaveLength(2)
  })

  it.each([
    ['low', 'Bow', 0],
    ['low', 'Pistol', 1],
    ['low', 'Shotgun', 1],
    ['low', 'Shotgun, Ammo Slugs', 2],
    ['low', RIFLE, 2],
    ['low', 'Anti-Materiel Rifle', 3],
    ['moderate', RIFLE, 1],
    ['moderate', 'AK-47', 1],
    ['heavier', 'NATO Rifle', 1],
    ['heavier', 'Bullpup', 1],
    ['heavier', 'AK-47', 2],
    ['heavier', 'AK-74', 1],
  ] as const)('in %s, %s pierces %i of the four materials', (tier, gun, count) => {
    const pierced = [0, 1, 2, 3].filter(
      (material) => facing(tier, gun, 40).set(1, { cover: 2, material }).plan.absorbs === 0,
    )
    expect(pierced).toEqual([0, 1, 2].slice(0, count))
  })

  it('is concealment once pierced, and no penalty while it holds', () => {
    const totals = [1, 3].map(
      (material) => facing('low', RIFLE, 80).set(1, { cover: 3, material }).plan.total,
    )
    expect(totals).toEqual([12, 14])
  })
})

describe('sight', () => {
  it('costs 0, 1, 2 and 9 for concealment', () => {
    expect(
      [1, 2, 3, 4].map(
        (concealment) => facing('low', RIFLE, 80).set(1, { concealment }).plan.total,
      ),
    ).toEqual([14, 13, 12, 5])
  })

  it('halves glare with sunglasses and dim light with sights, toward 0, from Moderate up', () => {
    const geared = (tier) => facing(tier, `${RIFLE}, Night sights`, 80, 'Strength 11', 'Sunglasses')
    expect(seen(geared('moderate'), { glare: 3, dim: 5, fog: 2 }).plan.total).toBe(14 - 1 - 2 - 2)
    expect(seen(geared('low'), { glare: 3 }).plan.total).toBe(11)
  })

  it('is never worse than blind', () => {
    expect(
      seen(facing('moderate', RIFLE, 80), { dim: 6, fog: 6 }).set(1, { concealment: 3 }).plan.total,
    ).toBe(5)
  })
})

describe('aiming', () => {
  it('adds 1 a turn up to 2, for one shot', () => {
    const table = facing('low', RIFLE, 80)
    expect([1, 2, 3].map(() => table.do(aim).round().plan.total)).toEqual([15, 16, 16])
    expect(table.shoot(-9).plan.total).toBe(14)
  })

  it('is lost on being shot at', () => {
    expect(facing('low', RIFLE, 80, 'Pistol').do(aim).shoot(-9, 1, 0).plan.total).toBe(14)
  })

  it('helps only Marksmanship', () => {
    const table = facing('moderate', RIFLE, 20).do(aim)
    expect(table.plan).toMatchObject({ total: 15, difficulty: 12 })
    expect(table.set(0, { stance: 'gunfighting' }).plan).toMatchObject({
      total: 12,
      difficulty: 16,
    })
  })
})

describe('automatic fire', () => {
  it('spends 5 shots on full-auto for no bonus, as the Heavier AK-47 must', () => {
    const table = facing('heavier', 'AK-47', 80)
    expect(table.plan.total).toBe(13)
    expect(loaded(table.shoot(-9).fight, table.unit(0))).toBe(26)
  })

  it.each([{ mode: 'burst' }, { mode: 'auto', autoShots: 2 }] as const)(
    'needs training for %o on that rifle',
    (to) => {
      const warnings = (shooter: string) =>
        facing('heavier', 'AK-47', 80, 'Strength 11', shooter).set(0, to).shoot(-9).warnings
      expect([warnings('').length, warnings('Auto training').length]).toEqual([1, 0])
    },
  )

  it('gives a burst no bonus without three rounds', () => {
    const table = facing('low', RIFLE, 80).set(0, { mode: 'burst' })
    expect(table.do({ type: 'setGauge', unit: 0, gauge: 1, value: 2 }).plan.total).toBe(14)
  })
})

it.each([
  ['lowest', 10, 10],
  ['low', 10, 10],
  ['moderate', 10, 12],
  ['heavier', 11, 11],
] as const)(
  'with a folded stock in %s, is %i to hit at 10 yards and %i at 80',
  (tier, near, far) => {
    expect([10, 80].map((yards) => facing(tier, 'AK-74, Stock Folded', yards).plan.total)).toEqual([
      near,
      far,
    ])
  },
)
