/** Roll tables from Foundry VTT and COMP/CON. */
import { z } from 'zod'
import { quoted } from '../words'
import { evenText } from './even-text'
import type { Findings } from './findings'
import { plainText } from './markup'
import { addTable, UNNAMED_TABLE, type DraftRow } from './tables'

const whole = z.union([
  z.int(),
  z
    .string()
    .regex(/^\s*-?\d{1,9}(\.0+)?\s*$/)
    .transform(Number),
])
const words = z.string().nullish()

const foreignTable = z.object({
  name: words,
  title: words,
  description: words,
  formula: words,
  die: z.union([whole, z.string()]).nullish(),
  mult: whole.nullish(),
  results: z.array(z.unknown()),
})

const foreignRow = z.object({
  range: z.tuple([whole, whole]).nullish(),
  weight: z.unknown().optional(),
  min: whole.nullish(),
  max: whole.nullish(),
  text: words,
  result: words,
  name: words,
  title: words,
  description: words,
})

const oneLine = (text: string | null | undefined) =>
  evenText(text ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

/** Foundry's links and inline rolls as plain words. A link to a table stays a link. */
const readable = (html: string | null | undefined) =>
  plainText(html ?? '')
    .replace(
      /@(\w{1,20})\[([^[\]]*)\]\{([^{}]*)\}/g,
      (_, kind: string, id: string, label: string) =>
        `${kind}.${id}`.includes('RollTable') ? `[[${label}]]` : label,
    )
    .replace(/\[\[(?:\/\w+ )?(\d*d\d[^[\]]*)\]\]/g, '$1')

function rowText(row: z.infer<typeof foreignRow>): string {
  const label = oneLine(row.name || row.title)
  const body = readable(row.description) || readable(row.text) || readable(row.result)
  return label && body && label !== body ? `${label}: ${body}` : label || body
}

function readTable(table: z.infer<typeof foreignTable>, out: Findings): void {
  const name = oneLine(table.name || table.title) || UNNAMED_TABLE
  const rows: DraftRow[] = []
  table.results.forEach((result, index) => {
    const leaveOut = (why: string) =>
      out.skip(null, `Result ${index + 1} of ${quoted(name)} was left out: ${why}.`)
    const { data: row, error } = foreignRow.safeParse(
      typeof result === 'string' ? { text: result } : result,
    )
    if (!row) {
      const field = error.issues[0]?.path[0]
      const why = field ? `its ${quoted(String(field))} cannot be read` : 'it is not a row'
      return leaveOut(why)
    }
    const weight = whole.safeParse(row.weight ?? 1).data
    const end = row.range?.[1] ?? row.max
    if (weight === undefined && typeof end !== 'number')
      return leaveOut('its “weight” cannot be read')
    const from = row.range?.[0] ?? row.min ?? (rows.at(-1)?.to ?? 0) + 1
    const to = end ?? from + (weight ?? 1) - 1
    rows.push({ line: null, from, to, text: rowText(row) })
  })
  const sides = String(table.die ?? '').replace(/^d/i, '')
  addTable(out, {
    line: null,
    name,
    dice: table.formula?.trim() || (/^\d+$/.test(sides) ? `${table.mult ?? 1}d${sides}` : sides),
    rows,
  })
  const about = readable(table.description)
  if (about)
    out.doubt(null, `Tables keep no description, so ${quoted(name)} loses ${quoted(about)}.`)
}

/** Reads one table or a list of them, and says whether there was any. */
export function readForeignTables(json: unknown, out: Findings): boolean {
  const listed = z.object({ tables: z.array(z.unknown()) }).safeParse(json).data?.tables
  const values: unknown[] = listed ?? (Array.isArray(json) ? json : [json])
  const tables = values.map((value) => foreignTable.safeParse(value).data)
  if (!tables.some(Boolean)) return false
  tables.forEach((table, index) => {
    if (table) readTable(table, out)
    else out.skip(null, `Entry ${index + 1} of the list was left out: it is not a roll table.`)
  })
  return true
}
