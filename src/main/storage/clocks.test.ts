import { expect, it, onTestFinished, vi } from 'vitest'
import { rename } from '../testing/edits'
import { aFight } from '../testing/fixtures'
import { FIGHT, someSaves } from '../testing/saves'

function setClock(...date: [number, number, number, number?]) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(...date) })
  onTestFinished(() => void vi.useRealTimers())
}

it('keeps the daily backups, under their own dates, after one start a year ahead', async () => {
  setClock(2027, 0, 1)
  const saves = await someSaves()
  setClock(2028, 0, 1)
  await saves.play(rename('Ahead'))
  await saves.reopen()
  for (let day = 2; day <= 6; day++) {
    for (let hour = 1; hour <= 4; hour++) {
      setClock(2027, 0, day, hour)
      await saves.play(rename(`Day ${day}, hour ${hour}`))
      await saves.reopen()
    }
  }
  const backups = await saves.storage.listBackups(FIGHT)
  const names = backups.map(({ summary }) => summary?.name)
  expect(names[0]).toBe('Day 6, hour 4')
  // The newest ten reach back to the third hour of day 4.
  expect(names.slice(10)).toEqual(['Day 3, hour 4', 'Day 2, hour 4', 'Ahead', 'Ambush'])
  expect(backups[0]?.takenAt).toBe(new Date(2027, 0, 6, 4).getTime())
})

it('puts a later save after an earlier one whose clock was two hours fast', async () => {
  setClock(2027, 0, 1, 22)
  const saves = await someSaves()
  await saves.play(rename('Fast'))
  setClock(2027, 0, 1, 20)
  await saves.reopen()
  await saves.storage.create({ kind: 'fights', id: 'later' }, aFight())
  await saves.edit((draft) => (draft.notes = 'Last'))
  const [campaign] = await saves.storage.listCampaigns()
  const fights = await saves.storage.listFights()
  expect(fights.map(({ id }) => id)).toEqual(['later', 'ambush'])
  expect(campaign?.sequence).toBeGreaterThan(Number(fights[0]?.sequence))
})
