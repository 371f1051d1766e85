import { expect, it } from 'vitest'
import { perform } from '../../fight/engine'
import { drawAll, playAtRandom } from '../../testing/play'
import { RandomPlayer } from '../../testing/random-player'
import { braveYoungBoys } from '.'

const schemas = await braveYoungBoys.schemas()
const tracker = await braveYoungBoys.tracker()

const READINGS = [
  { die: 'd6', breaking: 'round-end' },
  { armor: 'two-rolls', brackets: '6' },
  { armor: 'successes', d10Target: '4' },
]

function onEnter(flow) {
  if (flow.kind === 'run') return flow.command
  return onEnter(flow.kind === 'choose' ? flow.options[0].next() : flow.next(undefined))
}

it.each(READINGS)('plays to its end on Enter alone under %o', (rules) => {
  let fight = tracker.sample('campaign', 1, rules)
  for (let press = 0; press < 2000 && fight.ended === null; press++)
    fight = perform(tracker.engine, fight, onEnter(tracker.card(fight).ask)).fight
  expect(fight.ended).not.toBeNull()
})

it.each(READINGS)('can be drawn and stored through random play under %o', (rules) => {
  const player = new RandomPlayer(tracker, 1, 25)
  for (const { fight } of playAtRandom(
    tracker,
    tracker.sample('campaign', 1, rules),
    player,
    150,
  )) {
    expect(JSON.stringify(drawAll(tracker, fight).card)).not.toMatch(/undefined|NaN/)
    expect(schemas.fight.safeParse(fight).error).toBeUndefined()
  }
})
