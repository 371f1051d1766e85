import { describe, expect, it } from 'vitest'
import { findWinner } from '../../../../fight/victory'
import { playTrial } from '../../../../forecast/trial'
import { game } from '../../game'
import { enemy, gun, party, Scene } from '../../testing'
import { turnCard } from '../../view/turn-card'
import { runAndGun } from '../..'

const forecaster = await runAndGun.forecaster()

const rescue = (target: string) =>
  new Scene([
    party('Ana, Rank 1, HP 500'),
    party(target, { protected: true }),
    enemy(`Foe, Rank 9, HP 500, ${gun()}`),
  ])

describe('a protected target', () => {
  it('loses the fight by dropping, though the party still stands', () => {
    const scene = rescue('Envoy, HP 5').round().wound('Envoy', 4)
    expect(findWinner(game, scene.fight)).toBeNull()
    expect(turnCard(scene.wound('Envoy', 1).fight).title).toBe('The party is beaten')
  })

  it('loses nothing by getting away', () => {
    const scene = rescue('Envoy, HP 5').round()
    scene.do({ type: 'setState', units: [scene.id('Envoy')], state: 'fled' })
    expect(findWinner(game, scene.fight)).toBeNull()
  })

  it('is lost only when the whole fails, if it has sections', () => {
    const scene = rescue('Barge, Fails with Core\nSection Arm, HP 10\nSection Core, HP 10').round()
    expect(findWinner(game, scene.wound('Arm', 10).fight)).toBeNull()
    expect(findWinner(game, scene.wound('Core', 10).fight)).toBe('enemy')
  })

  it('ends a forecast’s trial as a loss', () => {
    const { fight } = rescue('Envoy, HP 1')
    const study = forecaster.study(fight, { party: 'focus', enemy: 'focus' })
    const trial = playTrial(forecaster, study, 1, 0)
    expect(trial.fight.ended).toBe('enemy')
    expect(trial.fight.units.map(({ state }) => state)).toEqual(['up', 'down', 'up'])
  })
})
