import { readRoll, totalsWithin } from '../dice/notation'
import type { TableRow } from './schema'

/** A span of results that is not covered by exactly one row. */
export interface Flaw<Row> {
  kind: 'gap-below' | 'gap' | 'gap-above' | 'overlap' | 'out-of-reach' | 'backwards'
  from: number
  to: number
  /** The row where it shows, last, after the one that it overlaps. */
  rows: Row[]
}

/** Compares a table's rows with what its dice can roll, from the lowest result up. */
export function coverageFlaws<Row extends TableRow>(
  dice: string,
  rows: readonly Row[],
): Flaw<Row>[] {
  const within = totalsWithin(readRoll(dice))
  const flaws: Flaw<Row>[] = []
  function gap(kind: Flaw<Row>['kind'], first: number, last: number, row: Row) {
    const [from, to] = within(first, last) ?? []
    // No table can have a row for every total of dice that explode.
    if (from !== undefined && to !== undefined && Number.isFinite(to - from))
      flaws.push({ kind, from, to, rows: [row] })
  }

  let highest: Row | undefined
  for (const row of rows.toSorted((a, b) => a.from - b.from)) {
    const { from, to } = row
    if (from > to) {
      flaws.push({ kind: 'backwards', from, to, rows: [row] })
      continue
    }
    if (!highest) gap('gap-below', -Infinity, from - 1, row)
    else if (from > highest.to) gap('gap', highest.to + 1, from - 1, row)
    else flaws.push({ kind: 'overlap', from, to: Math.min(to, highest.to), rows: [highest, row] })
    if (!within(from, to)) flaws.push({ kind: 'out-of-reach', from, to, rows: [row] })
    if (!highest || to > highest.to) highest = row
  }
  if (highest) gap('gap-above', highest.to + 1, Infinity, highest)
  return flaws
}
