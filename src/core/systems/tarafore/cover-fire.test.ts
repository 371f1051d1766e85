import { describe, expect, it } from 'vitest'
import { currentActor } from '../../fight/actors'
import { loaded } from './fight/state'
import { Gunfight } from './testing'
import type { TierId } from './tiers'

const GUNNER = 'Guns 12, Auto training, Weapon Gun (Machine Gun, Accuracy 0)'
const WALL = { name: 'Wall', cover: 2 }
const foe = (more = {}) => ({ stats: 'Pistol', range: '80', ...more })
const lay = (feet: number, shots: number) =>
  ({ type: 'coverFire', unit: 0, target: 1, feet, shots }) as const
const MISS = { type: 'coverFireAttack', roll: -9 } as const
const KEEP = { type: 'keepFiring', unit: 0 } as const
const owed = (table: Gunfight) => table.fight.zones[0]?.owed
const pinned = () => new Gunfight('low', [GUNNER, foe({ terrain: WALL }), foe()]).do(lay(5, 10))

/** The modifier, from the least dice that hit: Guns 12 against 14 needs 2 without one. */
function modifier(tier: TierId, feet: number, shots: number): number {
  const hits = (roll: number) =>
    new Gunfight(tier, [GUNNER, foe()]).do(lay(feet, shots)).do({ ...MISS, roll }).fight.blow !==
    null
  return 2 - ([-3, -2, -1, 0, 1, 2, 3, 4, 5, 6].find(hits) ?? NaN)
}

describe('in the Heavier tier', () => {
  it.each([
    [10, 60, 3],
    [10, 50, 2],
    [10, 40, 1],
    [10, 30, 0],
    [10, 20, -1],
    [10, 10, -2],
    [5, 50, 3],
    [5, 40, 2],
    [5, 30, 1],
    [5, 20, 0],
    [5, 10, -1],
  ])('%i feet with %i shots is %i to hit', (feet, shots, bonus) => {
    expect(modifier('heavier', feet, shots)).toBe(bonus)
  })

  it('stops at +3, and rounds a width up', () => {
    expect([modifier('heavier', 5, 90), modifier('heavier', 6, 10)]).toEqual([3, -2])
  })
})

it.each(['low', 'moderate'] as const)('has three cases in %s, and nothing between', (tier) => {
  const cases = [
    [5, 10],
    [15, 30],
    [15, 10],
    [10, 20],
    [5, 50],
  ]
  expect(cases.map(([feet, shots]) => modifier(tier, feet, shots))).toEqual([0, 0, -3, -3, 0])
})

describe('an area under cover fire', () => {
  it.each([
    { type: 'set', unit: 1, what: 'wakes', to: { unconscious: false } },
    { type: 'setGauge', unit: 1, gauge: 0, value: 3 },
  ] as const)('passes over the fallen, and takes in one who is up again ($type)', (raise) => {
    const table = new Gunfight('low', [GUNNER, foe({ count: 4, terrain: WALL })])
    const inside = () => table.do({ ...lay(10, 10), target: 4 }).fight.zones[0].inside
    table.set(1, raise.type === 'set' ? { unconscious: true } : { wound: 3 })
    expect(inside()).toEqual([4, 2])
    table.do(raise)
    expect(inside()).toEqual([4, 1])
  })

  it('attacks before an area that was laid down later, whichever was entered first', () => {
    const second = { stats: GUNNER, side: 'party' } as const
    const table = new Gunfight('low', [GUNNER, foe({ terrain: WALL }), foe(), second])
    table.do(lay(5, 10)).do({ ...lay(5, 10), unit: 3 })
    for (const unit of [3, 0]) table.do({ type: 'area', unit, target: 2, how: 'enters' })
    expect(table.do(MISS).fight.zones.map((zone) => zone.owed)).toEqual([[], [2]])
  })

  it('attacks each exposed person once for each turn of fire, and holds up the order', () => {
    const table = new Gunfight('low', [GUNNER, foe({ count: 4 })]).do(lay(15, 30))
    expect([owed(table), currentActor(table.fight)?.id]).toEqual([[1, 2, 3], 0])
    table.do(MISS).do(MISS).do(MISS).do({ type: 'area', unit: 0, target: 1, how: 'enters' })
    expect([owed(table), currentActor(table.fight)?.id]).toEqual([[], 1])
    expect(owed(table.round().do(KEEP))).toEqual([1, 2, 3])
    expect(loaded(table.fight, table.unit(0))).toBe(41)
  })

  it('spares those in cover until they leave it', () => {
    expect(owed(pinned())).toEqual([])
    expect(owed(pinned().set(1, { cover: 0 }))).toEqual([1])
    expect(owed(pinned().do({ type: 'move', unit: 1, target: 0, away: true }))).toEqual([1])
  })

  it('does not spare those whose cover it pierces', () => {
    expect(owed(pinned().set(1, { material: 0 }))).toEqual([1])
  })

  it('has no gap when the shooter comes last in the next round', () => {
    const table = pinned().do({ type: 'nextRound', dice: [-9, 0, 5] })
    table
      .do({ type: 'area', unit: 0, target: 2, how: 'enters' })
      .do({ ...MISS, roll: 9 })
      .tests(9, 9)
    expect([table.unit(0).kills, currentActor(table.fight)?.id]).toEqual([1, 1])
  })

  it('attacks a friend, at the area’s range', () => {
    const table = new Gunfight('low', [
      GUNNER,
      foe({ terrain: WALL }),
      { stats: 'Pistol', side: 'party' },
    ])
    table
      .do(lay(5, 10))
      .do({ type: 'area', unit: 0, target: 2, how: 'enters' })
      .do({ ...MISS, roll: 2 })
    expect(table.fight.blow).toMatchObject({ target: 2, grade: 0 })
  })

  it('fires no more than is loaded, and then ends', () => {
    const table = new Gunfight('heavier', ['Auto training, AK-74', foe({ terrain: WALL })]).do(
      lay(10, 60),
    )
    expect(table.fight.zones[0].fired).toBe(31)
    expect(table.round().fight.zones).toEqual([])
  })

  it.each([
    { type: 'ceaseFire', unit: 0, dodges: true },
    { type: 'skip', unit: 0 },
    { type: 'reload', unit: 0 },
    { type: 'shoot', unit: 0, target: 1, roll: -9 },
    { type: 'remove', units: [0] },
    { type: 'set', unit: 0, what: '', to: { stunned: true } },
    { type: 'setGauge', unit: 0, gauge: 0, value: 0 },
  ] as const)('ends with the shooter’s $type', (command) => {
    expect(pinned().round().do(command).fight.zones).toEqual([])
  })

  it('warns the untrained', () => {
    const table = new Gunfight('low', ['Assault Rifle', foe()]).do(lay(5, 10))
    expect(table.warnings).toEqual(['Unit A has no automatic weapons training.'])
  })
})
