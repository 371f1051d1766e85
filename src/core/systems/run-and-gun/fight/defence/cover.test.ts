import { describe, expect, it } from 'vitest'
import { BANDS } from '../../bands'
import { duel, enemy, gun, party, Scene } from '../../testing'

describe('taking cover', () => {
  it('gives +2 for the whole turn, until the next one starts', () => {
    const scene = duel('').do({ type: 'takeCover', unit: 0 })
    expect([scene.actor, scene.defence('Ana'), scene.round().defence('Ana')]).toEqual(['Foe', 2, 2])
    expect(scene.attack('Ana', 'Foe', 2).defence('Ana')).toBe(0)
  })

  it('is nothing at Intimate, half at Close and whole beyond', () => {
    const defences = BANDS.map(
      (range) =>
        duel(gun(), '', { range })
          .do({ type: 'takeCover', unit: 1, bonus: 5 })
          .attack('Ana', 'Foe', 9).strike.defence,
    )
    expect(defences).toEqual([0, 2, 5, 5])
  })

  it.each([
    ['', 0],
    ['Door (+4 cover), Lid (+1 cover)', 4],
  ])('in the open with “%s” gives %i', (gear, cover) => {
    const scene = duel(gear).do({ type: 'setTerrain', group: 0, name: 'Sand', cover: 0 })
    expect(scene.do({ type: 'takeCover', unit: 0 }).defence('Ana')).toBe(cover)
  })

  it('warns above +5, and allows it', () => {
    const scene = duel('').do({ type: 'takeCover', unit: 0, bonus: 6 })
    expect([scene.defence('Ana'), scene.warnings.length]).toEqual([6, 1])
  })
})

describe('cover fire', () => {
  const covered = () =>
    new Scene([
      party(`Ana, Rank 9, FP 2, ${gun()}, Ammo 4`),
      party(`Bo, Rank 5, ${gun()}`),
      party('Cy'),
      enemy('Foe'),
    ])
      .round()
      .do({ type: 'coverFire', unit: 0, ally: 2 }, 7)

  it('adds one Gd roll, for an attack and a round of ammo', () => {
    const scene = covered()
    expect([scene.defence('Cy'), scene.actor, scene.unit('Ana').weapons[0]?.ammo]).toEqual([
      7,
      'Bo',
      3,
    ])
  })

  it('stacks, and each part ends as its giver’s next turn starts', () => {
    const scene = covered().do({ type: 'coverFire', unit: 1, ally: 2 }, 3).round()
    expect([scene.defence('Cy'), scene.do({ type: 'endTurn' }).defence('Cy')]).toEqual([10, 3])
  })

  it('ends even if its giver is gone', () => {
    expect(
      covered()
        .do({ type: 'remove', units: [0] })
        .round()
        .round()
        .defence('Cy'),
    ).toBe(0)
  })

  it('takes as many of the giver’s own FP as they like', () => {
    const raise = { type: 'friendPoint', unit: 0, roll: 'cover-fire', ally: 2 } as const
    const scene = covered().do(raise).do(raise)
    expect([scene.defence('Cy'), scene.unit('Ana').fp, scene.warnings]).toEqual([9, 0, []])
  })
})
