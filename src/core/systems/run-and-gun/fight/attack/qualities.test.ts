import { describe, expect, it } from 'vitest'
import { CLOSE, INTIMATE, LONG, MEDIUM, type Band } from '../../bands'
import { duel, enemy, gun, party, Scene } from '../../testing'

const defenceAt = (range: Band, letter: string, foe = 'Dodge 3+d6') =>
  duel(gun(letter), foe, { range, faces: [4] }).attack('Ana', 'Foe', 9).strike.defence

function crowd(weapon: string): Scene {
  return new Scene([
    party(`Ana, ${weapon}`),
    enemy('Mook', { count: 8 }),
    enemy('Goon', { count: 2 }),
    enemy('Thug'),
  ]).round()
}
const sprayed = (weapon: string) =>
  crowd(weapon).do({ type: 'attack', unit: 0, total: 5 }).strikes.length

describe('attack qualities', () => {
  it.each([
    [MEDIUM, 2],
    [CLOSE, 1],
  ] as const)('Indirect halves cover 5, after band %i has, to %i', (range, left) => {
    const scene = duel(gun('I'), '', { range }).do({ type: 'takeCover', unit: 1, bonus: 5 })
    expect(scene.attack('Ana', 'Foe', 9).strike.defence).toBe(left)
  })

  it('Homing halves score and die, except at Intimate', () => {
    expect(
      ([INTIMATE, CLOSE, MEDIUM, LONG] as const).map((range) => defenceAt(range, 'H')),
    ).toEqual([7, 3, 3, 3])
  })

  it('Homing leaves cover whole', () => {
    const scene = duel(gun('H'), 'Dodge 4').do({ type: 'takeCover', unit: 1, bonus: 4 })
    expect(scene.attack('Ana', 'Foe', 9).strike.defence).toBe(6)
  })

  it('Melee halves score and die, only at Intimate', () => {
    expect([defenceAt(INTIMATE, 'M'), defenceAt(CLOSE, 'M')]).toEqual([3, 7])
  })

  it('Rapid attacks two of a group', () =>
    expect([sprayed(gun()), sprayed(gun('R'))]).toEqual([1, 2]))

  it('Rapid shares a payload only between targets whose hits match', () => {
    const foes = ['A, Dodge 1', 'B, Dodge 1', 'C, Dodge 3'].map((line) =>
      enemy(`${line}, HP 50`, { group: 'Band' }),
    )
    const scene = new Scene([party(`Ana, Spray Master, ${gun('R')}`), ...foes]).round()
    scene.attack('Ana', ['A', 'B', 'C'], 5).land(20, 7)
    expect([['A', 'B', 'C'].map((name) => scene.hp(name)), scene.warnings]).toEqual([
      [30, 30, 43],
      [],
    ])
  })

  it('Rapid cannot hit one target twice', () => {
    expect(duel(gun('R')).attack('Ana', ['Foe', 'Foe'], 5).strikes).toHaveLength(1)
  })

  it('Surprise takes the die on its first use, and 1 after that', () => {
    const scene = duel(gun('!'), 'Dodge 3+d6', { faces: [4] }).attack('Ana', 'Foe', 2)
    expect(scene.strike.defence).toBe(3)
    expect(scene.land().round(4).attack('Ana', 'Foe', 2).strike.defence).toBe(6)
    expect(scene.rulings).toContain('surprise')
  })
})

describe('payload qualities', () => {
  it('Armor piercing halves armor, rounded down', () => {
    expect(duel(gun('', 'A'), 'Armor 7').attack('Ana', 'Foe', 2).land(10).hp('Foe')).toBe(93)
  })

  it('Tight Blast hits three, in one group', () => {
    expect(sprayed(gun('', 'T'))).toBe(3)
    expect(crowd(gun('', 'T')).attack('Ana', ['Mook 1', 'Goon 1'], 5).warnings[0]).toContain(
      'one group',
    )
  })

  it('Large Blast hits five, in two groups', () => {
    expect(sprayed(gun('', 'L'))).toBe(5)
    expect(crowd(gun('', 'L')).attack('Ana', ['Mook 1', 'Goon 1'], 5).warnings).toEqual([])
    expect(
      crowd(gun('', 'L')).attack('Ana', ['Mook 1', 'Goon 1', 'Thug'], 5).warnings[0],
    ).toContain('two groups')
  })

  it('Rapid and a blast use the larger count', () => expect(sprayed(gun('R', 'T'))).toBe(3))
})
