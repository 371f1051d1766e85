/** Random tables are written in many styles, with and without a slip, and read back. */
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { knownSystems } from '../systems/registry'
import { contextFor } from './context'
import { readImport } from './read'

interface Row {
  from: number
  to: number
  text: string
}
/** A row as it is written. */
type Cells = [numbers: string, words: string]

const NAME = 'Roadside Finds'
const WORDS = [
  'Fog',
  'Rope, about 10 metres',
  '2d6 guards',
  '3 tins of peaches',
  '100 credits',
  'A tank; its crew is asleep',
  'A map marked "north"',
  'Ein Fässchen Öl',
  'an old boot',
  'Roll on [[Crates]]',
  'Sandbags, +3 cover',
  'Nothing.',
  'd4 rats (hungry)',
]
const DICE = [
  { dice: 'd4', min: 1, max: 4 },
  { dice: 'd12', min: 1, max: 12 },
  { dice: 'd100', min: 1, max: 100 },
  { dice: '2d6', min: 2, max: 12 },
  { dice: '3d6', min: 3, max: 18 },
  { dice: 'd8-3', min: -2, max: 5 },
  { dice: '4dF', min: -4, max: 4 },
  { dice: '4d6kh3', min: 3, max: 18 },
]

const table = fc.constantFrom(...DICE).chain(({ dice, min, max }) =>
  fc
    .tuple(
      fc.uniqueArray(fc.integer({ min: min + 1, max }), { minLength: 2, maxLength: 3 }),
      fc.shuffledSubarray(WORDS, { minLength: 4, maxLength: 4 }),
    )
    .map(([cuts, words]) => {
      const starts = [min, ...cuts.toSorted((one, other) => one - other)]
      const rows = starts.map((from, index) => ({
        from,
        to: (starts[index + 1] ?? max + 1) - 1,
        text: at(words, index),
      }))
      return { dice, rows }
    }),
)

const range = (mark: string) => (row: Row) =>
  row.from === row.to ? `${row.from}` : `${row.from}${mark}${row.to}`
const padded = (total: number) => (total < 0 ? `${total}` : `${total % 100}`.padStart(2, '0'))
const openEnded = (low: string, high: string) => (row: Row, index: number, rows: Row[]) => {
  if (index === 0) return low.replace('#', `${row.to}`)
  return index === rows.length - 1 ? high.replace('#', `${row.from}`) : range('-')(row)
}
const SPELLINGS: ((row: Row, index: number, rows: Row[]) => string)[] = [
  ...['-', '–', ' - ', ' to ', '..'].map(range),
  (row) => range('–')(row).replaceAll('-', '−'),
  (row) => (row.from < 1 ? range('-')(row) : range('-')(row).replace(/\d+/g, (n) => padded(+n))),
  (row) => (row.to === row.from + 1 ? `${row.from}, ${row.to}` : range('-')(row)),
  (row) => (row.to === row.from + 1 ? `${row.from},${row.to}` : range('–')(row)),
  openEnded('# or less', '#+'),
  openEnded('≤#', '# or more'),
  openEnded('Up to #', '≥ #'),
]

const lines = (head: string, rows: Cells[], write: (...row: Cells) => string, gap = '\n') =>
  [head, ...rows.map((row) => write(...row))].join(gap)
