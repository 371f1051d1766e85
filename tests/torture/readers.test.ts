/** Whatever is typed, each reader gives a result or a clear refusal, in time linear in its size. */
import { completionsFor, readQuickAdd } from '@core/campaign/quick-add'
import { readRoll } from '@core/dice/notation'
import { contextFor } from '@core/import/context'
import { entriesParcel, exportText } from '@core/import/export'
import { planImport } from '@core/import/merge'
import { readImport } from '@core/import/read'
import { rosterCsv } from '@core/import/roster-csv'
import { at } from '@core/lookup'
import { Refusal } from '@core/refusal'
import { SYSTEMS } from '@core/systems/registry'
import type { RuleSystem } from '@core/definition/system'
import fc from 'fast-check'
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { LONG, SEED } from './support/effort'

interface Subject {
  name: string
  /** Text that it reads without complaint. The inputs are made from its pieces. */
  sample: string
  read(text: string): unknown
}

const AWKWARD = [
  ...' \t\n\r,;:.()[]{}"\'|/*+-−–×%#<>=\\&_`\0\u202e\u0301\ud800'.split(''),
  ...'0 00 1 9 d d6 1e9 99999999999999999999 [[ ]] <b> __proto__ constructor İ ß 💥'.split(' '),
]
const FOREIGN_TABLE = {
  name: 'Crates',
  formula: '1d4',
  results: [
    { range: [1, 3], text: '<p>Flares &amp; [[/r 1d6]] shells</p>' },
    { weight: 1, description: '@UUID[RollTable.a]{Salvage}' },
  ],
}
const GROWTH = 16
/** Just under the longest line that the readers take, so that none gets off with a refusal. */
const LONGEST = 19_000

async function subjectsOf(system: RuleSystem): Promise<Subject[]> {
  const [catalog, odds, reader] = await Promise.all([
    system.catalog(),
    system.odds(),
    system.reader(),
  ])
  const context = await contextFor(system)
  const campaign = await reader.starter('Starter')
  const roster = campaign.roster.slice(0, 2).map((entry) => ({ ...entry, thing: entry.sheet }))
  const importer = (name: string, sample: string): Subject => ({
    name,
    sample,
    async read(text) {
      const choices = { onClash: 'keep both', each: new Map() } as const
      const plan = planImport(await readImport(text, context), context, choices, randomUUID)
      // What the preview promises, storage must accept.
      context.schemas.campaign.parse({ ...context.campaign, ...plan.changes })
    },
  })
  return [
    {
      name: 'a stat line',
      sample: odds.example.target,
      read: (text) => catalog.readSheet(campaign, 'Someone', text),
    },
    ...(['attacker', 'weapon', 'target', 'range'] as const).map((part) => ({
      name: `the ${part} of odds`,
      sample: odds.example[part],
      read: (text: string) => odds.ask({ ...odds.example, flags: {}, [part]: text }),
    })),
    {
      name: 'quick-add',
      sample: `${catalog.words.example}, Guard (${odds.example.target}) hidden and a "Long Tom"`,
      read: (text) => [
        readQuickAdd(catalog, campaign, text),
        completionsFor(catalog, campaign, text),
      ],
    },
    importer('pasted stat blocks', reader.example),
    importer('a roster spreadsheet', rosterCsv(roster, context)),
    importer('a table', 'Salvage (d6)\n1-2 Nothing\n3. [[Crates]]\n4–6: 2d6 shells\n'),
    importer('a Markdown table', '# Crates\n| d4 | Result |\n|---|---|\n| 1-4 | Flares |\n'),
    importer('a table as JSON', JSON.stringify(FOREIGN_TABLE)),
    importer('an export', exportText(entriesParcel(campaign, [at(campaign.roster, 0).id]))),
  ]
}

function splitIntoPieces(sample: string) {
  const tokens = sample.match(/\p{L}+|\d+|./gsu) ?? []
  const phrases = sample.split(/(?<=[,\n])/)
  const piece = fc.oneof(...[tokens, phrases, AWKWARD].map((list) => fc.constantFrom(...list)))
  const soup = (maxLength: number) =>
    fc.array(piece, { minLength: 1, maxLength, size: 'max' }).map((list) => list.join(''))
  const place = fc.nat(tokens.length)
  /** The sample, with something in the place of a few of its tokens. */
  const spliced = <T>(insert: fc.Arbitrary<T>) =>
    fc.tuple(place, fc.nat(2), insert).map(([start, dropped, middle]) => ({
      before: tokens.slice(0, start).join(''),
      middle,
      after: tokens.slice(start + dropped).join(''),
    }))
  return { soup, spliced }
}

/** Gives the processor time that it took, which other work on the machine does not change. */
async function readsOrRefuses({ read }: Subject, text: string): Promise<number> {
  const start = process.cpuUsage()
  try {
    await read(text)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    expect(error.message.length, 'the length of the message').toBeLessThan(1000)
    expect(error.message).not.toMatch(/^$|undefined|NaN|\[object/)
  }
  return process.cpuUsage(start).user / 1000
}

function holdsFor(subjects: Subject[]) {
  describe.each(subjects)('$name', { timeout: 900_000 }, (subject) => {
    const { soup, spliced } = splitIntoPieces(subject.sample)

    it('is read or refused', async () => {
      await subject.read(subject.sample)
      const slip = spliced(soup(3)).map(({ before, middle, after }) => before + middle + after)
      const text = fc.oneof(slip, slip, soup(30), fc.string({ unit: 'binary' }))
      await fc.assert(
        fc.asyncProperty(text, async (typed) => void (await readsOrRefuses(subject, typed))),
        { seed: SEED, numRuns: LONG ? 2000 : 60 },
      )
    })

    it('takes time in step with its length', async () => {
      const linear = fc.asyncProperty(spliced(soup(3)), async ({ before, middle, after }) => {
        const time = (length: number) =>
          readsOrRefuses(subject, before + middle.repeat(length / middle.length) + after)
        // Quadratic time would grow 256-fold. The tries and the slack absorb garbage collection.
        let [short, long] = [0, Infinity]
        const allowed = () => 4 * GROWTH * short + 40
        for (let tries = 0; tries < 3 && long > allowed(); tries++) {
          long = await time(LONGEST)
          if (long > allowed()) short = await time(LONGEST / GROWTH)
        }
        expect(long).toBeLessThanOrEqual(allowed())
      })
      await fc.assert(linear, { seed: SEED, numRuns: LONG ? 150 : 6, endOnFailure: true })
    })
  })
}

holdsFor([
  { name: 'dice', sample: '3d6 + d% - (2D10kh1 − 4) x d6! + 5d10>=8 + 4dF/2', read: readRoll },
])
describe.each(SYSTEMS)('$name', async (system) => holdsFor(await subjectsOf(system)))
