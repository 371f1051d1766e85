import type { Campaign } from '@core/campaign/schema'
import fc from 'fast-check'
import { randomBytes } from 'node:crypto'
import { cpSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { rename, renames } from '../testing/edits'
import { tempFolder } from '../testing/folders'
import { CAMPAIGN, copyOfFolder, openSaves, someSaves } from '../testing/saves'
import { Layout } from './layout'
import { Parts } from './parts'

const portrait = (name: string) => ({
  name,
  image: `data:image/webp;base64,${randomBytes(9000).toString('base64')}`,
})

const recap = (id: string): Campaign['recaps'][number] => ({
  ...{ id, stamp: '', name: id, encounter: '', endedAt: 0, winner: 'party', rounds: 1 },
  ...{ columns: [], rows: [], notes: '', carried: [] },
  loot: [randomBytes(9000).toString('base64')],
})

async function grow(saves: Awaited<ReturnType<typeof openSaves>>, count: number, name = 'Old') {
  for (let one = 0; one < count; one++) {
    await saves.edit((draft) => {
      draft.portraits = [...(draft.portraits ?? []), portrait(`${name} ${one}`)]
      draft.recaps.push(recap(`${name} ${one}`))
    })
  }
  await saves.edit((draft) => (draft.name = `After ${name}`))
}

it('gives back any list that it packed, through any run of changes', async () => {
  const change = fc.record({
    at: fc.nat(60),
    removed: fc.nat(2),
    sizes: fc.array(fc.nat(9), { maxLength: 3 }),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 40, maxLength: 40 }), async (changes) => {
      const layout = new Layout(tempFolder())
      const parts = new Parts(layout, CAMPAIGN)
      const list: object[] = []
      let entries: object[] = []
      for (const [id, { at, removed, sizes }] of changes.entries()) {
        list.splice(at, removed, ...sizes.map((size) => ({ id, text: 'x'.repeat(2000 * size) })))
        entries = JSON.parse(JSON.stringify(await parts.pack(list)))
      }
      const read = new Parts(layout, CAMPAIGN).reader()
      expect((await Promise.all(entries.map(read))).flat()).toEqual(list)
    }),
    { seed: 13, numRuns: 5 },
  )
})

describe("a document's own file", () => {
  it('does not grow with portraits and recaps', async () => {
    const saves = await someSaves()
    await grow(saves, 60)
    // They come to 1.4 MB, and as much again in the steps that added them.
    expect(statSync(saves.campaignFile).size).toBeLessThan(10_000)
    const before = await saves.doc(CAMPAIGN)
    await saves.reopen()
    expect(await saves.doc(CAMPAIGN)).toEqual(before)
  })

  it('holds a long note once, however often it was typed in', async () => {
    const saves = await someSaves()
    await saves.edit((draft) => (draft.notes = 'word '.repeat(9000)))
    for (let pause = 0; pause < 60; pause++) await saves.edit((draft) => (draft.notes += ' more'))
    expect(statSync(saves.campaignFile).size).toBeLessThan(45_300 + 10_000)
    const { past } = await saves.doc(CAMPAIGN)
    expect(past.at(-1)).toMatchObject({
      patches: [{ from: 45_295, length: 0, value: ' more' }],
      inverse: [{ from: 45_295, length: 5, value: '' }],
    })
  })

  it('still undoes and redoes all that lies in parts', async () => {
    const saves = await someSaves()
    await saves.play(...renames('Name', 400))
    await saves.reopen()
    await saves.play({ kind: 'undo', count: 400 })
    await saves.reopen()
    expect(await saves.name()).toBe('Ambush')
    await saves.play({ kind: 'redo' })
    expect(await saves.name()).toBe('Name 399')
  })
})

it('has a spare of a part of a campaign that is damaged', async () => {
  const saves = await someSaves()
  await grow(saves, 3)
  const before = await saves.doc(CAMPAIGN)
  const parts = join(saves.folder, 'parts', 'campaigns', 'coast')
  await saves.reopen(() =>
    readdirSync(parts).forEach((name) => writeFileSync(join(parts, name), 'x')),
  )
  expect(await saves.doc(CAMPAIGN)).toEqual(before)
})

describe('a file that arrives before its parts', () => {
  async function halfSynced() {
    const here = await someSaves()
    await grow(here, 2)
    const there = await openSaves(await copyOfFolder(here))
    await grow(there, 2, 'New')
    cpSync(there.campaignFile, here.campaignFile)
    const finish = () =>
      cpSync(join(there.folder, 'parts'), join(here.folder, 'parts'), { recursive: true })
    const recaps = async () => (await here.campaign()).recaps.map(({ id }) => id)
    return { here, there, finish, recaps }
  }

  it('opens without them, says so, and is whole once they come', async () => {
    const { here, there, finish, recaps } = await halfSynced()
    expect(await recaps()).toEqual(['Old 0', 'Old 1'])
    expect(await here.storage.listCampaigns()).toMatchObject([
      { name: 'After New', incomplete: true },
    ])
    expect(await here.questions()).toMatchObject([
      { text: expect.stringContaining('is here without 2 recaps and 2 portraits') },
    ])
    finish()
    expect(await here.questions()).toEqual([])
    expect(await here.doc(CAMPAIGN)).toEqual(await there.doc(CAMPAIGN))
    expect(await here.storage.listCampaigns()).toMatchObject([{ incomplete: false }])
  })

  it('can be edited meanwhile, and loses none of them', async () => {
    const { here, finish, recaps } = await halfSynced()
    await here.edit((draft) => void draft.portraits?.push(portrait('Mine')))
    await here.reopen(finish)
    expect(await recaps()).toEqual(['Old 0', 'Old 1', 'New 0', 'New 1'])
    const { portraits = [] } = await here.campaign()
    expect(portraits.map(({ name }) => name)).toEqual(['Old 0', 'Old 1', 'New 0', 'New 1', 'Mine'])
  })

  it('stops waiting if the GM says so', async () => {
    const { here } = await halfSynced()
    await here.choose('Stop waiting')
    await here.reopen()
    await here.campaign()
    expect(await here.storage.listCampaigns()).toMatchObject([{ incomplete: false }])
    expect(await here.questions()).toEqual([])
  })

  it('plays on, and gets its older log and undo back in their place', async () => {
    const saves = await someSaves()
    await saves.play(...renames('Old', 300))
    const [parts, away] = [join(saves.folder, 'parts'), tempFolder()]
    await saves.reopen(() => {
      cpSync(parts, away, { recursive: true })
      rmSync(parts, { recursive: true })
    })
    await saves.play(rename('New'))
    expect((await saves.doc()).past).toHaveLength(1)
    cpSync(away, parts, { recursive: true })
    const lines = (await saves.doc()).past.map(({ lines }) => lines[0]?.text)
    expect([lines.length, ...lines.slice(-2)]).toEqual([301, 'Old 299', 'New'])
  })
})
