/** Keeps the links between tables sound when they join a campaign. */
import { at } from '../lookup'
import { catchRefusal } from '../refusal'
import type { RollTable } from '../tables/schema'
import { checkLinks, LINK } from '../tables/tables'
import { quoted } from '../words'
import { isTable, type Found, type Problem } from './findings'
import { isStored, joined, type Planned } from './plan'
import { nameKey, sameContent, toRollTable } from './shelves'

/** Imported tables go on rolling on each other, though one is stored under another name. */
export function relink(entries: Planned[], read: readonly Found[]): void {
  const tables: { entry: Planned; was: string }[] = []
  entries.forEach((entry, index) => {
    if (entry.found.shelf === 'tables') tables.push({ entry, was: at(read, index).thing.name })
  })
  const names = new Map(
    tables.toReversed().map(({ entry, was }) => [nameKey(was), entry.found.thing.name]),
  )
  const follow = (link: string, name: string) => {
    const stored = names.get(nameKey(name))
    return stored && nameKey(stored) !== nameKey(name) ? `[[${stored}]]` : link
  }
  for (const { entry } of tables) {
    const { found, mine } = entry
    if (!isTable(found.thing)) continue
    const rows = found.thing.rows.map((row) => ({ ...row, text: row.text.replace(LINK, follow) }))
    const table = { ...found.thing, rows }
    found.thing = table
    // An earlier import led its links to the same new names.
    if (mine && sameContent(mine, found))
      Object.assign(entry, { fate: 'already here', mine: undefined })
  }
}

/** Leaves out the tables that would close a circle of links, or make too long a chain. */
export function unlinkCircles(entries: Planned[], tables: RollTable[], problems: Problem[]): void {
  const incoming = entries
    .filter(({ found }) => found.shelf === 'tables')
    .flatMap((entry) => {
      const { thing, id } = entry.found
      return isStored(entry) && isTable(thing) ? [{ entry, table: toRollTable(thing, id) }] : []
    })
  const fault = (all: RollTable[]) => catchRefusal(() => checkLinks(all))
  const added = incoming.map(({ table }) => table)
  if (!fault(joined(tables, added))) return
  for (const { entry, table } of incoming) {
    const next = joined(tables, [table])
    const why = fault(next)
    if (!why) tables = next
    else {
      entry.fate = 'left out'
      problems.push({
        line: entry.found.line,
        message: `${quoted(table.name)} was left out. ${why}`,
        skipped: true,
      })
    }
  }
}
