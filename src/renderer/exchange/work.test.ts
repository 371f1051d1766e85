import { listContents } from '@core/import/shelves'
import { campaignParcel, exportText } from '@core/import/export'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { inSlices } from '../ui/in-slices'
import { assembled, splitIntoPieces } from './pieces'
import { work } from './work'

vi.mock('@core/limits', async (actual) => {
  const { LIMITS } = await actual()
  return { LIMITS: { ...LIMITS, importBytes: 100_000 } }
})

const read = async (text: string) => inSlices(assembled(await work.read(text, false)))
const roster = (rows: number) =>
  `Name,HP\n${Array.from({ length: rows }, (_, row) => `Guard ${row},9\n`).join('')}`

it('refuses a small file whose entries would be too large to save', async () => {
  // A row is about 13 characters and its entry over 200, against room for 300,000.
  expect((await read(roster(1_000))).reading.found).toHaveLength(1_000)
  await expect(read(roster(2_000))).rejects.toThrow('more than can be saved at once')
})

it('sends an export’s entries once', async () => {
  const starter = await (await DEFAULT_SYSTEM.reader()).starter('Old War')
  const { reading } = await read(exportText(campaignParcel(starter)))
  expect(reading.found).toEqual([])
  expect(listContents(reading.parcel.campaign)).toEqual(listContents(starter))
})

it('puts any value together again from its pieces', async () => {
  const long = Array.from({ length: 30_000 }, (_, index) => ({ index }))
  expect(splitIntoPieces({ long }).length).toBeGreaterThan(2)
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (part) => {
      const value = { part, deep: { part, zero: [0, '', null] } }
      const whole = await inSlices(assembled(splitIntoPieces(value)))
      expect(JSON.stringify(whole)).toBe(JSON.stringify(value))
    }),
    { seed: 1, examples: [[long], [JSON.parse('{"__proto__":[1]}')]] },
  )
})
