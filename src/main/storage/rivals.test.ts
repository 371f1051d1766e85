/** What sync services, second laptops and hands do to a data folder. */
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { asChanges, rename, renames, UNTIL_FIRST_PAGE } from '../testing/edits'
import { tempFolder } from '../testing/folders'
import { CAMPAIGN, copyOfFolder, FIGHT, openSaves, someSaves } from '../testing/saves'

async function twoLaptops() {
  const here = await someSaves()
  return { here, there: await openSaves(await copyOfFolder(here)) }
}

const note = (notes: string) => (draft: { notes: string }) => (draft.notes = notes)

describe('a file that is replaced under the running app', () => {
  it('is shown and built on, with no question, if it has all of our work', async () => {
    const { here, there } = await twoLaptops()
    await there.edit((draft) => (draft.name = 'Theirs'))
    cpSync(there.campaignFile, here.campaignFile)
    expect(await here.storage.listCampaigns()).toMatchObject([{ name: 'Theirs' }])
    await here.edit(note('Mine'))
    await here.reopen()
    expect(await here.campaign()).toMatchObject({ name: 'Theirs', notes: 'Mine' })
    expect(await here.questions()).toEqual([])
  })

  it('refuses a save that was meant for the old one', async () => {
    const { here, there } = await twoLaptops()
    const { lastChange: after } = await here.doc()
    await there.play(rename('Theirs'))
    cpSync(there.fightFile, here.fightFile)
    const late = here.storage.change(FIGHT, { base: 0, after, changes: asChanges(rename('Mine')) })
    await expect(late).rejects.toMatchObject({ problem: 'conflict' })
    expect(readFileSync(here.fightFile)).toEqual(readFileSync(there.fightFile))
  })

  it.each([
    ['Keep the one in use', 'The bridge is down', 'The bridge is mined'],
    ['Use the other', 'The bridge is mined', 'The bridge is down'],
  ])('asks if it lacks some, and keeps both after “%s”', async (choice, used, kept) => {
    const { here, there } = await twoLaptops()
    await here.edit(note('The bridge is mined'))
    await there.edit(note('The bridge is down'))
    cpSync(there.campaignFile, here.campaignFile)
    expect(await here.questions()).toMatchObject([
      {
        text: expect.stringContaining('“Iron Coast” was changed in two places'),
        details: ['Notes: the one in use has “down”; the other has “mined”.'],
      },
    ])

    await here.choose(choice)
    expect((await here.campaign()).notes).toBe(used)
    // Far more backups than are ever kept.
    for (let evening = 0; evening < 12; evening++) {
      await here.edit((draft) => (draft.name = `Evening ${evening}`))
      await here.reopen()
    }
    expect(await here.questions()).toEqual([])
    await here.storage.restoreBackup(CAMPAIGN, await here.backup('conflict', CAMPAIGN))
    expect((await here.campaign()).notes).toBe(kept)
  })

  it('does not ask the other laptop again once the choice has reached it', async () => {
    const { here, there } = await twoLaptops()
    await here.edit(note('Mine'))
    await there.edit(note('Theirs'))
    cpSync(there.campaignFile, here.campaignFile)
    await here.choose('Use the other')
    cpSync(here.campaignFile, there.campaignFile)
    expect([(await there.campaign()).notes, await there.questions()]).toEqual(['Mine', []])
  })

  it('asks nothing if both made the same change', async () => {
    const { here, there } = await twoLaptops()
    for (const laptop of [here, there]) await laptop.edit(note('Same'))
    cpSync(there.campaignFile, here.campaignFile)
    expect(await here.questions()).toEqual([])
    await here.edit(note('Later'))
    await here.reopen()
    expect(await here.questions()).toEqual([])
  })

  it('keeps our version though the backups were replaced too', async () => {
    const { here, there } = await twoLaptops()
    await here.play(...renames('Mine', 300))
    await there.play(rename('Theirs'))
    await there.storage.close()
    for (const name of ['fights', 'backups', 'parts']) {
      rmSync(join(here.folder, name), { recursive: true })
      if (name !== 'parts')
        cpSync(join(there.folder, name), join(here.folder, name), { recursive: true })
    }
    await here.choose('Use the other')
    await here.reopen()
    expect([await here.name(), (await here.doc()).past.length]).toEqual(['Mine 299', 300])
  })

  it('leaves each laptop its own pages of log', async () => {
    const { here, there } = await twoLaptops()
    await here.play(...renames('Mine', UNTIL_FIRST_PAGE))
    await there.play(...renames('Theirs', UNTIL_FIRST_PAGE))
    for (const name of ['fights', 'logs', 'parts']) {
      cpSync(join(there.folder, name), join(here.folder, name), { recursive: true })
    }
    const firstLine = async () => (await here.storage.readLogPage(FIGHT, 0))[0]?.text
    expect(await firstLine()).toBe('Theirs 0')
    await here.choose('Use the other')
    expect(await firstLine()).toBe('Mine 0')
  })

  it('is noticed when it was edited by hand, and is announced', async () => {
    const saves = await someSaves()
    const before = await saves.doc()
    const heard: object[] = []
    const stop = saves.storage.watch((change) => heard.push(change))
    const text = readFileSync(saves.fightFile, 'utf8')
    writeFileSync(saves.fightFile, text.replaceAll('Ambush', 'By my hand'))
    const after = await saves.doc()
    stop()
    expect(after.state).toMatchObject({ name: 'By my hand' })
    expect(after.lastChange).not.toBe(before.lastChange)
    expect(heard).toEqual([FIGHT])
  })
})

