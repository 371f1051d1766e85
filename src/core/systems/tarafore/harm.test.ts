import { describe, expect, it } from 'vitest'
import { currentActor } from '../../fight/actors'
import { isOut } from './fight/state'
import { facing, Gunfight } from './testing'

const RIFLE = 'Assault Rifle'
/** A Basic hit at 15 on Strength 15, so that each test's dice are its margin. */
const hit = () => facing('low', RIFLE, 80, 'Strength 15, Pistol').shoot(1)

describe('hit grades', () => {
  it.each([
    [0, 9],
    [1, 15],
    [3, 15],
    [4, 21],
    [6, 21],
    [7, 27],
  ])('make a margin of %i Stun/Wound %i', (margin, rating) => {
    expect(facing('low', RIFLE, 80).shoot(margin).fight.blow).toMatchObject({
      stun: rating,
      wound: rating,
    })
  })

  it.each(['Buckshot', 'Birdshot'])('add only 3 and 6 for %s', (ammo) => {
    const rating = (roll: number) =>
      facing('low', `Shotgun, Ammo ${ammo}, Damage 10, Accuracy 0`, 30).shoot(roll).fight.blow
        ?.wound
    expect([1, 4, 7].map(rating)).toEqual([10, 13, 16])
  })

  it('follow the house rules', () => {
    const table = new Gunfight(
      'low',
      [`Guns 12, ${RIFLE}`, { stats: 'Strength 15', range: '80' }],
      { specialFrom: '2', mortalFrom: '5' },
    )
    expect(isOut(table.shoot(2).tests(-9, -1).unit(1))).toBe(true)
  })
})

describe('Stun', () => {
  it.each([
    [-1, ''],
    [0, 'dazed'],
    [3, 'dazed'],
    [4, 'stunned'],
    [6, 'stunned'],
    [7, 'unconscious'],
  ])('by a margin of %i leaves them “%s”', (margin, state) => {
    const unit = hit().do({ type: 'test', roll: margin }).unit(1)
    expect(['dazed', 'stunned', 'unconscious'].filter((key) => unit[key]).join()).toBe(state)
  })

  it('costs the dazed 2 on one action', () => {
    const table = facing('low', RIFLE, 80).set(0, { dazed: true })
    expect([table.plan.total, table.shoot(-9).plan.total]).toEqual([12, 14])
  })

  it('costs the stunned one turn', () => {
    const table = hit().tests(4, -9)
    expect(currentActor(table.fight)).toBeUndefined()
    expect(currentActor(table.round().shoot(-9).fight)?.id).toBe(1)
  })
})

describe('Wound', () => {
  it.each([
    [-1, 0],
    [0, 1],
    [3, 1],
    [4, 2],
    [6, 2],
    [7, 3],
    [9, 3],
    [10, 4],
  ])('by a margin of %i is level %i', (margin, level) => {
    const unit = hit().tests(-9, margin).unit(1)
    expect([unit.wound, isOut(unit)]).toEqual([level, level >= 3])
  })

  it('is rolled apart from Stun', () => {
    expect(hit().do({ type: 'test' }, 10, 1, 2, 2).unit(1)).toMatchObject({
      unconscious: true,
      wound: 1,
    })
  })

  it('counts the worst one only, and one kill', () => {
    const table = hit().tests(-9, 4).shoot(1).tests(-9, 0)
    expect(table.unit(1).wound).toBe(2)
    expect(table.shoot(1).tests(9, 9).unit(0)).toMatchObject({ kills: 1, dealt: 3, attacks: 3 })
  })

  it('costs 1 when light and 3 when serious', () => {
    expect([1, 2].map((wound) => facing('low', RIFLE, 80).set(0, { wound }).plan.total)).toEqual([
      13, 11,
    ])
  })

  it('can be overwritten before it is tested', () => {
    expect(hit().do({ type: 'rating', of: 'wound', to: 25 }).tests(-9, 0).unit(1).wound).toBe(4)
  })
})

it.each([
  ['Bow', [4, 6, 9]],
  ['Pistol', [0, 6, 9]],
  ['Shotgun', [0, 6, 9]],
  ['Shotgun, Ammo Slugs', [0, 0, 9]],
  [RIFLE, [0, 0, 9]],
  ['Anti-Materiel Rifle', [0, 0, 0]],
])('ancient, soft and hard armor take from %s %j', (gun, lost) => {
  const against = (armor: string) =>
    facing('low', `${gun}, Damage 20`, 30, `Armor ${armor}`).plan.wound
  expect(['Ancient', 'Soft', 'Hard'].map((armor) => 20 - against(armor))).toEqual(lost)
})

it.each([
  ['low', 'Bullpup', 11, 8],
  ['heavier', 'AK-47', 11, 8],
  ['heavier', 'Bullpup', 10, 7],
] as const)(
  'in %s, a %s clubs from a base of 8 for Stun %i and Wound %i',
  (tier, gun, stun, wound) => {
    const table = facing(tier, gun, 1).do({ type: 'club', unit: 0, target: 1, base: 8, roll: 1 })
    expect(table.fight.blow).toMatchObject({ stun, wound })
  },
)
