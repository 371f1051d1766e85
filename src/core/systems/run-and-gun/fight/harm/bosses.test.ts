import { describe, expect, it } from 'vitest'
import { findWinner } from '../../../../fight/victory'
import { CLOSE } from '../../bands'
import { game } from '../../game'
import { enemy, gun, party, Scene } from '../../testing'

const SECTIONS = 'Rank 9, Drive 6, HP 10, Section Head, Section Arm, Tiny, Section Leg'
const boss = (fails: string) =>
  new Scene([
    party(`Ana, ${gun('', 'T')}`),
    enemy(`Titan, Fails with ${fails}, ${SECTIONS}`),
  ]).round()
const fallen = (scene: Scene) => findWinner(game, scene.fight) === 'party'

describe('a boss', () => {
  it('gives each section a turn and a Bulk, Massive unless it says otherwise', () => {
    const scene = boss('all')
    expect([scene.order, scene.defence('Head'), scene.defence('Arm')]).toEqual([
      ['Head', 'Arm', 'Leg', 'Ana'],
      1,
      6,
    ])
  })

  it('fails with its core, and earns one pick-up', () => {
    const scene = boss('Head').wound('Leg', 500)
    expect([fallen(scene), scene.hp('Head'), scene.fight.pickUps.length]).toEqual([false, 10, 0])
    expect([fallen(scene.wound('Head', 10)), scene.fight.pickUps.length]).toEqual([true, 1])
  })

  it('fails with any two', () => {
    const scene = boss('any 2').wound('Head', 10)
    expect([fallen(scene), fallen(scene.wound('Leg', 10))]).toEqual([false, true])
  })

  it('fails with all', () => {
    const scene = boss('all').wound('Head', 10).wound('Leg', 10)
    expect([fallen(scene), fallen(scene.wound('Arm', 10))]).toEqual([false, true])
  })

  it('moves as one, once a round', () => {
    const scene = boss('all').move('closeIn', 'Head', 'Ana')
    expect([scene.range('Ana', 'Leg'), scene.defence('Arm')]).toEqual([CLOSE, 3])
    expect(scene.move('closeIn', 'Arm', 'Ana').warnings[0]).toContain('moves as one')
  })

  it('counts each section as a group against a blast', () => {
    expect(boss('all').attack('Ana', ['Head', 'Arm'], 9).warnings[0]).toContain('one group')
  })

  it('never shares a section’s name with a second boss', () => {
    const scene = boss('Head').do({
      type: 'add',
      forces: [enemy(`Titan, Fails with Head, ${SECTIONS}`)],
    })
    expect([scene.wound('Head 2', 10).hp('Arm 2'), scene.hp('Arm')]).toEqual([0, 10])
  })
})
