import { describe, expect, it } from 'vitest'
import { duel, enemy, gun, party, Scene } from '../../testing'

const delayed = () =>
  duel(gun('', 'D'), `Armor 2, ${gun()}`).attack('Ana', 'Foe', 4).do({ type: 'apply' })
const fire = (scene: Scene) => scene.do({ type: 'setOff', entries: [0] })

describe('Delay', () => {
  it('lands at any time in the next round, with its hits fixed', () => {
    const scene = delayed().round().do({ type: 'takeCover', unit: 1, bonus: 5 })
    expect(scene.hp('Foe')).toBe(100)
    expect(fire(scene).land(24).hp('Foe')).toBe(78)
    expect(scene.rulings).toContain('delay')
  })

  it('opens by itself before that round ends', () => {
    const scene = delayed().round().round()
    expect([scene.fight.round, scene.strike.dice]).toEqual([2, 4])
    expect(() => scene.do({ type: 'hold' })).toThrow('must land')
    expect(scene.land(4).fight.round).toBe(3)
  })

  it('lets the GM overwrite its hits', () => {
    expect(
      fire(delayed()).do({ type: 'overwrite', strike: 0, field: 'hits', value: 9 }).strike.dice,
    ).toBe(9)
  })

  it('warns when set off early', () => expect(fire(delayed()).warnings[0]).toContain('not due'))

  it('lapses with its target', () => expect(delayed().wound('Foe', 100).fight.setAside).toEqual([]))

  it('is not lost with a free attack that is then declined', () => {
    const scene = fire(delayed().round().move('retreat', 'Foe', 'Ana'))
      .land(12)
      .do({ type: 'decline' })
    expect(scene.hp('Foe')).toBe(90)
  })

  it('does not join an enemy’s attack', () => {
    const scene = fire(delayed().round().attack('Foe', 'Ana', 2))
    expect(scene.land(12).step).toMatchObject({ concentrated: false, strikes: [{ target: 0 }] })
  })
})

describe('concentrated fire', () => {
  const held = () =>
    new Scene([
      party(`Ana, Accurate strike, ${gun()}`),
      party(`Bo, ${gun('', 'A')}`),
      enemy('Foe, HP 100, Armor 10'),
    ])
      .round()
      .attack('Ana', 'Foe', 2)
      .do({ type: 'hold' })

  it('meets armor once, at the best single attacker’s figure', () => {
    const scene = held().attack('Bo', 'Foe', 3).land(9, 8)
    expect(scene.hp('Foe')).toBe(100 - (17 - 5))
    expect(scene.rulings).toContain('concentrate')
  })

  it('does not join up the rest of a spread volley', () => {
    const foes = [enemy(`Foe, ${gun()}`), enemy(`Mook, ${gun()}`, { count: 4 })]
    const scene = new Scene([party('Ana, HP 50'), party('Bo, HP 50'), ...foes]).round()
    scene
      .attack('Foe', 'Ana', 2)
      .do({ type: 'hold' })
      .attack('Mook 1', 'Ana', 2, { volley: 'spread' })
    expect([scene.step, scene.fight.setAside.length]).toMatchObject([{ concentrated: false }, 1])
  })

  it('lands alone at the round’s end if no one joins', () => {
    expect(held().round().land(12).hp('Foe')).toBe(95)
  })

  it('takes the GM’s damage from any of its strikes', () => {
    const scene = held()
      .attack('Bo', 'Foe', 3)
      .do({ type: 'overwrite', strike: 1, field: 'damage', value: 40 })
    expect(scene.land(9, 8).hp('Foe')).toBe(60)
  })
})