describe('a conflicted copy', () => {
  it.each([
    "fights/ambush (Jo's conflicted copy 2027-01-02).json",
    'fights/ambush-LAPTOP-7F2K.json',
    'fights/ambush-laptop.json',
    'fights/ambush 2.json',
    'fights/ambush (1).json',
    'fights/ambush [Conflict].json',
    'fights/ambush.json (1)',
    'fights/ambush.sync-conflict-20270102-201500-ABCDEFG.json',
    'fights (1)/ambush.json',
  ])('named %s is a version of its fight, and no fight of its own', async (name) => {
    const { here, there } = await twoLaptops()
    await here.play(rename('Mine'))
    await there.play(rename('Theirs'))
    const copy = join(here.folder, name)
    cpSync(there.fightFile, copy)
    await here.reopen()
    expect(await here.storage.listFights()).toMatchObject([{ ...FIGHT, name: 'Mine' }])
    await expect(here.doc({ kind: 'fights', id: 'ambush-laptop' })).rejects.toThrow('no longer')
    const [question, ...others] = await here.questions()
    expect(question?.text).toContain('has a second version in a copy of its file')
    expect(question?.details).toContain(`The copy is “${name.split('/')[1]}”.`)
    expect(question?.details).toContain('Name: “Mine” in the one in use, “Theirs” in the other.')
    expect([question?.choices, others]).toEqual([['Keep the one in use', 'Use the other'], []])

    await here.choose('Use the other')
    expect([await here.name(), existsSync(copy)]).toEqual(['Theirs', false])
    const kept = (await here.storage.listBackups(FIGHT)).filter((one) => one.reason === 'conflict')
    expect(kept.map(({ summary }) => summary?.name).sort()).toEqual(['Mine', 'Theirs'])
    expect(await here.questions()).toEqual([])
  })

  it('is mentioned even if it is merely old, and again at the next start if put off', async () => {
    const saves = await someSaves()
    cpSync(saves.fightFile, join(saves.folder, 'fights', 'ambush (1).json'))
    await saves.play(rename('Later'))
    const [question] = await saves.questions()
    expect(question?.text).toContain('has an older version in a copy')
    saves.storage.notices.dismiss(question?.id ?? '')
    expect(await saves.questions()).toEqual([])
    await saves.reopen()
    expect(await saves.questions()).toHaveLength(1)
  })

  it('of a campaign can become a campaign of its own', async () => {
    const { here, there } = await twoLaptops()
    await there.edit(note('Theirs'))
    cpSync(there.campaignFile, join(here.folder, 'campaigns', 'coast 2.json'))
    await here.choose('Open the other as a new campaign')
    const [made, first] = await here.storage.listCampaigns()
    expect([made?.name, first?.name]).toEqual(['Iron Coast (other version)', 'Iron Coast'])
    expect((await here.doc(made)).state).toMatchObject({ notes: 'Theirs' })
    expect(await here.questions()).toEqual([])
  })

  it('that cannot be read is named and left, while temporary files pass unremarked', async () => {
    const saves = await someSaves()
    const names = ['ambush (1).json', '._ambush.json', '~syncthing~ambush.json.tmp', 'Thumbs.db']
    for (const name of names) writeFileSync(join(saves.folder, 'fights', name), 'x')
    expect(await saves.questions()).toMatchObject([{ text: expect.stringContaining(names[0]) }])
    expect(existsSync(join(saves.folder, 'fights', names[0]))).toBe(true)
  })

  it('that format 1 had opened as a campaign of its own stays one', async () => {
    const folder = tempFolder()
    cpSync('tests/fixtures/format-1/western', folder, { recursive: true })
    for (const [from, to] of [
      ['campaigns/starter.json', 'campaigns/trial.json'],
      ['backups/campaigns/starter', 'backups/campaigns/trial'],
    ]) {
      cpSync(join(folder, from), join(folder, to), { recursive: true })
    }
    const saves = await openSaves(folder)
    const ids = (await saves.storage.listCampaigns()).map(({ id }) => id)
    expect([ids.sort(), await saves.questions()]).toEqual([['starter', 'trial'], []])
  })
})

