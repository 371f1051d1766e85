import { describe, expect, it } from 'vitest'
import { SeededDice, seedState } from '../dice/dice'
import { perform, ruleContextFor } from '../fight/engine'
import { findWinner } from '../fight/victory'
import { systemById } from '../systems/registry'
import { engine } from '../systems/western/engine'
import { game } from '../systems/western/game'
import { playAtRandom, runOnDraft } from '../testing/play'
import { RandomPlayer } from '../testing/random-player'
import { Scene } from '../testing/scene'
import { Foes, IN_VIEW } from './foes'
import { loadForecaster } from './forecaster'
import { Referee } from './referee'
import { trialDiceState, playTrial } from './trial'

const reloaded = (value) => JSON.parse(JSON.stringify(value))

describe('against a crowd', () => {
  function facing(policy: string) {
    const { fight } = new Scene(game, engine, [
      'Revolver',
      { stats: 'Health 3', count: 99, range: 'long' },
      { stats: 'Health 1', range: 'short' },
    ])
    const foes = new Foes(
      game,
      fight,
      { party: policy, enemy: policy },
      new SeededDice(seedState(1)),
    )
    return { fight, foes, hero: fight.units[0] }
  }

  it('only a few are weighed at once, and never the fallen', () => {
    const { fight, foes, hero } = facing('focus')
    for (const unit of fight.units.slice(1, 80)) unit.damage = 3
    const seen = foes.inView(hero).map(({ id }) => id)
    expect(new Set(seen).size).toBe(IN_VIEW)
    expect(Math.min(...seen)).toBeGreaterThanOrEqual(80)
  })

  it.each(['focus', 'spread'])('%s fire keeps the best target once it has been seen', (policy) => {
    const { foes, hero } = facing(policy)
    const chosen = Array.from(
      { length: 100 },
      () => foes.choose(hero, (foe) => -foe.sheet.health).id,
    )
    expect(chosen).toContain(100)
    expect(new Set(chosen.slice(chosen.indexOf(100)))).toEqual(new Set([100]))
  })

  it('the fight is won only when the last has dropped', () => {
    const { fight } = facing('focus')
    const referee = new Referee(game, fight)
    for (const unit of fight.units.slice(2)) unit.damage = 3
    expect([referee.verdict(), findWinner(game, fight)]).toEqual([undefined, null])
    fight.units[1].damage = 3
    expect(referee.verdict()).toEqual({ type: 'end', winner: 'party' })
  })
})

// Look-ups are kept for a whole fight in a forecast, and made afresh for each command at the table.
describe.each(['d100', 'western', 'tarafore', 'brave-young-boys'])('%s', async (id) => {
  const system = systemById(id)
  const [tracker, forecaster] = [await system.tracker(), await loadForecaster(system)]

  it.each(['focus', 'spread', 'careless'])(
    'replays a crowd’s %s forecast at the table',
    (policy) => {
      const start = tracker.sample('', 1, {})
      const forces = start.units.map(({ sheet, side }) => ({
        sheet,
        side,
        count: 3,
        arrives: side === 'party' ? 'on call' : 1,
      }))
      tracker.engine.run(start, { type: 'add', forces }, ruleContextFor(start))
      const commands = []
      const study = forecaster.study(start, { party: policy, enemy: policy })
      const { fight } = playTrial(forecaster, study, 1, 0, { commands })
      let table = { ...start, generator: trialDiceState(1, 0) }
      for (const command of commands) table = perform(tracker.engine, table, command).fight
      expect(fight.ended).not.toBeNull()
      expect(reloaded({ ...table, generator: [] })).toEqual(reloaded({ ...fight, generator: [] }))
    },
  )

  it.each([1, 2])('rewinds a fight whole from any moment (seed %i)', (seed) => {
    const player = new RandomPlayer(tracker, seed, 25)
    for (const { fight } of playAtRandom(tracker, tracker.sample('', seed, {}), player, 80)) {
      const study = forecaster.study(reloaded(fight), { party: 'focus', enemy: 'spread' })
      playTrial(forecaster, study, seed, 0)
      expect(study.rewind()).toEqual(fight)
    }
  })

  it.each([1, 2, 3])('plays a meddling GM the same on one plain copy (seed %i)', (seed) => {
    const start = tracker.sample('', seed, {})
    const plain = reloaded(start)
    const ctx = ruleContextFor(plain)
    let fight = start
    for (const { command } of playAtRandom(
      tracker,
      start,
      new RandomPlayer(tracker, seed, 25),
      200,
    )) {
      fight = runOnDraft(tracker.engine, fight, command)
      tracker.engine.run(plain, reloaded(command), ctx)
      expect(JSON.stringify({ ...plain, generator: fight.generator })).toBe(JSON.stringify(fight))
    }
  })
})
