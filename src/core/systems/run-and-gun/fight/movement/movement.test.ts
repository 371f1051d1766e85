import { describe, expect, it } from 'vitest'
import { findWinner } from '../../../../fight/victory'
import { CLOSE, INTIMATE, LONG, MEDIUM } from '../../bands'
import { game } from '../../game'
import { duel, enemy, gun, party, Scene } from '../../testing'

const pair = () =>
  new Scene([
    party('Ana'),
    party('Bo'),
    enemy(`Foe, ${gun()}`),
    enemy('Far', { range: LONG }),
  ]).round()

describe('closing in', () => {
  it('halves Dodge until the end of the next round’s turn', () => {
    const scene = duel('Dodge 5').move('closeIn', 'Ana', 'Foe')
    expect([scene.range('Ana', 'Foe'), scene.defence('Ana'), scene.round().defence('Ana')]).toEqual(
      [CLOSE, 2, 2],
    )
    expect(scene.do({ type: 'endTurn' }).defence('Ana')).toBe(5)
  })

  it('splits a lone mover off with their other ranges, until an ally follows', () => {
    const scene = pair().move('closeIn', 'Ana', 'Foe')
    expect([
      scene.range('Ana', 'Foe'),
      scene.range('Ana', 'Far'),
      scene.range('Bo', 'Foe'),
    ]).toEqual([CLOSE, LONG, MEDIUM])
    expect(scene.move('closeIn', 'Bo', 'Foe').group('Bo')).toBe(scene.group('Ana'))
  })

  it('on a second group is a retreat from the first, to Medium', () => {
    const scene = new Scene([
      party('Ana, HP 50'),
      enemy('Near', { range: INTIMATE }),
      enemy('Next'),
    ]).round()
    scene.move('closeIn', 'Ana', 'Next').do({ type: 'attackRoll' }, 1, 1).land(5)
    expect([scene.hp('Ana'), scene.range('Ana', 'Near'), scene.range('Ana', 'Next')]).toEqual([
      45,
      MEDIUM,
      CLOSE,
    ])
  })

  it('leaves behind the cover of an ally who comes along', () => {
    const scene = pair().do({ type: 'takeCover', unit: 1 }).round()
    expect(scene.do({ type: 'closeIn', unit: 0, group: 1, along: [1] }).defence('Bo')).toBe(0)
  })

  it('warns of a second move', () => {
    expect(pair().move('closeIn', 'Ana', 'Foe').move('closeIn', 'Ana', 'Foe').warnings).toEqual([
      'Ana has already moved this round.',
    ])
  })
})

describe('retreating', () => {
  it('draws a free attack at the starting range, which costs no action', () => {
    const scene = duel('', 'Long Arm, Medium 6/*/6', { range: INTIMATE }).move(
      'retreat',
      'Ana',
      'Foe',
    )
    expect(scene.do({ type: 'attackRoll', total: 5 }).strike.hits).toBe(3)
    expect([scene.land(3).range('Ana', 'Foe'), scene.unit('Foe').attackedIn]).toEqual([CLOSE, 0])
    expect(scene.rulings).toContain('freeAttack')
  })

  it('draws it from a random member with a weapon in range', () => {
    const foes = ['Fists', `One, ${gun()}`, `Two, ${gun()}`].map((line) =>
      enemy(line, { group: 'Band' }),
    )
    expect(
      new Scene([party('Ana'), ...foes]).round().move('retreat', 'Ana', 'One', 2).strike.attacker,
    ).toBe(3)
  })

  it('as a whole group draws only one', () => {
    const scene = pair()
      .do({ type: 'retreat', unit: 0, group: 1, along: [1] })
      .do({ type: 'decline' })
    expect([scene.step, scene.range('Ana', 'Foe'), scene.range('Bo', 'Foe')]).toEqual([
      undefined,
      LONG,
      LONG,
    ])
  })

  it('with one mook of an allied squad takes the whole squad along', () => {
    const band = { group: 'Band' }
    const forces = [party('Ana', band), party('Bo', band), party('Guard', { ...band, count: 3 })]
    const scene = new Scene([...forces, enemy('Foe')]).round()
    const along = [scene.id('Guard 2')]
    scene.do({ type: 'retreat', unit: scene.id('Ana'), group: scene.group('Foe'), along })
    const guards = ['Guard 1', 'Guard 2', 'Guard 3']
    expect(guards.map((guard) => scene.group(guard))).toEqual(Array(3).fill(scene.group('Ana')))
    expect(guards.map((guard) => scene.unit(guard).movedIn)).toEqual([1, 1, 1])
    expect([scene.range('Guard 1', 'Foe'), scene.range('Bo', 'Foe')]).toEqual([LONG, MEDIUM])
  })

  it('gets nowhere if the free attack drops the mover', () => {
    const scene = pair().move('retreat', 'Ana', 'Foe').do({ type: 'attackRoll', total: 2 }).land()
    expect([scene.unit('Ana').state, scene.range('Ana', 'Foe')]).toEqual(['down', MEDIUM])
  })

  it('from Long flees the fight', () => {
    const scene = duel('', '', { range: LONG }).move('retreat', 'Foe', 'Ana')
    expect([scene.unit('Foe').state, findWinner(game, scene.fight), scene.warnings]).toEqual([
      'fled',
      'party',
      [],
    ])
  })

  it('warns of fleeing with another enemy near', () => {
    expect(pair().move('retreat', 'Ana', 'Far').warnings).toEqual([
      'Foe is still nearer than Long range.',
    ])
  })
})
