import { expect, it } from 'vitest'
import { perform } from '../../fight/engine'
import { aroundLastAttack, playerAttack } from '../../fight/players/player-view'
import { d100 } from '.'
import { Shootout } from './testing'

const tracker = await d100.tracker()

/** What the players are told after each of these rolls. */
function told(scene: Shootout, ...rolls: number[]) {
  let fight = scene.fight
  fight.disclosure = { enemies: 'numbers', units: {}, revealOnActing: true }
  const past = []
  return rolls.map((roll) => {
    const result = perform(tracker.engine, fight, { type: 'answer', roll })
    fight = result.fight
    past.push(result.step)
    const states = aroundLastAttack(fight, past)?.states()
    return states && playerAttack(tracker, ...states, fight)?.results[0].text
  })
}

const firing = (auto = false) =>
  new Shootout(['Firearms 60, Assault Rifle', 'Strength 90']).declare({ 0: { auto } })

it('says nothing of a hit until its wound is rolled', () => {
  expect(told(firing(), 45, 2)).toEqual([undefined, '−20'])
})

it('calls a miss unharmed at once', () => {
  expect(told(firing(), 99)).toEqual(['unharmed'])
})

it('tells of a burst once, with all its wounds', () => {
  expect(told(firing(true), 45, 2, 3, 1)).toEqual([undefined, undefined, undefined, '−40'])
})
