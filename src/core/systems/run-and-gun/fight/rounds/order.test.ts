import { describe, expect, it } from 'vitest'
import { findWinner } from '../../../../fight/victory'
import { CLOSE, INTIMATE, LONG } from '../../bands'
import { game } from '../../game'
import { driven, duel, enemy, gun, party, Scene } from '../../testing'

const ranks = () =>
  new Scene([party('Ana, Rank 9'), party('Bo, Rank 3'), enemy('Foe, Rank 5')]).round()

describe('the order of a round', () => {
  it('goes by the band of the nearest enemy, then by rank', () => {
    const scene = new Scene([
      party('Ana, Rank 5'),
      enemy('Far, Rank 70', { range: LONG }),
      enemy('Mid, Rank 40'),
      enemy('Near, Rank 1', { range: CLOSE }),
      enemy('Ace, Rank 9', { range: CLOSE }),
    ])
    expect(scene.round().order).toEqual(['Ace', 'Ana', 'Near', 'Mid', 'Far'])
  })

  it('holds until the next round when a range changes', () => {
    const scene = ranks().move('closeIn', 'Bo', 'Foe')
    expect(scene.order).toEqual(['Ana', 'Foe', 'Bo'])
    expect(scene.round().order).toEqual(['Foe', 'Bo', 'Ana'])
  })

  it('puts a vehicle’s crew at their driver’s rank', () => {
    const crew = [{ sheet: party('Gus, Rank 1').sheet, seat: 'gunner' as const }]
    const scene = new Scene([
      driven(party('Jeep, Vehicle', { crew }), 'Dee, Rank 9'),
      enemy('Foe, Rank 5'),
    ])
    expect(scene.round().order).toEqual(['Dee', 'Gus', 'Foe'])
  })

  it('gives a squad one turn, and a protected target none', () => {
    expect(
      new Scene([party('Envoy', { protected: true }), enemy('Mook', { count: 8 })]).round().order,
    ).toEqual(['Mook 1'])
  })

  it('lets anyone act out of order, and then comes back', () => {
    const scene = ranks().do({ type: 'actNow', unit: 1 }).do({ type: 'endTurn' })
    expect([
      scene.actor,
      scene.do({ type: 'endTurn' }).actor,
      scene.do({ type: 'endTurn' }).actor,
    ]).toEqual(['Ana', 'Foe', undefined])
  })

  it('keeps the turn where it is when someone is removed or added', () => {
    const scene = ranks()
      .do({ type: 'endTurn' })
      .do({ type: 'remove', units: [0] })
    expect(scene.actor).toBe('Foe')
    expect(scene.do({ type: 'add', forces: [enemy('Late, Rank 30')] }).actor).toBe('Foe')
    expect([scene.do({ type: 'endTurn' }).actor, scene.do({ type: 'endTurn' }).actor]).toEqual([
      'Late',
      'Bo',
    ])
  })

  it('rolls each dodge die afresh every round', () => {
    const scene = duel('Dodge 2+d6', 'Dodge d4', { faces: [4, 6] })
    expect([scene.defence('Ana'), scene.defence('Foe')]).toEqual([8, 4])
    expect([scene.round(1, 2).defence('Ana'), scene.defence('Foe')]).toEqual([4, 1])
  })
})

describe('a tie', () => {
  const tie = () =>
    new Scene([party(`Ana, ${gun()}`), enemy(`Foe, ${gun()}`, { range: INTIMATE })]).round()

  it('lets both fall, and no one wins before the last shot', () => {
    const scene = tie().attack('Ana', 'Foe', 5).land()
    expect(findWinner(game, scene.fight)).toBeNull()
    expect(findWinner(game, scene.attack('Foe', 'Ana', 5).land().fight)).toBe('neither')
  })

  it('ends each effect on its own bearer’s turn', () => {
    const scene = new Scene([party('Ana'), party('Bo'), enemy('Foe')]).round()
    scene.do({ type: 'takeCover', unit: 0 }).do({ type: 'takeCover', unit: 1 }).round()
    scene.do({ type: 'actNow', unit: 1 }).do({ type: 'endTurn' })
    expect([scene.defence('Ana'), scene.defence('Bo')]).toEqual([2, 0])
  })
})
