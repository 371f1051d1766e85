/** What every table goes through, whatever shape it came in. */
import { bounds, flatDice, poolText, readRoll, rollText } from '../dice/notation'
import { LIMITS } from '../limits'
import { at } from '../lookup'
import { Refusal, reply } from '../refusal'
import { joinCells } from '../tables/columns'
import { coverageFlaws } from '../tables/coverage'
import type { TableRow } from '../tables/schema'
import { closeSpan, spanText, type Span } from '../tables/spans'
import { quoted, withCommas } from '../words'
import type { Findings, TableThing } from './findings'
import { plainMarkup, type TableNames } from './table-markup'

export { spanText }

export interface DraftRow {
  line: number | null
  spans: Span[]
  /** Tabs part its cells. */
  text: string
}

export interface DraftTable {
  line: number | null
  name: string
  dice?: string | undefined
  /** Words that the source adds to its dice, as in `2d6 + Morale`. */
  added?: string | undefined
  /** Those of the result's columns. */
  headings?: string[] | undefined
  rows: DraftRow[]
}

type NumberedRow = TableRow & { line: number | null }

export const UNNAMED_TABLE = 'Imported table'

const hasD6Digits = ({ from, to }: Span) =>
  [from, to].every((end) => !Number.isFinite(end) || /^[1-6]{2,3}$/.test(`${end}`))

const USUAL_DICE = ['d4', 'd6', 'd8', '2d6', 'd12', '3d6', 'd20', 'd100']

/** The plainest dice that make just these totals. They are `sure` unless others would do as well. */
function fitDice(spans: Span[]): { dice: string; sure: boolean } {
  const ends = spans.flatMap(({ from, to }) => [from, to])
  const written = ends.filter(Number.isFinite)
  const lowest = written.reduce((low, end) => Math.min(low, end))
  const highest = written.reduce((high, end) => Math.max(high, end))
  if (written.length < ends.length) {
    const fits = ({ min, max }: { min: number; max: number }) =>
      (ends.includes(-Infinity) ? min <= lowest : min === lowest) &&
      (ends.includes(Infinity) ? max >= highest : max === highest)
    const usual = USUAL_DICE.find((dice) => fits(bounds(readRoll(dice))))
    return { dice: usual ?? flatDice(lowest, highest), sure: false }
  }
  if ([66, 666].includes(highest) && lowest === highest / 6 && spans.every(hasD6Digits))
    return { dice: `d${highest}`, sure: true }
  if (lowest > 1 && lowest <= 4 && [4, 6, 8, 10, 12, 20].includes(highest / lowest))
    return { dice: poolText(lowest, highest / lowest), sure: true }
  return { dice: flatDice(lowest, highest), sure: lowest === 0 || lowest === 1 }
}

function chooseDice(out: Findings, draft: DraftTable, name: string, spans: NumberedRow[]): string {
  const { value: roll, refusal } = reply(() => (draft.dice ? readRoll(draft.dice) : undefined))
  if (roll && draft.added) {
    const advice = 'Give it as a modifier when you roll.'
    out.doubt(draft.line, `${quoted(name)} rolls without ${quoted(draft.added)}. ${advice}`)
  }
  const written = roll && rollText(roll)
  const sixes = Number(/^d(666?)$/.exec(written ?? '')?.[1])
  if (!spans.every(hasD6Digits) && spans.some(({ from }) => from < sixes / 6)) {
    const die = `d0${sixes}, a die of ${sixes} sides`
    out.remarks.push(`${quoted(name)} counts from 1 to ${sixes}, so it rolls ${die}.`)
    return `d0${sixes}`
  }
  const top = written === 'd10' ? 9 : written === 'd100' ? 99 : undefined
  if (top && spans.some(({ from }) => from === 0) && spans.every(({ to }) => to <= top)) {
    out.remarks.push(`${quoted(name)} counts from 0 to ${top}, so it rolls ${written}-1.`)
    return `${written}-1`
  }
  if (written) return written

  const { dice, sure } = fitDice(spans)
  const why = refusal
    ? `has the formula ${quoted(draft.dice ?? '')}, which is not known here`
    : 'names no dice'
  const message = `${quoted(name)} ${why}, so it rolls ${dice} to fit its rows.`
  if (sure && !refusal) out.remarks.push(message)
  else out.doubt(refusal ? draft.line : at(spans, 0).line, message)
  return dice
}

function checkCoverage(out: Findings, name: string, dice: string, rows: NumberedRow[]) {
  for (const { kind, from, to, rows: about } of coverageFlaws(dice, rows)) {
    const span = spanText(from, to)
    const flaw =
      kind === 'overlap'
        ? `an overlap: more than one row for ${span}`
        : kind === 'out-of-reach'
          ? `a row for ${span}, which ${dice} cannot roll`
          : `a gap: no row for ${span}`
    out.doubt(about.at(-1)?.line ?? null, `${quoted(name)} has ${flaw}.`)
  }
}

function rowFault({ from, to, text }: TableRow): string | undefined {
  if ([from, to].some((end) => Number.isFinite(end) && Math.abs(end) > LIMITS.number)) {
    return `results go up to ${withCommas(LIMITS.number)}`
  }
  if (from > to) return 'its range runs backwards'
  return text === '' ? 'it has no words' : undefined
}

/** Checks a table, points out its gaps and overlaps, and adds it. */
export function addTable(out: Findings, draft: DraftTable, names: TableNames = new Map()): void {
  const name = draft.name || UNNAMED_TABLE
  const { headings = [] } = draft
  const columns = headings.filter(Boolean).length > 1 ? headings : undefined

  function soundRows({ line, spans, text: written }: DraftRow): NumberedRow[] {
    const cells = plainMarkup(written, names, (link) =>
      out.doubt(line, `${quoted(name)} loses the link ${quoted(link)}, which gives no name.`),
    ).split('\t')
    const text = columns ? joinCells(columns, cells) : cells.filter(Boolean).join(' — ')
    return spans.flatMap(({ from, to }) => {
      const fault = rowFault({ from, to, text })
      if (!fault) return { line, from, to, text }
      out.skip(line, `Row ${spanText(from, to)} of ${quoted(name)} was left out: ${fault}.`)
      return []
    })
  }

  out.attempt(draft.line, `The table ${quoted(name)}`, () => {
    const open = draft.rows.flatMap(soundRows)
    if (open.length === 0) throw new Refusal('It has no rows.')
    // A d10 shows its 10 as 0, and then that row comes last.
    const [ninth, tenth] = open.slice(-2)
    if (ninth?.to === 9 && tenth?.from === 0 && tenth.to === 0 && open[0]?.from === 1)
      tenth.from = tenth.to = 10
    const dice = chooseDice(out, draft, name, open)
    const reach = bounds(readRoll(dice))
    const rows = open.map((row) => ({ ...row, ...closeSpan(row, reach) }))
    checkCoverage(out, name, dice, rows)
    const table: TableThing = {
      kind: 'table',
      name,
      use: '',
      dice,
      rows: rows.map(({ from, to, text }) => ({ from, to, text })),
      ...(columns && { columns: [...new Set(columns)].filter(Boolean) }),
    }
    out.add(draft.line, table)
  })
}
