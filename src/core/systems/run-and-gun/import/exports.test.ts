import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { runAndGun } from '..'
import { fightFrom } from '../../../campaign/muster'
import { allEncounters } from '../../../campaign/uses'
import { contextFor } from '../../../import/context'
import { decode } from '../../../import/decode'
import { fightsWithin } from '../../../import/fights'
import { campaignParcel, encounterParcel, entriesParcel, exportText } from '../../../import/export'
import { readEncounterExport } from '../../../import/read-export'
import { rosterCsv } from '../../../import/roster-csv'
import { listContents } from '../../../import/shelves'
import { at } from '../../../lookup'
import type { Campaign } from '../campaign/schema'
import { catalog, schemas } from '../campaign/testing'
import { sampleFight } from '../sample'
import { starterCampaign } from './starter'
import { imported, read } from './testing'

const AWKWARD = [
  '',
  '=1+1',
  "'=x",
  '+3',
  '-',
  '@a',
  'a,b',
  'a;b',
  '"',
  ' a ',
  'a\r\nb',
  'n/a',
  'Total',
  'Name',
  'Hardy',
  '```',
  '\ufeff',
]
const words = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  fc.string(),
)

/** Values of any stored shape, so that a field added later is tested without a change here. */
function arbitraryOf(shape: z.core.JSONSchema._JSONSchema | undefined): fc.Arbitrary<unknown> {
  if (typeof shape !== 'object') throw new Error('A shape is open')
  const { anyOf = shape.oneOf, type, properties } = shape
  if (anyOf) return fc.oneof(...anyOf.map(arbitraryOf))
  if ('const' in shape || shape.enum) return fc.constantFrom(...(shape.enum ?? [shape.const]))
  if (type === 'string') return shape.pattern ? fc.stringMatching(new RegExp(shape.pattern)) : words
  if (type === 'null') return fc.constant(null)
  if (type === 'boolean') return fc.boolean()
  if (type === 'integer' || type === 'number')
    return fc.integer({ min: shape.minimum === 0 ? 0 : 1, max: 30 })
  if (type === 'array') return fc.array(arbitraryOf(shape.items as typeof shape), { maxLength: 2 })
  if (!properties)
    return fc.dictionary(
      fc.stringMatching(/^[a-z]{1,5}$/),
      arbitraryOf(shape.additionalProperties),
      { maxKeys: 2 },
    )
  const fields = Object.entries(properties).map(
    ([key, field]) => [key, key === 'id' ? fc.noBias(fc.uuid()) : arbitraryOf(field)] as const,
  )
  return fc.record(Object.fromEntries(fields), { requiredKeys: shape.required ?? [] })
}

const campaigns = arbitraryOf(z.toJSONSchema(schemas.campaign)).map((raw): Campaign => ({
  ...schemas.campaign.parse(raw),
  system: 'run-and-gun',
}))

/** Seats and places that were made up lead nowhere, and an import would leave them out. */
function withoutSeats(campaign: Campaign): Campaign {
  for (const member of campaign.party) member.ride = null
  for (const { encounter } of allEncounters(campaign)) {
    for (const line of encounter.lines) line.ride = null
    encounter.placements = encounter.placements
      .slice(0, campaign.party.length)
      .map((placed, index) => ({ ...placed, member: at(campaign.party, index).id, ride: null }))
  }
  return campaign
}

const throughFile = (text: string) => decode(new TextEncoder().encode(text)).text
const starter = starterCampaign('Starter')
const second = at(allEncounters(starter), 1).encounter
const FIGHTERS = ['party', 'roster', 'garage', 'armory'] as const

