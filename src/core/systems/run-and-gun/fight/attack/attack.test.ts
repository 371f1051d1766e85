import { describe, expect, it } from 'vitest'
import { CLOSE, INTIMATE, LONG, MEDIUM } from '../../bands'
import { duel, enemy, gun, party, Scene } from '../../testing'

describe('an attack', () => {
  it('rolls a payload die for each point over defence, less armor once', () => {
    const scene = duel(gun(), 'Dodge 2+d4, Armor 5', { faces: [1] }).attack('Ana', 'Foe', 7)
    expect(scene.land(18).hp('Foe')).toBe(87)
    expect(scene.log.map(({ text }) => text)).toContain(
      'Ana’s Handgun at Foe: 7 − 3 = 4 hits → 4d6',
    )
  })

  it('misses on a tie', () => {
    expect(duel(gun(), 'Dodge 5').attack('Ana', 'Foe', 5).land().hp('Foe')).toBe(100)
  })

  it('never heals through armor', () => {
    expect(duel(gun(), 'Armor 9').wound('Foe', 10).attack('Ana', 'Foe', 2).land(3).hp('Foe')).toBe(
      90,
    )
  })

  it.each([
    ['Melee', 'd12+d6'],
    ['Thrown', 'd8+d6'],
  ])('rolls a %s weapon as %s', (type, dice) => {
    const scene = duel(`Gd d8, Bd d12, ${type}, Medium 6/*/6`).attack('Ana', 'Foe', 30)
    expect(scene.warnings[0]).toContain(`${dice} makes`)
    expect(scene.strike.hits).toBe(30)
  })

  it.each([
    ['Handgun', 0],
    ['Medium Melee', 0],
    ['Large Melee', -2],
    ['Long Arm', -2],
    ['Medium Thrown', -2],
    ['Heavy', -5],
    ['Large Crazy', -5],
  ])('gives a %s %i at Intimate, and nothing at Close', (type, penalty) => {
    const bonus = (range: 0 | 1) =>
      duel(`${type}, Close 6/*/6`, '', { range }).attack('Ana', 'Foe', 8).strike.bonus
    expect([bonus(INTIMATE), bonus(CLOSE)]).toEqual([penalty, 0])
  })

  it('takes 2 from a large weapon in a turn with a move, before or after', () => {
    const heavy = () => duel('Heavy, Long 6/*/6')
    expect(heavy().move('closeIn', 'Ana', 'Foe').attack('Ana', 'Foe', 8).strike.bonus).toBe(-2)
    const declared = heavy().attack('Ana', 'Foe', 8, { movesAfter: true })
    expect(declared.strike.bonus).toBe(-2)
    expect(declared.land(6).actor).toBe('Ana')
    expect(
      heavy().attack('Ana', 'Foe', 8).land(8).move('closeIn', 'Ana', 'Foe').warnings[0],
    ).toContain('not declared')
  })

  it('forgets a squad’s declared move even when its first member is dead', () => {
    const scene = new Scene([
      party('Ana, Dodge 20'),
      enemy('Mook, Heavy, Long 4/*/4', { count: 2 }),
    ])
    scene.wound('Mook 1', 1).round().attack('Mook 2', 'Ana', 4, { movesAfter: true }).land().round()
    expect(scene.attack('Mook 2', 'Ana', 4).strike.bonus).toBe(0)
  })

  it('warns out of range, and goes ahead', () => {
    const scene = duel('Handgun, Medium 6/*/6', '', { range: LONG }).attack('Ana', 'Foe', 2)
    expect(scene.warnings).toEqual(['Foe is at Long range, and Handgun reaches Medium.'])
    expect(scene.land(7).hp('Foe')).toBe(93)
  })

  it('uses one ammo a round, however often it fires, and warns when empty', () => {
    const scene = duel('Handgun, Medium 6/*/6, Ammo 1', 'Dodge 20', { range: MEDIUM })
    scene
      .attack('Ana', 'Foe', 2)
      .land()
      .move('retreat', 'Foe', 'Ana')
      .do({ type: 'attackRoll', total: 2 })
      .land()
    expect([scene.unit('Ana').weapons[0]?.ammo, scene.warnings]).toEqual([0, []])
    expect(scene.round().attack('Ana', 'Foe', 2).warnings).toContain('Handgun is empty.')
  })

  it('falls back on d4 / d4 fists, marked as our ruling', () => {
    const scene = duel('', '', { range: INTIMATE }).do({ type: 'attack', unit: 0 }, 4, 4).land(32)
    expect([scene.hp('Foe'), scene.rulings]).toEqual([68, ['improvised']])
  })

  it.each([
    ['attack', 9, 9],
    ['defence', 3, 2],
    ['hits', 7, 7],
    ['dice', 1, 1],
  ] as const)('lets the GM overwrite the %s', (field, value, dice) => {
    expect(
      duel(gun()).attack('Ana', 'Foe', 5).do({ type: 'overwrite', strike: 0, field, value }).strike
        .dice,
    ).toBe(dice)
  })

  it('refuses to land before its dice are rolled', () => {
    expect(() => duel(gun()).attack('Ana', 'Foe', 5).do({ type: 'apply' })).toThrow(
      'still has dice',
    )
  })
})

describe('a squad’s volley', () => {
  const volley = (kind: 'one' | 'spread' | 'concentrate') => {
    const scene = new Scene([
      party('Ana, HP 50, Armor 5'),
      party('Bo, HP 50'),
      enemy('Mook, Handgun, Medium 4/*/4', { count: 2 }),
    ])
    scene
      .round()
      .do({ type: 'attack', unit: 2, targets: [0], volley: kind }, 1, 1, 1, 1)
      .land(7, 8)
    return [scene.hp('Ana'), scene.hp('Bo')]
  }
  it('meets armor for each shot', () => expect(volley('one')).toEqual([45, 50]))
  it('meets armor once when concentrated', () => expect(volley('concentrate')).toEqual([40, 50]))
  it('can spread over the targets in range', () => expect(volley('spread')).toEqual([48, 42]))
})
