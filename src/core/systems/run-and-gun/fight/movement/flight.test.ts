import { describe, expect, it } from 'vitest'
import { CLOSE, INTIMATE, LONG, MEDIUM } from '../../bands'
import { duel, enemy, gun, party, Scene } from '../../testing'
import { strikesOn } from './flight'

const DEMON = 'Strafe Length 3, Strike round 2, Melee, Intimate 8/*/6'
const fly = { type: 'fly', unit: 1 } as const

describe('a strafe', () => {
  it('runs as the winged demon’s does: Medium, Intimate and the strike, Medium, the sky', () => {
    const scene = duel('', DEMON)
    expect([scene.range('Ana', 'Foe'), scene.do(fly).range('Ana', 'Foe')]).toEqual([LONG, MEDIUM])
    expect(scene.round().do(fly).range('Ana', 'Foe')).toBe(INTIMATE)
    scene.attack('Foe', 'Ana', 2).land(7).round().do(fly).do({ type: 'decline' })
    expect(scene.log.map(({ text }) => text).slice(-3)).toEqual([
      'Foe pulls out from Party, to Medium range',
      'Ana lets the free attack go',
      'Foe climbs to Long range',
    ])
    expect([scene.range('Ana', 'Foe'), scene.hp('Ana')]).toEqual([LONG, 93])
    expect(scene.warnings.filter((text) => !text.includes('did not act'))).toEqual([])
  })

  it('warns of an attack outside a strike round, and of leaving early', () => {
    const diving = () => duel('', `Strafe Length 3, Strike round 2, ${gun()}`).do(fly)
    expect(diving().attack('Foe', 'Ana', 2).warnings).toEqual([
      'Round 1 of the run is not a strike round.',
    ])
    expect(diving().do({ type: 'climb', unit: 1 }).warnings[0]).toContain('must stay down')
  })

  it('is at Medium to all but its target', () => {
    const scene = new Scene([
      party('Ana'),
      enemy('Foe, Flying, Handgun, Close 6/*/6'),
      party('Bo', { group: 'Rear' }),
    ])
    scene.round().do({ ...fly, group: 0 })
    expect([scene.range('Ana', 'Foe'), scene.range('Bo', 'Foe')]).toEqual([CLOSE, MEDIUM])
  })

  it('can end in a ram', () => {
    const scene = duel('', 'Vehicle, Strafe Length 2, Strike round 2')
      .do(fly)
      .round()
      .do(fly)
      .attack('Foe', 'Ana', 2)
    expect([scene.range('Ana', 'Foe'), scene.strike.weapon]).toEqual([INTIMATE, 'Ram'])
  })
})

describe('a flyer', () => {
  it('can shoot from the sky with a Long weapon, where no one on foot can close in', () => {
    const scene = duel('', `Strafe Length 3, Strike round 2, ${gun()}`)
      .attack('Foe', 'Ana', 2)
      .land(2)
    expect(scene.move('closeIn', 'Ana', 'Foe').warnings).toEqual(['Foe is in the air.'])
  })

  it.each([
    ['hover-every', [2, 3, 4, 5, 6]],
    ['hover-every-other', [2, 4, 6]],
  ] as const)('that does a %s strikes on %j', (pattern, rounds) => {
    expect(
      [1, 2, 3, 4, 5, 6].filter((round) => strikesOn({ pattern, length: 2, strikes: [2] }, round)),
    ).toEqual(rounds)
  })

  it('that hovers stays until it chooses to climb', () => {
    const scene = duel('', `Hover Length 1, Strike round 1 Every, ${gun()}`).do(fly).round().round()
    expect([
      scene.range('Ana', 'Foe'),
      scene.do({ type: 'climb', unit: 1 }).range('Ana', 'Foe'),
    ]).toEqual([MEDIUM, LONG])
  })

  it('fights other flyers as on land, but with no cover', () => {
    const scene = new Scene([
      party('Ana, Flying'),
      enemy('Kite, Flying', { range: CLOSE }),
      enemy('Hawk, Flying'),
    ]).round()
    scene.do({ type: 'takeCover', unit: 1 }).move('closeIn', 'Ana', 'Hawk')
    expect([scene.defence('Kite'), scene.range('Ana', 'Hawk'), scene.range('Ana', 'Kite')]).toEqual(
      [0, CLOSE, MEDIUM],
    )
  })
})

describe('a drop', () => {
  it('by parachute, at Speed 2, hangs at Medium for two rounds and lands on the third', () => {
    const scene = duel('', 'Drop Speed 2', { range: LONG })
    expect([scene.range('Ana', 'Foe'), scene.round().step, scene.round().step?.kind]).toEqual([
      MEDIUM,
      undefined,
      'land',
    ])
    expect(scene.do({ type: 'land', near: 0, band: CLOSE }).range('Ana', 'Foe')).toBe(CLOSE)
  })

  it('by pod, at Speed 0, lands at once', () => {
    expect(duel('').do({ type: 'add', forces: [enemy('Pod, Drop Speed 0')] }).step?.kind).toBe(
      'land',
    )
  })

  it('allows a shot, but warns of a move or of cover', () => {
    const hanging = () => duel('', `Drop Speed 2, ${gun()}`)
    expect(hanging().attack('Foe', 'Ana', 2).warnings).toEqual([])
    expect(hanging().move('closeIn', 'Foe', 'Ana').warnings[0]).toContain('dropping')
    expect(hanging().do({ type: 'takeCover', unit: 1 }).warnings[0]).toContain('dropping')
  })
})
