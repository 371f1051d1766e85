import { cpSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { openBackend } from '../api/backend'
import { rename } from '../testing/edits'
import { tempFolder } from '../testing/folders'
import { copyOfFolder, FIGHT, openSaves, someSaves } from '../testing/saves'

vi.mock('node:os', { spy: true })

async function playedOnBoth() {
  vi.mocked(hostname).mockReturnValue('here')
  const here = await someSaves()
  const there = await openSaves(await copyOfFolder(here))
  await here.play(rename('Mine'))
  await here.edit((draft) => (draft.notes = 'Later than either'))
  vi.mocked(hostname).mockReturnValue('there')
  await there.play(rename('Theirs'))
  vi.mocked(hostname).mockReturnValue('here')
  cpSync(there.fightFile, here.fightFile)
  return here
}

it('says which computer saved each version, and keeps the other under the time it names', async () => {
  const here = await playedOnBoth()
  expect(await here.storage.listFights()).toMatchObject([{ savedElsewhere: true }])
  const [question] = await here.questions()
  expect(question?.text).toContain('in use was saved on another computer. The other, from this')
  const find = async (reason: string) =>
    (await here.storage.listBackups(FIGHT)).find((one) => one.reason === reason)
  const named = await find('latest')
  await here.choose('Keep the one in use')
  expect(await find('conflict')).toMatchObject({ takenAt: named?.takenAt, lastStep: 'Rename' })
})

it('makes the results of a fight due once the GM has chosen another version of it', async () => {
  const here = await playedOnBoth()
  expect(await here.questions()).toMatchObject([{ campaign: 'coast' }])
  await here.choose('Use the other')
  const [[campaign], [fight]] = [
    await here.storage.listCampaigns(),
    await here.storage.listFights(),
  ]
  expect(fight?.savedElsewhere).toBe(false)
  expect(fight?.sequence).toBeGreaterThan(Number(campaign?.sequence))
})

it('says so when a data folder that it has used before has to be made anew', async () => {
  const folder = join(tempFolder(), 'stick', 'data')
  const first = await openBackend(folder, { folder })
  await first.storage.close()
  expect(first.storage.notices.list()).toEqual([])
  rmSync(folder, { recursive: true })
  const { storage } = await openBackend(folder, { folder })
  onTestFinished(() => storage.close())
  expect(storage.notices.list()).toMatchObject([
    { text: expect.stringContaining('new, empty one') },
  ])
})
