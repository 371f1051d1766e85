/** What every table goes through, whatever shape it came in. */
import { poolText, readRoll, rollText } from '../dice/notation'
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { coverageFlaws } from '../tables/coverage'
import type { TableRow } from '../tables/schema'
import { quoted, withCommas } from '../words'
import type { Findings, TableThing } from './findings'

export interface DraftRow extends TableRow {
  line: number | null
}

export interface DraftTable {
  line: number | null
  name: string
  dice?: string
  rows: DraftRow[]
}

export const UNNAMED_TABLE = 'Imported table'

export const spanText = (from: number, to: number) => (from === to ? `${from}` : `${from}–${to}`)

/** The plainest dice that make just these results. */
function diceFor(lowest: number, highest: number): string {
  if (lowest > 1 && lowest <= 4 && [4, 6, 8, 10, 12, 20].includes(highest / lowest)) {
    return poolText(lowest, highest / lowest)
  }
  return rollText({ pools: [{ count: 1, sides: highest - lowest + 1 }], bonus: lowest - 1 })
}

/** A d66 is two d6 read as digits: 36 results, all as likely. */
function fromD66(rows: DraftRow[]): DraftRow[] | undefined {
  const place = (result: number) => (Math.floor(result / 10) - 1) * 6 + (result % 10)
  if (!rows.every(({ from, to }) => /^[1-6]{4}$/.test(`${from}${to}`))) return undefined
  return rows.map((row) => ({ ...row, from: place(row.from), to: place(row.to) }))
}

function checkCoverage(out: Findings, name: string, dice: string, rows: DraftRow[]) {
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
  if (Math.max(Math.abs(from), Math.abs(to)) > LIMITS.number) {
    return `results go up to ${withCommas(LIMITS.number)}`
  }
  if (from > to) return 'its range runs backwards'
  return text === '' ? 'it has no words' : undefined
}

/** Checks a table, points out its gaps and overlaps, and adds it. */
export function addTable(out: Findings, draft: DraftTable): void {
  const name = draft.name || UNNAMED_TABLE
  out.attempt(draft.line, `The table ${quoted(name)}`, () => {
    let rows = draft.rows.filter((row) => {
      const fault = rowFault(row)
      const span = spanText(row.from, row.to)
      if (fault) out.skip(row.line, `Row ${span} of ${quoted(name)} was left out: ${fault}.`)
      return !fault
    })
    if (rows.length === 0) throw new Refusal('It has no rows.')

    let dice = draft.dice && rollText(readRoll(draft.dice))
    const renumbered = dice === 'd66' && fromD66(rows)
    if (renumbered) {
      out.doubt(draft.line, `${quoted(name)} is a d66 table, so its rows now count from 1 to 36.`)
      ;[rows, dice] = [renumbered, 'd36']
    }
    if (!dice) {
      dice = diceFor(
        rows.reduce((low, row) => Math.min(low, row.from), Infinity),
        rows.reduce((high, row) => Math.max(high, row.to), -Infinity),
      )
      out.remarks.push(`${quoted(name)} names no dice, so it rolls ${dice} to fit its rows.`)
    }
    checkCoverage(out, name, dice, rows)
    const table: TableThing = {
      kind: 'table',
      name,
      use: '',
      dice,
      rows: rows.map(({ from, to, text }) => ({ from, to, text })),
    }
    out.add(draft.line, table)
  })
}
