import { describe, expect, it } from 'vitest'
import { currentActor } from '../../fight/actors'
import { distanceBetween } from '../../fight/battlefield/battlefield'
import { findTurn } from './fight/order'
import { loaded } from './fight/state'
import { facing, Gunfight } from './testing'

const reload = { type: 'reload', unit: 0 } as const
const initiative = (table: Gunfight, id = 0) =>
  0 - Number(findTurn(table.fight, table.unit(id))?.slot)
const acting = (table: Gunfight) => currentActor(table.fight)?.id

/** What a command costs: the turn, or so much of the next initiative. */
function cost(table: Gunfight, command) {
  return acting(table.do(command)) === 0 ? 10 - initiative(table.round()) : 'turn'
}

describe('initiative', () => {
  it('is Reaction + d10 − d10, rolled each round, highest first', () => {
    const table = new Gunfight('low', ['Reaction 12', 'Reaction 10'])
    expect(acting(table)).toBe(0)
    table.do({ type: 'nextRound' }, 2, 6, 9, 8)
    expect([initiative(table), initiative(table, 1), acting(table)]).toEqual([8, 11, 1])
  })

  it('gives one action each', () => {
    expect(acting(facing('low', 'Pistol', 30).shoot(-9))).toBe(1)
  })

  it('carries penalties that stack, may go below 0, and then clear', () => {
    const table = new Gunfight('low', ['Pistol, Assault Rifle', 'Pistol'])
    table.do({ type: 'draw', unit: 0, slot: 1 }).do(reload)
    expect(acting(table)).toBe(0)
    expect([initiative(table.round()), acting(table), initiative(table.round())]).toEqual([
      -6, 1, 10,
    ])
  })

  it('takes them at once under the other reading', () => {
    const table = new Gunfight('low', ['Pistol', 'Pistol'], { handling: 'now' }).do(reload)
    expect([initiative(table), acting(table), initiative(table.round())]).toEqual([0, 1, 10])
  })

  it('can be overwritten', () => {
    expect(acting(facing('low', 'Pistol', 30).do({ type: 'initiative', unit: 1, to: 20 }))).toBe(1)
  })
})

it.each([
  ['lowest', 'Assault Rifle', 'turn'],
  ['low', 'Assault Rifle', 10],
  ['low', 'Crossbow', 10],
  ['low', 'Double Barrel', 10],
  ['low', 'Bow', 6],
  ['low', 'Revolver', 'turn'],
  ['low', 'Service Rifle', 'turn'],
  ['moderate', 'Assault Rifle, Coupler', 10],
  ['heavier', 'NATO Rifle', 7],
  ['heavier', 'Bullpup', 10],
  ['heavier', 'AK-47', 13],
  ['heavier', 'AK-74', 13],
  ['heavier', 'Pistol, Magazine speed Very slow', 16],
  ['heavier', 'AK-74, Coupler', 10],
  ['heavier', 'Service Rifle', 15],
  ['heavier', 'Crossbow', 10],
  ['heavier', 'Revolver', 'turn'],
] as const)('in %s, reloading a %s costs %s', (tier, gun, expected) => {
  expect(cost(facing(tier, gun, 30), reload)).toBe(expected)
})

it.each([
  ['lowest', 'Basic', {}, 0],
  ['low', 'Quality', { qualityHolster: '3' }, 6],
  ['moderate', 'Quality', {}, 6],
  ['heavier', 'Concealed', {}, 6],
  ['moderate', 'Quality', { qualityHolster: '3' }, 3],
  ['moderate', 'Sheath', { qualityHolster: '3' }, 6],
] as const)(
  'in %s, a draw from a %s holster under %o costs %i',
  (tier, holster, rules, expected) => {
    const table = new Gunfight(
      tier,
      [`Holstered, Weapon Gun (Pistol, Holster ${holster})`, 'Pistol'],
      rules,
    )
    expect(cost(table, { type: 'draw', unit: 0, slot: 0 })).toBe(expected)
  },
)

it.each([
  ['lowest', 'turn'],
  ['low', 'turn'],
  ['moderate', 'turn'],
  ['heavier', 10],
] as const)('in %s, unfolding a stock costs %s', (tier, expected) => {
  const table = facing(tier, 'AK-47, Stock Folded', 80)
  expect(cost(table, { type: 'stock', unit: 0 })).toBe(expected)
  expect(table.plan).toEqual(facing(tier, 'AK-47', 80).plan)
})

it.each([
  [0, 30],
  [1, 31],
])('reloads from %i rounds to %i', (value, full) => {
  const table = facing('low', 'Assault Rifle', 30).do({
    type: 'setGauge',
    unit: 0,
    gauge: 1,
    value,
  })
  expect(loaded(table.do(reload).fight, table.unit(0))).toBe(full)
})

it('changes ammunition with a reload', () => {
  expect(facing('low', 'Assault Rifle', 30).do({ ...reload, ammo: 'premium' }).plan.wound).toBe(18)
})

it('moves 10 yards, out of cover', () => {
  const table = facing('low', 'Pistol', 35)
    .set(0, { cover: 2 })
    .do({ type: 'move', unit: 0, target: 1, away: false })
  expect([distanceBetween(table.fight, table.unit(0), table.unit(1)), table.unit(0).cover]).toEqual(
    [25, 0],
  )
})
