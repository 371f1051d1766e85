/**
 * Fights that version 0.1.0 saved part way through, with vehicles, bosses, flyers and open rolls,
 * and what it showed after each further command of random play. The same dice must give the same
 * results today. Never record them again: where a command has changed, translate it here.
 */
import { perform } from '@core/fight/engine'
import { contextFor } from '@core/import/context'
import { readImport } from '@core/import/read'
import { SYSTEMS } from '@core/systems/registry'
import { tempFolder } from '@main/testing/folders'
import { openSaves } from '@main/testing/saves'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { ROOT } from '../support/root'
import { translated } from './old-commands'
import { outcome } from './outcome'

describe.each(SYSTEMS)('what version 0.1.0 saved of $name', async (system) => {
  const recorded = join(ROOT, 'tests', 'fixtures', 'recorded-1', system.id)
  const unpacked = (name: string) => gunzipSync(readFileSync(join(recorded, name))).toString()
  const plays = JSON.parse(unpacked('plays.json.gz'))
  const tracker = await system.tracker()

  function openCopy() {
    const folder = tempFolder()
    cpSync(join(recorded, 'data'), folder, { recursive: true })
    return openSaves(folder)
  }

  it.each(Object.keys(plays))('plays on as it did then: %s', async (id) => {
    let fight = (await (await openCopy()).doc({ kind: 'fights', id })).state
    expect(outcome(tracker, fight)).toEqual(plays[id].paused)
    for (const [number, move] of plays[id].moves.entries()) {
      fight = perform(tracker.engine, fight, translated(move.command, fight)).fight
      const message = `command ${number}: ${JSON.stringify(move.command)}`
      expect(outcome(tracker, fight), message).toEqual(move.outcome)
    }
  })

  it('imports whole, as the same campaign and fights that its folder opens as', async () => {
    const saves = await openCopy()
    const { parcel, problems } = await readImport(
      unpacked('export.rangefinder.gz'),
      await contextFor(system),
    )
    expect(problems).toEqual([])
    const { state } = await saves.doc({ kind: 'campaigns', id: 'recorded' })
    expect(parcel.campaign).toEqual(state)
    expect(state.portraits).toHaveLength(state.party.length)
    expect(parcel.fights.map(({ id }) => id)).toEqual(Object.keys(plays))
    for (const { id, log, ...fight } of parcel.fights) {
      expect(fight).toEqual((await saves.doc({ kind: 'fights', id })).state)
      expect(log).not.toEqual([])
    }
    expect(await saves.questions()).toEqual([])
  })
})
