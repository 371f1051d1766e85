import type { Dice } from '../dice/dice'
import { readRoll, rollTotal } from '../dice/notation'
import { LIMITS } from '../limits'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import { rollResult } from './result-dice'
import type { RollTable, TableRow } from './schema'

export const LINK = /\[\[([^[\]]+)\]\]/g

/** A result held within the table's first and last rows. */
export function clampToTable({ rows }: RollTable, total: number): number {
  if (rows.length === 0) return total
  const lowest = rows.reduce((low, row) => Math.min(low, row.from), Infinity)
  const highest = rows.reduce((high, row) => Math.max(high, row.to), -Infinity)
  return Math.min(highest, Math.max(lowest, total))
}

/** A roll with a modifier. On a d66 that counts along the 36 results, so 16 and 1 make 21. */
export function modified({ dice }: RollTable, roll: number, modifier: number): number {
  if (!/^d666?$/.test(dice) || modifier === 0) return roll + modifier
  // The last digit is added to, and what passes 6 or 1 is carried to the digits before it.
  const moved = (number: number, steps: number, digits: number): number => {
    if (digits === 1) return number + steps
    const place = (number % 10) - 1 + steps
    const carried = Math.floor(place / 6)
    return moved(Math.floor(number / 10), carried, digits - 1) * 10 + place - carried * 6 + 1
  }
  return moved(roll, modifier, dice.length - 1)
}

/** The row for a result, or none where the table has a gap. */
export function rowFor(table: RollTable, total: number): TableRow | undefined {
  const result = clampToTable(table, total)
  return table.rows.find(({ from, to }) => from <= result && result <= to)
}

const linkKey = (name: string) => name.trim().toLowerCase()

export function linkFinder(tables: readonly RollTable[]): (text: string) => RollTable[] {
  // Reversed, so that the first of two tables with one name wins.
  const byName = new Map(tables.toReversed().map((table) => [linkKey(table.name), table]))
  return (text) =>
    [...text.matchAll(LINK)].flatMap(([, name = '']) => byName.get(linkKey(name)) ?? [])
}

/** The tables that a row rolls on. It names each as `[[Supply Drop]]`. */
export function linkedTables(text: string, tables: readonly RollTable[]): RollTable[] {
  return linkFinder(tables)(text)
}

/**
 * Rolls on a table, and on the first that each row names, and gives the last row's text with its own
 * dice rolled. A `total` that was called out, and the `modifier`, are for the first table.
 */
export function followLinks(
  first: RollTable,
  tables: readonly RollTable[],
  dice: Dice,
  { total, modifier = 0 }: { total?: number | undefined; modifier?: number | undefined } = {},
): string {
  checkLinks(tables)
  const linksIn = linkFinder(tables)
  const roll = (table: RollTable) => rollTotal(dice, readRoll(table.dice))
  let text = rowFor(first, modified(first, total ?? roll(first), modifier))?.text ?? ''
  for (let table; (table = linksIn(text)[0]);) text = rowFor(table, roll(table))?.text ?? ''
  return rollResult(text, dice).text
}

/** Refuses tables that roll on each other in a circle, or in too long a chain. */
export function checkLinks(tables: readonly RollTable[]): void {
  const linksIn = linkFinder(tables)
  const depths = new Map<RollTable, number>()
  const tooDeep = (table: RollTable) =>
    new Refusal(
      `Tables roll on tables at most ${LIMITS.tableDepth} deep, and ${quoted(table.name)} goes deeper.`,
    )

  function linkDepth(table: RollTable, path: RollTable[]): number {
    if (path.includes(table)) {
      const circle = [...path.slice(path.indexOf(table)), table].map(({ name }) => quoted(name))
      throw new Refusal(`These tables roll on each other in a circle: ${circle.join(' → ')}.`)
    }
    if (path.length >= LIMITS.tableDepth) throw tooDeep(path[0] ?? table)
    let depth = depths.get(table)
    if (depth === undefined) {
      const links = table.rows.flatMap((row) => linksIn(row.text))
      depth = 1 + links.reduce((most, link) => Math.max(most, linkDepth(link, [...path, table])), 0)
      depths.set(table, depth)
    }
    return depth
  }

  for (const table of tables) if (linkDepth(table, []) > LIMITS.tableDepth) throw tooDeep(table)
}

const splitWords = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]{1,200}/gu) ?? []

interface NameTree<T> {
  entry?: T
  next: Map<string, NameTree<T>>
}

/** `namedIn` for many rows: it reads the entries' names once. */
export function nameFinder<T extends { name: string }>(
  entries: readonly T[],
): (text: string) => T | undefined {
  const root: NameTree<T> = { next: new Map() }
  for (const entry of entries) {
    let node = root
    for (const word of splitWords(entry.name)) {
      const child = node.next.get(word) ?? { next: new Map() }
      node.next.set(word, child)
      node = child
    }
    node.entry ??= entry
  }
  return (text) => {
    const words = splitWords(text.replace(LINK, ' '))
    let best: T | undefined
    for (let start = 0; start < words.length; start++) {
      let node: NameTree<T> | undefined = root
      for (let index = start; node && index < words.length; index++) {
        const word = at(words, index)
        node = node.next.get(word) ?? node.next.get(word.replace(/s$/, ''))
        if (node?.entry && node.entry.name.length > (best?.name.length ?? 0)) best = node.entry
      }
    }
    return best
  }
}

/** The entry whose name a row's text holds, as whole words or their plural. The longest name wins. */
export function namedIn<T extends { name: string }>(
  text: string,
  entries: readonly T[],
): T | undefined {
  return nameFinder(entries)(text)
}
