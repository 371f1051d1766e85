import { describe, expect, it } from 'vitest'
import { duel, enemy, gun, party, Scene } from '../../testing'

const alight = (foe = '') => duel(gun('', 'F'), foe).attack('Ana', 'Foe', 7).land(10)

describe('Fire', () => {
  it('burns down by halves: 7 dice, then 3, then 1, then none', () => {
    const scene = alight().round().land(18).round().land(6).round()
    expect([scene.hp('Foe'), scene.step]).toEqual([66, undefined])
  })

  it('catches only if damage got through', () =>
    expect(alight('Armor 10').unit('Foe').fire).toBeNull())

  it('keeps the larger of two fires', () => {
    const scene = alight().attack('Ana', 'Foe', 4).land(4)
    expect(scene.unit('Foe').fire?.dice).toBe(3)
    expect(scene.attack('Ana', 'Foe', 10).land(10).unit('Foe').fire?.dice).toBe(5)
  })

  it('takes the victim’s whole turn to put out', () => {
    const scene = alight().do({ type: 'putOut', unit: 1, target: 1 })
    expect(scene.unit('Foe')).toMatchObject({ fire: null, movedIn: 1, attackedIn: 1 })
  })

  const pair = () =>
    new Scene([party('Ana, HP 50'), party('Bo, HP 50, Dodge 3'), enemy(`Foe, ${gun('R', 'F')}`)])
      .round()
      .attack('Foe', ['Ana', 'Bo'], 8)
      .land(8, 5)

  it('takes only an ally’s attack to put out', () => {
    const scene = pair().do({ type: 'putOut', unit: 1, target: 0 })
    expect([scene.unit('Ana').fire, scene.unit('Bo').movedIn, scene.unit('Bo').attackedIn]).toEqual(
      [null, 0, 1],
    )
  })

  it('is counted for each target on its own', () => {
    expect(
      pair()
        .round()
        .strikes.map(({ dice }) => dice),
    ).toEqual([4, 2])
  })
})
