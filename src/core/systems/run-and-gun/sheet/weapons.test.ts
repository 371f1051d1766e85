import { describe, expect, it } from 'vitest'
import { readWeapon } from './weapon-line'
import { weaponCost } from './weapons'

const cost = (line: string) => weaponCost(readWeapon(line))
/** What a d4 / d4 weapon costs beyond its dice. */
const extra = (type: string, range: string, ammo: string, letter = '') =>
  cost(`${type}, ${range} 4${letter}/*/4, Ammo ${ammo}`) - 28

describe('a weapon’s cost', () => {
  it('is 5 × attack + 2 × payload + size + range + ammo + qualities', () => {
    expect(cost('Long Arm, Medium 8R/*/6A, Ammo 8')).toBe(40 + 12 + 2 + 4 + 2 + 5 + 2)
  })

  it.each(
    Object.entries({
      'Large Crazy': 0,
      Heavy: 1,
      'Medium Crazy': 1,
      'Long Arm': 2,
      Crazy: 2,
      Handgun: 4,
    }),
  )('adds for a %s %i', (type, points) => expect(extra(type, 'Intimate', '1')).toBe(points))

  it.each(Object.entries({ Close: 2, Medium: 4, Long: 8 }))(
    'adds for %s range %i',
    (range, points) => expect(extra('Large Crazy', range, '1')).toBe(points),
  )

  it.each(Object.entries({ 2: 1, 4: 1, 5: 2, 8: 2, 12: 3, 13: 5, infinite: 5 }))(
    'adds for %s ammo %i',
    (ammo, points) => expect(extra('Large Crazy', 'Intimate', ammo)).toBe(points),
  )

  it.each(Object.entries({ I: 2, H: 10, M: 5, R: 5, '!': 5, A: 2, L: 8, D: 8, F: 4, T: 4 }))(
    'adds for quality %s %i',
    (letter, points) => expect(extra('Large Crazy', 'Intimate', '1', letter)).toBe(points),
  )
})
