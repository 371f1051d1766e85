import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type { RollTable, TableRow } from './schema'

const LINK = /\[\[([^[\]]+)\]\]/g

/** A result held within the table's first and last rows. */
export function clampToTable({ rows }: RollTable, total: number): number {
  if (rows.length === 0) return total
  const lowest = rows.reduce((low, row) => Math.min(low, row.from), Infinity)
  const highest = rows.reduce((high, row) => Math.max(high, row.to), -Infinity)
  return Math.min(highest, Math.max(lowest, total))
}

/** The row for a result, or none where the table has a gap. */
export function rowFor(table: RollTable, total: number): TableRow | undefined {
  const result = clampToTable(table, total)
  return table.rows.find(({ from, to }) => from <= result && result <= to)
}

/** The tables that a row rolls on. It names each as `[[Supply Drop]]`. */
export function linkedTables(text: string, tables: readonly RollTable[]): RollTable[] {
  return [...text.matchAll(LINK)].flatMap(([, name = '']) => {
    const wanted = name.trim().toLowerCase()
    return tables.find((table) => table.name.toLowerCase() === wanted) ?? []
  })
}

/** Refuses tables that roll on each other in a circle, or in too long a chain. */
export function checkLinks(tables: readonly RollTable[]): void {
  const depths = new Map<RollTable, number>()
  const tooDeep = (table: RollTable) =>
    new Refusal(
      `Tables roll on tables at most ${LIMITS.tableDepth} deep, and ${quoted(table.name)} goes deeper.`,
    )

  function depthOf(table: RollTable, path: RollTable[]): number {
    if (path.includes(table)) {
      const circle = [...path.slice(path.indexOf(table)), table].map(({ name }) => quoted(name))
      throw new Refusal(`These tables roll on each other in a circle: ${circle.join(' → ')}.`)
    }
    if (path.length >= LIMITS.tableDepth) throw tooDeep(path[0] ?? table)
    let depth = depths.get(table)
    if (depth === undefined) {
      const links = table.rows.flatMap((row) => linkedTables(row.text, tables))
      depth = 1 + links.reduce((most, link) => Math.max(most, depthOf(link, [...path, table])), 0)
      depths.set(table, depth)
    }
    return depth
  }

  for (const table of tables) if (depthOf(table, []) > LIMITS.tableDepth) throw tooDeep(table)
}

const wordsOf = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `

/** The entry whose name a row's text holds, as whole words. The longest name wins. */
export function namedIn<T extends { name: string }>(
  text: string,
  entries: readonly T[],
): T | undefined {
  const words = wordsOf(text.replace(LINK, ' '))
  let best: T | undefined
  for (const entry of entries) {
    const name = wordsOf(entry.name)
    if (name.trim() && words.includes(name) && entry.name.length > (best?.name.length ?? 0)) {
      best = entry
    }
  }
  return best
}
