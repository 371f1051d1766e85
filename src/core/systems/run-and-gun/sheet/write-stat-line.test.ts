import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { BANDS } from '../bands'
import { LEVEL_NAMES } from './levels'
import { newCharacter } from './profiles'
import { readStatLine } from './testing'
import type { Boss, Character, Failure, Item, Profile, Vehicle, Weapon } from './schema'
import { TALENTS } from './talents'
import { BULK_IDS, MOBILITY_IDS, SURVIVABILITY_IDS } from './vehicles'
import { DIE_SIZES, QUALITY_IDS, SIZES, WEAPON_TYPE_IDS } from './weapon-traits'
import { statLineText } from './write-stat-line'

const oneOf = <const T>(values: readonly T[]) => fc.constantFrom(...values)
const few = <T>(arbitrary: fc.Arbitrary<T>, minLength = 0) =>
  fc.array(arbitrary, { minLength, maxLength: 3 })
const name = oneOf([
  'Mk 2',
  'Bärbel’s Toy',
  'Old (rusty) Thing',
  '雷',
  'Big Gun',
  'Smith, Jr.',
  'Sturm: 44',
  '6" "Gun"',
  'HP 9 Vest',
  'Hardy and Co',
  'Armor polish',
  'Hardy 2',
  'Rookie',
])
const die = oneOf(DIE_SIZES)
const count = fc.nat(200)
const round = fc.integer({ min: 1, max: 9 })

const weapon: fc.Arbitrary<Weapon> = fc.record({
  kind: oneOf(['weapon']),
  name,
  type: oneOf(WEAPON_TYPE_IDS),
  size: oneOf(SIZES),
  range: oneOf(BANDS),
  attackDie: die,
  payloadDie: die,
  qualities: fc.subarray([...QUALITY_IDS]),
  ammo: fc.oneof(count, oneOf(['infinite'])),
})

const anyItem = { kind: oneOf(['item']), name }
const item: fc.Arbitrary<Item> = fc.oneof(
  fc.record({ ...anyItem, use: oneOf(['armor', 'shield']), bonus: count }),
  fc.record({
    ...anyItem,
    use: oneOf(['healing']),
    heals: oneOf(['d6', '2d8+3', '10', '(d4+1)x2']),
  }),
  fc.record({ ...anyItem, use: oneOf(['ammo']), rounds: fc.option(count) }),
  fc.record({ ...anyItem, use: oneOf(['other']) }),
)

const aloft = {
  flight: fc.option(
    fc.record({
      pattern: oneOf(['strafe', 'hover-every', 'hover-every-other']),
      length: round,
      strikes: few(round, 1),
    }),
  ),
  dropSpeed: fc.option(count),
}

const sheet = {
  name,
  level: oneOf(LEVEL_NAMES),
  listed: fc.record(
    {
      rank: count,
      gd: die,
      bd: die,
      dodge: count,
      dodgeDie: die,
      drive: count,
      driveDie: die,
      armor: count,
      hp: round,
      bp: count,
      fp: count,
    },
    { requiredKeys: [] },
  ),
  talents: few(
    fc.record({
      name: oneOf(TALENTS.map((talent) => talent.name)),
      rank: round,
      choice: oneOf(['', 'Long Arm']),
      granted: fc.boolean(),
    }),
  ),
  weapons: few(weapon),
  items: few(item),
  ...aloft,
}

const character: fc.Arbitrary<Character> = fc.record({ ...sheet, kind: oneOf(['character']) })
const vehicle: fc.Arbitrary<Vehicle> = fc.record({
  ...sheet,
  kind: oneOf(['vehicle']),
  chassis: fc.record({
    mobility: oneOf(MOBILITY_IDS),
    bulk: oneOf(BULK_IDS),
    survivability: oneOf(SURVIVABILITY_IDS),
    open: fc.boolean(),
  }),
})
const boss: fc.Arbitrary<Boss> = fc.record({
  ...aloft,
  name,
  kind: oneOf(['boss']),
  sections: few(vehicle, 2).map((all) =>
    all.map((one, index) => ({ ...one, name: `Part ${index}`, flight: null, dropSpeed: null })),
  ),
  fails: oneOf<Failure>([{ when: 'all' }, { when: 'any', count: 2 }, { when: 'core', section: 1 }]),
})

const reread = (profile: Profile) => readStatLine(statLineText(profile), { name: profile.name })

describe('a written stat line', () => {
  it('reads back as the same profile', () => {
    fc.assert(
      fc.property(fc.oneof(character, vehicle, boss), (profile) => {
        expect(reread(profile)).toEqual({ profile, unknown: [] })
      }),
      { seed: 1, numRuns: 400 },
    )
  })

  it('keeps a die that is listed as none against a talent', () => {
    const text = 'Dodge 2, Dodge die none, Great Dodger'
    expect(statLineText(readStatLine(text).profile)).toBe(text)
  })

  it('is not cut in two by the marks in a name', () => {
    const items: Item[] = [{ kind: 'item', name: 'Vest, HP 9; red', use: 'armor', bonus: 2 }]
    expect(reread({ ...newCharacter('Ana'), items }).profile).toMatchObject({
      items: [{ name: 'Vest, HP 9; red', bonus: 2 }],
    })
  })
})