const csv = (cell: string) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
const STYLES: Record<string, (dice: string, rows: Cells[]) => string> = {
  book: (dice, rows) => lines(`${NAME}\n${dice} Result`, rows, (n, words) => `${n} ${words}`),
  numbered: (dice, rows) => lines(`${NAME} (${dice})`, rows, (n, words) => `${n}. ${words}`),
  colons: (dice, rows) => lines(`Roll ${dice}: ${NAME}`, rows, (n, words) => `${n}: ${words}`),
  dashes: (dice, rows) => lines(`${dice} ${NAME}`, rows, (n, words) => `${n} — ${words}`),
  bullets: (dice, rows) =>
    lines(`## ${NAME} (${dice})\n`, rows, (n, words) => `* **${n}** ${words}`),
  tabs: (dice, rows) => lines(`${dice}\t${NAME}`, rows, (n, words) => `${n}\t${words}`, '\r\n'),
  pipes: (dice, rows) => lines(`${dice} ${NAME}`, rows, (n, words) => `${n}|${words}`),
  markdown: (dice, rows) =>
    `${lines(`| \`dice: ${dice}\` | ${NAME} |\n|---|---|`, rows, (n, words) => `| ${n} | ${words} |`)}\n^finds`,
  alone: (dice, rows) => lines(`${NAME} (${dice})`, rows, (n, words) => `${n}\n\n${words}`, '\n\n'),
  cells: (dice, rows) => lines(`${NAME}\n${dice}\nResult`, rows, (n, words) => `${n}\n${words}`),
  csv: (dice, rows) => lines(`${dice},${NAME}`, rows, (n, words) => `${csv(n)},${csv(words)}`),
  semicolons: (dice, rows) =>
    lines(`${NAME};\n${dice};Result`, rows, (n, words) => `${csv(n)};${csv(words)}`),
}

const inRow =
  (change: (...row: Cells) => Cells) =>
  (rows: Cells[], index: number): Cells[] =>
    rows.with(index, change(...at(rows, index)))
const SLIPS: Record<string, (rows: Cells[], index: number) => Cells[]> = {
  'a row is missing': (rows, index) => rows.toSpliced(index, 1),
  'a row is there twice': (rows, index) => rows.toSpliced(index, 0, at(rows, index)),
  'two rows change places': (rows) => [...rows.slice(0, -2), ...rows.slice(-2).reverse()],
  'a range is backwards': inRow((n, words) => [n.replace(/^(\d+)(\D+)(\d+)$/, '$3$2$1'), words]),
  'a letter for a digit': inRow((n, words) => [n.replace('1', 'l').replace('0', 'O'), words]),
  'a dash is missing': inRow((n, words) => [n.replace(/(?<=\d)[-–](?=\d)/, ' '), words]),
  // Without its numbers, `3 tins` would be a sound row for 3.
  'the numbers are missing': inRow((_, words) => ['', words.replace(/^\d+ /, '')]),
  'the words are missing': inRow((n) => [n, '']),
  'a date for a range': inRow((_, words) => ['03-Jan', words]),
}

const contexts = Promise.all(knownSystems().map((system) => contextFor(system)))

/** What was read, with its rows in order. Nothing, if the text was refused. */
async function readBack(text: string, system: number) {
  const all = await contexts
  try {
    const { found, problems } = await readImport(text, at(all, system % all.length))
    const things = found.map(({ thing }) => {
      const { rows = [] } = thing as { rows?: Row[] }
      return { ...thing, rows: rows.toSorted((one, other) => one.from - other.from) }
    })
    return { things, problems }
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

const written = fc.record({
  table,
  spell: fc.constantFrom(...SPELLINGS),
  style: fc.constantFrom(...Object.keys(STYLES)),
  system: fc.nat(4),
})
const stored = (one: { dice: string; rows: Row[] }) => [
  { kind: 'table', name: NAME, use: '', ...one },
]
const RUNS = { seed: 15, numRuns: 400 }

it('reads a clean table right, with no problem, in every style and system', async () => {
  const property = fc.asyncProperty(written, async ({ table, spell, style, system }) => {
    const cells = table.rows.map((row, index, rows): Cells => [spell(row, index, rows), row.text])
    const text = STYLES[style]?.(table.dice, cells) ?? ''
    expect(await readBack(text, system), text).toEqual({ things: stored(table), problems: [] })
  })
  await fc.assert(property, RUNS)
})

it('reads a table with a slip right, or says that something is wrong', async () => {
  const slips = fc.constantFrom(...Object.keys(SLIPS))
  const property = fc.asyncProperty(written, slips, fc.nat(3), async (one, slip, place) => {
    const { table, spell, style, system } = one
    const cells = table.rows.map((row, index, rows): Cells => [spell(row, index, rows), row.text])
    const text = STYLES[style]?.(table.dice, SLIPS[slip]?.(cells, place % cells.length) ?? []) ?? ''
    const read = await readBack(text, system)
    if (read?.problems.length === 0) expect(read.things, text).toEqual(stored(table))
  })
  await fc.assert(property, RUNS)
})

it('gives each row of a weighted list its share', async () => {
  const weights = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 2, maxLength: 6 })
  const marks = fc.constantFrom(',', ';', '\t', ' | ')
  const property = fc.asyncProperty(
    weights,
    marks,
    fc.boolean(),
    fc.nat(4),
    async (sizes, mark, turn, system) => {
      const cell = (words: string) => (/[,;]/.test(mark) ? csv(words) : words)
      const pairs = [
        [NAME, 'Weight'],
        ...sizes.map((size, index) => [cell(at(WORDS, index)), size]),
      ]
      const text = pairs.map((pair) => (turn ? pair.toReversed() : pair).join(mark)).join('\n')
      let last = 0
      const rows = sizes.map((size, index) => ({
        from: last + 1,
        to: (last += size),
        text: at(WORDS, index),
      }))
      const things = stored({ dice: last === 66 ? 'd066' : `d${last}`, rows })
      expect(await readBack(text, system), text).toEqual({ things, problems: [] })
    },
  )
  await fc.assert(property, { ...RUNS, numRuns: 100 })
})
