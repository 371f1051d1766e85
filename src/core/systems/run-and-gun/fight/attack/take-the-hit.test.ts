import { describe, expect, it } from 'vitest'
import { driven, enemy, gun, party, Scene } from '../../testing'
import type { Force } from '../spawn'

const guard = { type: 'takeTheHit', unit: 1, target: 0 } as const
const raise = { type: 'friendPoint', unit: 1, roll: 'guard', index: 1 } as const
const dice = (scene: Scene) => scene.strikes.map((strike) => strike.dice)

function shot(total: number, ana: Partial<Force> = {}): Scene {
  return new Scene([
    party('Ana, HP 50', ana),
    party('Bo, HP 50, FP 1, Armor 4, Dodge 2+d6'),
    enemy(`Foe, ${gun()}`),
  ])
    .round(1)
    .attack('Foe', 'Ana', total)
}

describe('taking the hit', () => {
  it('takes score + a fresh die of the payload, against the protector’s own armor', () => {
    const scene = shot(9).do(guard, 4)
    expect(dice(scene)).toEqual([3, 6])
    expect([scene.land(10, 20).hp('Ana'), scene.hp('Bo')]).toEqual([40, 34])
  })

  it('takes no more dice than there are', () => expect(dice(shot(3).do(guard, 6))).toEqual([0, 3]))

  it('can come after the payload, which is then rolled again', () => {
    expect(shot(9).do({ type: 'payload' }, 30).do(guard, 1).strike).toMatchObject({
      dice: 6,
      payload: null,
    })
  })

  it('warns from another group', () => {
    expect(shot(9, { group: 'Scouts' }).do(guard, 1).warnings).toEqual([
      'Bo is not in the same group as Ana.',
    ])
  })

  it('warns of an FP spent for a protected target', () => {
    expect(shot(9, { protected: true }).do(guard, 1).do(raise).warnings[0]).toContain(
      'protected targets',
    )
  })

  it('uses a Crappy vehicle’s whole Drive, and the hull takes the dice', () => {
    const scene = new Scene([
      party('Ana'),
      driven(party('Van, Crappy, HP 90'), 'Dee, Drive 6'),
      enemy(`Foe, ${gun()}`),
    ])
    scene
      .round()
      .attack('Foe', 'Ana', 9)
      .do({ ...guard, unit: scene.id('Dee') })
    expect(scene.strikes[1]).toMatchObject({ target: scene.id('Van'), dice: 6 })
  })

  it('draws on all of a concentrated volley, also for an FP', () => {
    const scene = new Scene([
      party('Ana, HP 50'),
      party('Bo, HP 50, FP 1, Dodge 4'),
      enemy(`Mook, ${gun()}`, { count: 3 }),
    ])
    scene
      .round()
      .do({ type: 'attack', unit: 2, targets: [0], volley: 'concentrate' }, 1, 1, 1, 1, 1, 1)
      .do(guard)
    expect(dice(scene)).toEqual([0, 0, 2, 2, 2])
    expect(dice(scene.do({ ...raise, index: 3 }))).toEqual([0, 0, 1, 2, 2, 1])
  })
})
