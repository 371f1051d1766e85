/** Storage refuses a fight that fails `references`, so no fight that the app can make may fail. */
import { newDoc } from '@core/history/doc'
import { migrate } from '@core/history/migrations'
import { undone } from '@core/history/patches'
import { campaignParcel, exportText } from '@core/import/export'
import { contextFor } from '@core/import/context'
import { readImport } from '@core/import/read'
import { SYSTEMS } from '@core/systems/registry'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { ROOT } from '../support/root'
import { filesUnder } from '../support/saved-files'
import { copyOf, seeds, toRollTable } from './played'

const upgraded = (fight: object) =>
  migrate({ ...newDoc('', fight), formatVersion: 1 }, 'fights').doc.state

describe.each(SYSTEMS)('$name', async (system) => {
  const { states } = await toRollTable(system)
  const context = await contextFor(system)
  const { references } = context.schemas
  const folder = join(ROOT, 'tests', 'fixtures', 'format-1', system.id)
  const stored = (kind: string) =>
    filesUnder(folder)
      .filter((name) => new RegExp(`^(backups/)?${kind}/.*\\.json`).test(name))
      .map((name) => {
        const bytes = readFileSync(join(folder, name))
        return JSON.parse(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes))
      })

  it.each(seeds(6))('finds no fault in any state of random play (seed %i)', (seed) => {
    for (const fight of states(seed, 250)) expect(references(fight)).toBeUndefined()
  })

  it('finds no fault in a fight of format 1, its backups, or any state that undo leads to', () => {
    const docs = stored('fights')
    expect(docs).toHaveLength(8)
    for (const { state, past } of docs) {
      let fight = state
      expect(references(upgraded(fight))).toBeUndefined()
      for (const step of past.toReversed()) {
        fight = undone(fight, [step])
        expect(references(upgraded(fight))).toBeUndefined()
      }
    }
  })

  it('leaves out only a fight of format 1 that is too damaged to upgrade', async () => {
    const [[{ state: campaign }], [{ state: fight }]] = [stored('campaigns'), stored('fights')]
    const fights = [{ ...fight, groups: null }, fight]
    const file = { format: 'rangefinder', formatVersion: 1, holds: 'campaign', campaign, fights }
    const { problems, parcel } = await readImport(JSON.stringify(file), context)
    expect(problems).toMatchObject([{ message: expect.stringMatching(/^Fight 1, .* left out/) }])
    expect(parcel?.fights).toHaveLength(1)
  })

  it('imports an export of format 1 without a problem', async () => {
    const fights = stored('fights').map(({ state }, index) => ({ ...state, id: `${index}` }))
    for (const { state } of stored('campaigns')) {
      const file = { ...JSON.parse(exportText(campaignParcel(state, fights))), formatVersion: 1 }
      const { problems, parcel } = await readImport(JSON.stringify(copyOf(file)), context)
      expect(problems).toEqual([])
      expect(parcel?.fights).toHaveLength(fights.length)
    }
  })
})
