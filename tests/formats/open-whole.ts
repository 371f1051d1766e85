import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import { FORMAT_VERSION, logLines } from '@core/history/doc'
import type { Doc, Edit } from '@core/history/schema'
import type { RuleSystem } from '@core/definition/system'
import { drawAll } from '@core/testing/play'
import { refKey, type Ref } from '@main/storage/layout'
import { Storage } from '@main/storage/storage'
import { asChanges } from '@main/testing/edits'
import { tempFolder } from '@main/testing/folders'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished } from 'vitest'
import { filesUnder, openSavedFile } from '../support/saved-files'
import { doing, scriptedGm } from '../support/scripted-gm'
import { BINNED, CAMPAIGN, FINISHED, RUNNING } from './make-folder'

/** A document's file with each link replaced by what it stands for, read without storage. */
function asWritten(folder: string, ref: Ref): Doc<object> {
  const parse = (bytes: Buffer) =>
    JSON.parse(bytes.toString(), (_, value) =>
      Array.isArray(value) ? value.flatMap(follow) : value,
    )
  function follow(entry: { $part?: string; from?: number; count: number } | null): unknown[] {
    if (!entry?.$part) return [entry]
    const path = join(folder, 'parts', refKey(ref), `${entry.$part}.json.gz`)
    const { from = 0, count } = entry
    return parse(gunzipSync(readFileSync(path))).slice(from, from + count)
  }
  return parse(readFileSync(join(folder, `${refKey(ref)}.json`)))
}

/** Every name and note in a state, which a change of its shape must keep. */
const namesIn = (state: object) => JSON.stringify(state).match(/"(name|notes)":"[^"]+"/g) ?? []

/** Opens a copy of a folder that `makeFolder` once made, and uses everything in it. */
export async function expectToOpenWhole(original: string, system: RuleSystem) {
  const names = filesUnder(original)
  for (const name of names) await openSavedFile(original, name)
  const json = (name: string) => JSON.parse(readFileSync(join(original, name), 'utf8'))

  const folder = tempFolder()
  cpSync(original, folder, { recursive: true })
  const storage = await Storage.open(folder)
  onTestFinished(() => storage.close())
  const gm = await scriptedGm(system)
  const read = async <State>(ref: Ref) => (await storage.read(ref)).doc as Doc<State>
  const change = async (...edits: Edit[]) =>
    storage.change(RUNNING, { base: (await read(RUNNING)).revision, changes: asChanges(...edits) })

  expect(await storage.listCampaigns()).toMatchObject([{ ...CAMPAIGN, system: system.id }])
  expect((await storage.listFights()).map(({ id }) => id)).toEqual([RUNNING.id, FINISHED.id])
  expect(await storage.listBin()).toMatchObject([BINNED])
  await storage.restoreFromBin(BINNED)

  const refs = [CAMPAIGN, FINISHED, RUNNING, BINNED]
  for (const ref of refs) {
    const written = asWritten(original, ref)
    const pages = names.filter((name) => name.startsWith(`logs/${refKey(ref)}/`)).flatMap(json)
    const doc = await read<object>(ref)
    const log = []
    for (let page = 0; page < doc.logPages; page++) log.push(await storage.readLogPage(ref, page))
    expect([...log.flat(), ...logLines(doc.past)]).toEqual([...pages, ...logLines(written.past)])
    if (written.formatVersion === FORMAT_VERSION) expect(written).toMatchObject(doc)
    else expect(namesIn(doc.state)).toEqual(expect.arrayContaining(namesIn(written.state)))
    if (ref.kind === 'fights') expect(drawAll(gm.tracker, doc.state as Fight).rows).not.toEqual([])
  }

  const { state: campaign } = await read<Campaign>(CAMPAIGN)
  expect(campaign.recaps).toMatchObject([{ id: FINISHED.id }])
  expect(gm.file(campaign, await read(FINISHED), 0), 'it is not filed twice').toEqual([])
  expect(gm.fightIn({ id: CAMPAIGN.id, state: campaign }, 1).units).not.toEqual([])

  const paused = await read<Fight>(RUNNING)
  expect(gm.isMidAttack(paused.state)).toBe(true)
  expect(paused.logPages).toBeGreaterThan(0)
  // A migration clears undo, whose patches belong to the old shape.
  if (asWritten(original, RUNNING).formatVersion === FORMAT_VERSION) {
    await change({ kind: 'undo', count: paused.past.length })
    expect((await read(RUNNING)).state).not.toEqual(paused.state)
    await change({ kind: 'redo' })
    expect((await read(RUNNING)).state).toEqual(paused.state)
    await change({ kind: 'redo' })
  }
  const moves = gm.play((await read<Fight>(RUNNING)).state, 1)
  await change(...doing(Array.from({ length: 20 }, () => moves.next().value.step)))

  for (const ref of refs) {
    const oldest = (await storage.listBackups(ref)).at(-1)
    expect(oldest?.revision).toBe(0)
    await storage.restoreBackup(ref, oldest?.id ?? '')
    expect((await read(ref)).past).toEqual([])
  }
  await storage.lookOver()
  expect(storage.notices.list(), 'nothing had to be mended').toEqual([])
}
