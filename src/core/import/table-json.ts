/** Roll tables from Foundry VTT and COMP/CON. */
import { z } from 'zod'
import { quoted } from '../words'
import { evenText } from './even-text'
import type { Findings } from './findings'
import { plainText } from './markup'
import { linkable, linkTo, type TableNames } from './table-markup'
import { addTable, spanText, UNNAMED_TABLE, type DraftRow } from './tables'

const whole = z.union([
  z.int(),
  z
    .string()
    .regex(/^\s*-?\d{1,9}(\.0+)?\s*$/)
    .transform(Number),
])
const words = z.string().nullish()

const foreignTable = z.object({
  _id: words,
  /** Foundry's export moves a table's id in here, as the end of a path. */
  _stats: z
    .object({ exportSource: z.object({ uuid: words }).nullish() })
    .optional()
    .catch(undefined),
  name: words,
  title: words,
  description: words,
  formula: words,
  die: z.union([whole, z.string()]).nullish(),
  mult: whole.nullish(),
  replacement: z.unknown().optional(),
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
  type: z.unknown().optional(),
  // What a result points at. Foundry has renamed these twice, and the newest come first.
  documentUuid: words,
  documentCollection: words,
  documentId: words,
  collection: words,
  resultId: words,
})

type ForeignTable = z.infer<typeof foreignTable>
type ForeignRow = z.infer<typeof foreignRow>

const oneLine = (text: string | null | undefined) =>
  evenText(text ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()

const readable = (html: string | null | undefined) => plainText(html ?? '')

const tableName = (table: ForeignTable) =>
  linkable(oneLine(table.name || table.title)) || UNNAMED_TABLE

/** The last two parts of a link's path: a kind of document or else a compendium, and an id. */
function linkIn(row: ForeignRow): { holder: string; id: string } | undefined {
  const holder = row.documentCollection || row.collection
  const path = row.documentUuid || (holder && `${holder}.${row.documentId ?? row.resultId ?? ''}`)
  if (!path || row.type === 0 || row.type === 'text') return undefined
  const parts = path.split('.')
  return { holder: parts.at(-2) ?? '', id: parts.at(-1) ?? '' }
}

function rowText(row: ForeignRow, names: TableNames, doubt: (words: string) => void): string {
  const link = linkIn(row)
  // Older results that point at something have its name in `text`.
  let label = oneLine(row.name || row.title || (link && row.text))
  const body = readable(row.description) || readable(row.text) || readable(row.result)
  const rest = body === label ? '' : body
  const known = link && names.get(link.id)
  if (known) label = linkTo(known)
  else if (link && /table/i.test(link.holder)) {
    if (label) label = linkTo(label)
    else doubt('has a result that rolls on a table without naming it. Write that in as [[Name]].')
  } else if (link && !/^[A-Z]/.test(link.holder)) {
    const advice = 'They are kept as words. If they are tables, put their names in [[ ]].'
    doubt(`has results from the compendium ${quoted(link.holder)}. ${advice}`)
  }
  return [label, rest].filter(Boolean).join(': ')
}

/** In Foundry `x` explodes a die, where ours multiplies. Ours can explode only on the top face. */
const foundryDice = (formula: string) =>
  formula
    .replace(/d(\d+)x\1?(?![\w<>=])/gi, 'd$1!')
    .replace(/(?<=\d)x(?=\d)/gi, ' exploding on ')
    .replace(/cs(?=>=)/g, '')

function readTable(table: ForeignTable, names: TableNames, out: Findings): void {
  const name = tableName(table)
  const doubts = new Set<string>()
  const rows = new Map<string, DraftRow>()
  let last = 0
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
    const from = row.range?.[0] ?? row.min ?? last + 1
    const to = (last = end ?? from + (weight ?? 1) - 1)
    const text = rowText(row, names, (words) => doubts.add(words))
    // Foundry gives every result that has the total.
    const twin = rows.get(`${from} ${to}`)
    if (!twin) return rows.set(`${from} ${to}`, { line: null, spans: [{ from, to }], text })
    twin.text += `; ${text}`
    return doubts.add(`has several results for ${spanText(from, to)}, which now share one row.`)
  })
  const sides = String(table.die ?? '').replace(/^d/i, '')
  const dice =
    foundryDice(table.formula?.trim() ?? '') ||
    (/^\d+$/.test(sides) ? `${table.mult ?? 1}d${sides}` : sides)
  addTable(out, { line: null, name, dice, rows: [...rows.values()] }, names)
  if (table.replacement === false)
    doubts.add('gives each result only once, but here they can repeat.')
  for (const words of doubts) out.doubt(null, `${quoted(name)} ${words}`)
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
  const names = new Map<string, string>()
  for (const table of tables) {
    const id = table?._id || table?._stats?.exportSource?.uuid?.split('.').at(-1)
    if (table && id) names.set(id, tableName(table))
  }
  tables.forEach((table, index) => {
    if (table) readTable(table, names, out)
    else out.skip(null, `Entry ${index + 1} of the list was left out: it is not a roll table.`)
  })
  return true
}
