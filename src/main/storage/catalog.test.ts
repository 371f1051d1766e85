import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { asChanges, rename, renames, UNTIL_FIRST_PAGE } from '../testing/edits'
import { aFight } from '../testing/fixtures'
import { CAMPAIGN, FIGHT, someSaves } from '../testing/saves'

const OTHER = { kind: 'fights', id: 'other' } as const

describe('the bin', () => {
  it('takes a campaign with its fights, and gives them back', async () => {
    const saves = await someSaves()
    await saves.storage.create(OTHER, aFight({ campaign: 'elsewhere' }))
    await saves.storage.moveToBin(CAMPAIGN)
    await saves.reopen()
    const { storage } = saves
    expect(await storage.listCampaigns()).toEqual([])
    expect(await storage.listFights()).toMatchObject([OTHER])
    expect(await storage.listBin()).toMatchObject([{ ...CAMPAIGN, name: 'Iron Coast', fights: 1 }])
    await expect(storage.read(FIGHT)).rejects.toThrow('is in the bin')

    await storage.restoreFromBin(CAMPAIGN)
    expect(await storage.listFights()).toHaveLength(2)
    expect(await storage.listBin()).toEqual([])
  })

  it('keeps a fight that was deleted by itself when its campaign comes back', async () => {
    const { storage } = await someSaves()
    await storage.moveToBin(FIGHT)
    await storage.moveToBin(CAMPAIGN)
    await expect(storage.restoreFromBin(FIGHT)).rejects.toThrow('Restore the campaign first')
    await storage.restoreFromBin(CAMPAIGN)
    expect(await storage.listBin()).toMatchObject([FIGHT])
  })

  it('still saves what an open page sends, and says so', async () => {
    const saves = await someSaves()
    await saves.storage.moveToBin(FIGHT)
    await saves.storage.change(FIGHT, { base: 0, changes: asChanges(rename('Bridge')) })
    expect(saves.notices()).toEqual([expect.stringContaining('is in the bin')])
    await saves.storage.restoreFromBin(FIGHT)
    expect(await saves.name()).toBe('Bridge')
  })

  it('removes a campaign for good with its fights, logs and backups', async () => {
    const saves = await someSaves()
    await saves.play(...renames('Line', UNTIL_FIRST_PAGE))
    await saves.storage.moveToBin(CAMPAIGN)
    await saves.storage.removeForGood(CAMPAIGN)
    await saves.storage.close()
    const left = readdirSync(saves.folder, { recursive: true, withFileTypes: true })
    expect(left.filter((entry) => entry.isFile()).map(({ name }) => name)).toEqual(['lock'])
  })

  it('is the only way to remove anything', async () => {
    const { storage } = await someSaves()
    await expect(storage.removeForGood(FIGHT)).rejects.toThrow('Only what is in the bin')
  })
})
