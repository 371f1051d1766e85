import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { asChanges, rename, renames, UNTIL_FIRST_PAGE } from '../testing/edits'
import { aFight } from '../testing/fixtures'
import { FIGHT, someSaves } from '../testing/saves'
import { Storage } from './storage'

describe('a change', () => {
  it('is on disk when it is answered', async () => {
    const saves = await someSaves()
    expect(await saves.play(rename('Bridge'))).toBe(1)
    const file = JSON.parse(readFileSync(saves.fightFile, 'utf8'))
    expect(file).toMatchObject({ revision: 1, state: { name: 'Bridge' } })
  })

  it('keeps undo and redo over a restart', async () => {
    const saves = await someSaves()
    const undo = { kind: 'undo', count: 1 } as const
    await saves.play(rename('“A”,\n😀'), rename('B', '“A”,\n😀'), rename('C', 'B'), undo, undo)
    const before = await saves.doc()
    await saves.reopen()
    expect(await saves.doc()).toEqual(before)
    await saves.play({ kind: 'redo' })
    expect(await saves.name()).toBe('B')
  })

  it('is applied once when its batch is resent, whole or with more', async () => {
    const saves = await someSaves()
    const changes = asChanges(...renames('Name', 3))
    await saves.storage.change(FIGHT, { base: 0, changes: changes.slice(0, 2) })
    await saves.reopen()
    expect(await saves.storage.change(FIGHT, { base: 0, changes: changes.slice(0, 2) })).toBe(2)
    expect(await saves.storage.change(FIGHT, { base: 0, changes })).toBe(3)
    expect((await saves.doc()).past).toHaveLength(3)
  })

  it.each([
    ['an older revision', { base: 0 }],
    ['a later revision', { base: 5 }],
    ['another history of the same length', { base: 1, after: 'other' }],
  ])('is refused when it builds on %s', async (_, base) => {
    const saves = await someSaves()
    await saves.play(rename('First'))
    const stale = saves.storage.change(FIGHT, { ...base, changes: asChanges(rename('Second')) })
    await expect(stale).rejects.toMatchObject({ problem: 'conflict' })
    expect(await saves.name()).toBe('First')
  })

  it.each([
    ['breaks the schema', rename(7), /not valid \(name/],
    ['has nothing to redo', { kind: 'redo' } as const, /nothing to redo/],
  ])('is refused with its whole batch when it %s', async (_, edit, message) => {
    const saves = await someSaves()
    await expect(saves.play(rename('Fine'), edit)).rejects.toThrow(message)
    expect((await saves.doc()).revision).toBe(0)
  })

  it('moves old log to pages, so that the file stops growing', async () => {
    const saves = await someSaves()
    await saves.play(...renames('Line', UNTIL_FIRST_PAGE + 100))
    await saves.reopen()
    expect((await saves.doc()).past).toHaveLength(500)
    expect((await saves.storage.readLogPage(FIGHT, 0))[0]?.text).toBe('Line 0')
    expect((await saves.storage.readLogPage(FIGHT, 1))[99]?.text).toBe('Line 199')
    await expect(saves.storage.readLogPage(FIGHT, 2)).rejects.toThrow('no page 2')
  })
})

describe('creating', () => {
  it('twice leaves the first as it is', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    await saves.storage.create(FIGHT, aFight())
    expect(await saves.name()).toBe('Bridge')
  })

  it('takes a log, which what is played afterwards follows', async () => {
    const saves = await someSaves()
    const ref = { kind: 'fights', id: 'brought' } as const
    await saves.storage.create(ref, aFight(), [{ kind: 'heading', text: 'Round 1' }])
    const changes = asChanges(...renames('Line', UNTIL_FIRST_PAGE))
    await saves.storage.change(ref, { base: 0, changes })
    await saves.reopen()
    expect(await saves.storage.readLogPage(ref, 0)).toEqual([{ kind: 'heading', text: 'Round 1' }])
    expect((await saves.storage.readLogPage(ref, 1))[0]?.text).toBe('Line 0')
  })

  it('refuses a state that is not valid', async () => {
    const { storage } = await someSaves()
    const creating = storage.create({ kind: 'fights', id: 'odd' }, { ...aFight(), surplus: 1 })
    await expect(creating).rejects.toThrow('surplus')
    expect(await storage.listFights()).toHaveLength(1)
  })
})

describe('the list of fights', () => {
  it('has the latest saved first, after a restart too', async () => {
    const saves = await someSaves()
    const ids = Array.from({ length: 12 }, (_, index) => `f${index}`)
    for (const id of ids) await saves.storage.create({ kind: 'fights', id }, aFight())
    await saves.play(rename('Bridge'))
    const fights = await saves.storage.listFights()
    expect(fights.map(({ id }) => id)).toEqual(['ambush', ...ids.reverse()])
    expect(fights[0]).toMatchObject({ name: 'Bridge', campaign: 'coast', ended: null })
    await saves.reopen()
    expect(await saves.storage.listFights()).toEqual(fights)
  })

  it('reads only the first line of each file', async () => {
    const saves = await someSaves()
    const [firstLine] = readFileSync(saves.fightFile, 'utf8').split('\n')
    await saves.reopen(() => writeFileSync(saves.fightFile, `${firstLine}\nnever read`))
    expect(await saves.storage.listFights()).toMatchObject([{ name: 'Ambush' }])
    expect(saves.notices()).toEqual([])
  })

  it('takes in a file that an editor has laid out and given a byte order mark', async () => {
    const saves = await someSaves()
    const pretty = JSON.stringify(JSON.parse(readFileSync(saves.fightFile, 'utf8')), null, 2)
    writeFileSync(saves.fightFile, `\uFEFF${pretty.replaceAll('"Ambush"', '"By hand"')}`)
    expect(await saves.storage.listFights()).toMatchObject([{ id: 'ambush', name: 'By hand' }])
    expect(await saves.questions()).toEqual([])
  })
})

describe('the data folder', () => {
  it('is refused to a second user', async () => {
    const { folder } = await someSaves()
    await expect(Storage.open(folder)).rejects.toThrow('already running')
  })

  it('is rid of half-written files at the start', async () => {
    const saves = await someSaves()
    await saves.reopen(() => writeFileSync(`${saves.fightFile}.tmp-1234567890abcdef`, '{'))
    expect(readdirSync(join(saves.folder, 'fights'))).toEqual(['ambush.json'])
  })

  it('is named when it cannot be made', async () => {
    const { fightFile } = await someSaves()
    await expect(Storage.open(fightFile)).rejects.toThrow(`The data folder ${fightFile}`)
  })
})