describe('a file that changed while the app was closed', () => {
  it('is noticed if it went back, though the app was killed before any backup', async () => {
    const saves = await someSaves()
    const old = readFileSync(saves.fightFile)
    await saves.play(rename('Bridge'))
    const killed = await openSaves(await copyOfFolder(saves))
    writeFileSync(killed.fightFile, old)
    expect(await killed.questions()).toMatchObject([
      { text: expect.stringContaining('has gone back to an older version') },
    ])
    await killed.choose('Use the other')
    expect(await killed.name()).toBe('Bridge')
  })

  it('is mended to its very last save if it was damaged after a kill', async () => {
    const saves = await someSaves()
    await saves.play(rename('Bridge'))
    const killed = await openSaves(await copyOfFolder(saves))
    writeFileSync(killed.fightFile, '')
    expect(await killed.doc()).toEqual(await saves.doc())
  })

  it.each([
    ['Bring it back', 1, 0],
    ['Put it in the bin', 0, 1],
  ])('is missed if it was deleted: %s', async (choice, listed, binned) => {
    const saves = await someSaves()
    await saves.edit(note('Mine'))
    await saves.reopen(() => rmSync(saves.campaignFile))
    expect(await saves.questions()).toMatchObject([
      { text: 'The file of the campaign “Iron Coast” is gone from the data folder.' },
    ])
    await saves.choose(choice)
    expect(await saves.storage.listCampaigns()).toHaveLength(listed)
    expect(await saves.storage.listBin()).toHaveLength(binned)
    await saves.storage.restoreFromBin(CAMPAIGN)
    expect([(await saves.campaign()).notes, await saves.questions()]).toEqual(['Mine', []])
  })

  it('is no longer missed once it is back', async () => {
    const saves = await someSaves()
    const away = join(saves.folder, 'away')
    await saves.reopen(() => renameSync(saves.campaignFile, away))
    expect(await saves.questions()).toHaveLength(1)
    renameSync(away, saves.campaignFile)
    expect(await saves.questions()).toEqual([])
  })

  it('is not missed if it was removed for good', async () => {
    const saves = await someSaves()
    await saves.storage.moveToBin(CAMPAIGN)
    await saves.storage.removeForGood(CAMPAIGN)
    expect(await saves.questions()).toEqual([])
  })
})
