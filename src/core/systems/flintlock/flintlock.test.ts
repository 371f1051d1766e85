import { expect, it } from 'vitest'
import { Scene } from '../../testing/scene'
import { flintlock } from '.'
import { engine, game, pluckLeft } from './rules'

const duel = () =>
  new Scene(game, engine, ['Eye 2, Dash 1, Musket', 'Pluck 5']).do({ type: 'nextRound' })

it.each([
  [5, 5],
  [6, 2],
])('hits when 2d6 and Eye reach 7 and the range: %i leaves %i Pluck', (roll, left) => {
  const scene = duel().do({ type: 'shoot', unit: 0, target: 1 }, roll)
  expect(pluckLeft(scene.unit(1))).toBe(left)
  expect(scene.unit(0).loaded).toBe(false)
})

it('hits 26 times in 36 when the dice must show 6', async () => {
  const odds = await flintlock.odds()
  expect(odds.ask(odds.example).hitChance).toBeCloseTo(26 / 36)
})