describe('an export', () => {
  it('of any campaign imports as an equal one', () =>
    fc.assert(
      fc.asyncProperty(campaigns.map(withoutSeats), async (campaign) => {
        const { parcel, problems } = await read(throughFile(exportText(campaignParcel(campaign))))
        expect(problems.filter(({ skipped }) => skipped)).toEqual([])
        expect(parcel?.campaign).toEqual(campaign)
      }),
      { seed: 4, numRuns: 100 },
    ))

  it('of a campaign holds its paused fights', async () => {
    const fights = [sampleFight('old', 7)]
    expect((await read(exportText(campaignParcel(starter, fights)))).parcel?.fights).toEqual(fights)
  })

  it('of a campaign holds each fight’s log, and keeps a fight whose log is damaged', async () => {
    const log = [{ kind: 'heading', text: 'Round 1' } as const]
    const fights = [{ ...sampleFight('old', 7), id: 'ambush', log }]
    const text = exportText(campaignParcel(starter, fights))
    expect((await read(text)).parcel?.fights).toEqual(fights)
    const { parcel, problems } = await read(text.replace('"heading"', '"banner"'))
    expect(parcel?.fights).toEqual([{ ...fights[0], log: undefined }])
    expect(problems).toMatchObject([{ message: expect.stringContaining('The log of fight 1') }])
  })

  it('of a campaign takes the fights that it has room for, to the byte', () => {
    const fights = ['Peña', 'Café'].map((name) => ({ ...sampleFight('old', 7), name }))
    const size = Buffer.byteLength(exportText(campaignParcel(starter, fights)))
    expect(fightsWithin(size + 1, starter, fights)).toEqual(fights)
    expect(fightsWithin(size - 1, starter, fights)).toEqual(fights.slice(0, 1))
  })

  it('of an encounter makes the same fight with nothing else at hand', async () => {
    const own = [
      { name: 'Dug In', effect: 'coverBonus', amount: 2, maxRank: null, cost: 1 } as const,
    ]
    const campaign = {
      ...starter,
      rules: { ties: 'b' },
      options: { talents: { off: [], costs: {}, own } },
    }
    const alone = await readEncounterExport(exportText(encounterParcel(campaign, second.id)))
    const start = { campaign: '', seed: 3 }
    expect(fightFrom(await alone.system.catalog(), alone.campaign, alone.encounter, start)).toEqual(
      fightFrom(catalog, campaign, second, start),
    )
    expect(alone.campaign.roster.length).toBeLessThanOrEqual(second.lines.length)
  })

  it('of an encounter joins a campaign under new ids, with its lines still pointing right', async () => {
    const { campaign } = await imported(exportText(encounterParcel(starter, second.id)))
    const start = { campaign: '', seed: 3 }
    const names = (from: Campaign, index: number) =>
      fightFrom(catalog, from, at(allEncounters(from), index).encounter, start).units.map(
        ({ name }) => name,
      )
    expect(JSON.stringify(campaign)).not.toContain('starter-')
    expect(names(campaign, 0)).toEqual(names(starter, 1))
    const driver = campaign.party.find(({ ride }) => ride)
    expect(campaign.party.find(({ id }) => id === driver?.ride?.vehicle)?.sheet.kind).toBe(
      'vehicle',
    )
  })

  it('of chosen entries holds only those', async () => {
    const chosen = [at(starter.roster, 0), at(starter.armory, 0)]
    const { records } = await read(
      exportText(
        entriesParcel(
          starter,
          chosen.map(({ id }) => id),
        ),
      ),
    )
    expect(records.map(({ name }) => name)).toEqual(chosen.map(({ sheet }) => sheet.name))
  })

  it('loses only its damaged entry', async () => {
    const text = exportText(campaignParcel(starter)).replace(
      '"name":"Conscript"',
      '"name":"Conscript","x":1',
    )
    const { parcel, problems } = await read(text)
    expect(parcel?.campaign.roster).toEqual(starter.roster.slice(1))
    expect(problems.filter(({ skipped }) => skipped)).toMatchObject([
      { message: expect.stringContaining('Conscript') },
    ])
  })

  it.each([
    ['"formatVersion":', '"formatVersion":9', /newer version/],
    ['"system":"run-and-gun"', '"system":"chess"', /chess.*Run & Gun/],
    ['"holds":"campaign"', '"holds":1', /damaged/],
  ])('is refused once %s is %s', async (before, after, cause) => {
    await expect(read(exportText(campaignParcel(starter)).replace(before, after))).rejects.toThrow(
      cause,
    )
  })
})

describe('a roster as CSV', () => {
  const contents = (found: ReturnType<typeof listContents>) =>
    found.map(({ thing, notes, tags }) => ({ thing, notes, tags }))

  it('imports again as the same entries, and has no cell that runs as a formula', async () => {
    const context = await contextFor(runAndGun)
    await fc.assert(
      fc.asyncProperty(campaigns, async (campaign) => {
        const entries = listContents(campaign, FIGHTERS)
        fc.pre(entries.length > 0)
        const csv = rosterCsv(entries, context)
        expect(
          Papa.parse<string[]>(csv, { delimiter: ',' })
            .data.flat()
            .filter((cell) => /^\s*[=+\-@]/.test(cell)),
        ).toEqual([])
        const { found, problems } = await read(throughFile(csv))
        expect(problems).toEqual([])
        expect(contents(found)).toEqual(contents(entries))
      }),
      { seed: 5, numRuns: 100 },
    )
  })

  it('needs no Exact column for the starter content', async () => {
    const csv = rosterCsv(listContents(starter, FIGHTERS), await contextFor(runAndGun))
    expect(csv.split('\n')[0]).not.toContain('Exact')
  })

  it('believes an edited cell rather than the Exact one', async () => {
    const entry = { ...at((await read('Ana: HP 77')).found, 0), tags: ['a, b'] }
    const csv = rosterCsv([entry], await contextFor(runAndGun)).replace(',77,', ',78,')
    expect(await read(csv)).toMatchObject({ records: [{ hp: 78 }], problems: [{ line: 2 }] })
  })
})
