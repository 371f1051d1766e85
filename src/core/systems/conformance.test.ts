import { describe, expect, it } from 'vitest'
import { perform } from '../fight/engine'
import { applyChange, newDoc } from '../history/doc'
import { stepsToUndo } from '../history/undo'
import { drawAll, playAtRandom } from '../testing/play'
import { RandomPlayer } from '../testing/random-player'
import { TESTED_SYSTEMS } from '../testing/systems'

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 6) }, (_, seed) => seed + 1)
const reloaded = (value) => JSON.parse(JSON.stringify(value))

describe.each(TESTED_SYSTEMS)('$name', async (system) => {
  const tracker = await system.tracker()
  const schemas = await system.schemas()
  const play = (seed, start, tries) =>
    playAtRandom(tracker, start, new RandomPlayer(tracker, seed, seed % 2 ? 25 : 5), tries)

  it('starts its sample fight at round 1', () => {
    const { fight } = perform(tracker.engine, tracker.sample('campaign', 1, {}), tracker.nextRound)
    expect(fight.round).toBe(1)
  })

  it.each(SEEDS)(
    'plays the same when saved and reloaded after each command, and undoes to its start (seed %i)',
    (seed) => {
      const start = tracker.sample('campaign', seed, {})
      const untouched = reloaded(start)
      let stored = reloaded(newDoc('fight', start))
      let last = start
      for (const { command, fight } of play(seed, start, 150)) {
        const { step } = perform(tracker.engine, stored.state, command)
        // Storage has only the patches, as they are after the trip through JSON.
        stored = applyChange(stored, {
          id: 'change',
          edit: { kind: 'do', step: reloaded(step) },
        }).doc
        stored.state = reloaded(stored.state)
        expect(JSON.stringify(stored.state)).toBe(JSON.stringify(fight))
        schemas.fight.parse(stored.state)
        last = fight
      }
      expect(stored.past.length).toBeGreaterThan(0)

      while (stored.past.length > 0) {
        stored = applyChange(stored, {
          id: 'undo',
          edit: { kind: 'undo', count: stepsToUndo(stored.past).length },
        }).doc
      }
      expect(stored.state).toEqual(untouched)
      expect(reloaded(start)).toEqual(untouched)
      while (stored.future.length > 0)
        stored = applyChange(stored, { id: 'redo', edit: { kind: 'redo' } }).doc
      expect(stored.state).toEqual(reloaded(last))
    },
  )

  it.each(SEEDS)(
    'can always be drawn, with everyone listed once, no key doubled and every ruling known (seed %i)',
    (seed) => {
      for (const { fight, step } of play(seed + 100, tracker.sample('campaign', seed, {}), 200)) {
        const { refs, rows, menu, card } = drawAll(tracker, fight)
        const present = fight.units
          .filter(({ presence }) => presence !== 'removed')
          .map(({ id }) => id)
        expect(refs.flatMap(({ units }) => units).sort((a, b) => a - b)).toEqual(present)
        expect(new Set(refs.map(({ key }) => key)).size).toBe(refs.length)

        const keys = menu.flatMap(({ key }) => key ?? [])
        expect(keys).toEqual([...new Set(keys)].filter((key) => key in tracker.keys))
        const shown = JSON.stringify([rows, card, menu])
        expect(shown).not.toMatch(/undefined|NaN|\[object/)

        const marked = [...shown.matchAll(/"ruling":"(.*?)"/g)].map(([, id]) => id)
        const cited = [...marked, ...step.lines.flatMap(({ rulings = [] }) => rulings)]
        expect(cited.filter((id) => !(id in tracker.rulings))).toEqual([])
      }
    },
  )
})
