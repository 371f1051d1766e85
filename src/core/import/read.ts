/** The one way in for pasted text and files. */
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { quoted, withCommas } from '../words'
import { unstacked } from './columns'
import { emptied, type Context } from './context'
import { evenText, unfenced } from './even-text'
import { Findings, type Found } from './findings'
import { jsonIn } from './json'
import { LONGEST_LINE, type Line } from './lines'
import { mended } from './mending'
import { toEntries } from './merge'
import { refuseForeignHeadings, refuseForeignLines } from './other-systems'
import { isExport, readParcel } from './read-export'
import type { ImportResult } from './reading'
import { listContents, usualShelf } from './shelves'
import { checkLines, checkSize } from './size'
import {
  doubtfulHeadings,
  readSpreadsheet,
  refuseNamelessRoster,
  refuseStrangeSpreadsheet,
} from './spreadsheet'
import { readStatBlocks } from './stat-blocks'
import { hasGrid } from './stat-grids'
import { isShareList, readPlainList } from './table-list'
import { takeTables } from './table-text'
import { addTable } from './tables'

const TAKES =
  'Rangefinder imports stat blocks and tables as text, rosters as CSV, tables from Foundry VTT or COMP/CON, and its own exports.'

const OTHER_FILES: [RegExp, string][] = [
  [/^%PDF-/, 'This is a PDF. Copy the text out of it and paste that.'],
  [
    /^(?:PK\cC\cD|ÐÏ\cQà)/,
    'This is a workbook, document or archive. Save it as CSV or plain text.',
  ],
  [/^\{\\rtf/, 'This is rich text. Save it as plain text, or paste its words.'],
  [/^\s*<(?:\?xml|!doctype|html|svg)/i, 'This is a web page or XML. Copy its text and paste that.'],
  [
    /^(?:[^\0]\0|\0[^\0]){8}/,
    'This looks like UTF-16 without its byte order mark. Save it as UTF-8.',
  ],
  [/[\0\cA-\cH]/, `This holds binary data, so it is not a text file. ${TAKES}`],
]

/** A check makes a copy, and a small one is gone before it costs the collector anything. */
const CHECKED_AT_ONCE = 200

async function readProse(text: string, context: Context, out: Findings, isList: boolean) {
  const { linesOf } = await import('./markup')
  const typed: Line[] = []
  for (const line of linesOf(text)) {
    if (line.text.length > LONGEST_LINE) {
      const why = `it is over ${withCommas(LONGEST_LINE)} characters`
      out.skip(line.number, `This line was left out: ${why}.`)
    } else if (typed.push(line) > LIMITS.importLines) break
  }
  const { reader, campaign } = context
  const isStats = (words: string) => reader.isStats(words, campaign)
  const format = reader.blocks(campaign)
  // `20% Guns` is an entry among other shares, but percentile skills may make 100 as well.
  const isMostlyWords = () => typed.filter(({ text }) => isStats(text)).length * 2 < typed.length
  const asList = isList || (isShareList(typed) && isMostlyWords())
  const lines = asList ? typed : mended(unstacked(typed, isStats), format.vocabularies)
  const runs = asList ? [lines] : takeTables(lines, format, out)
  if (!asList) await refuseForeignLines(runs.flat(), context)
  const hasStats = () => runs.some((run) => run.some((line) => isStats(line.text)))
  if (!asList && (hasStats() || runs[0]?.length !== lines.length)) {
    for (const run of runs) readStatBlocks(run, format, out)
    // Checked last, since too many entries is the plainer cause where both hold.
    return checkLines(typed.length)
  }
  checkLines(typed.length)
  if (!asList) refuseStrangeSpreadsheet(text, context)
  const list = readPlainList(typed)
  if (!list) throw new Refusal(`${quoted(lines[0]?.text ?? '')} is no stat line or table. ${TAKES}`)
  out.remarks.push('It is read as a plain list: a table with a row for each line.')
  addTable(out, list)
}

/** Lines of a stat block have commas and tabs too, and one that wraps may start with a die. */
function startsWithBlock(text: string, { reader, campaign }: Context): boolean {
  const format = reader.blocks(campaign)
  const lines = text
    .slice(0, 2_000)
    .split('\n')
    .map((line) => line.trim())
  const top = lines.filter((line) => /[\p{L}\d]/u.test(line)).slice(0, 6)
  // People put a space after a comma, and spreadsheets do not.
  const isTyped = (line: string) => !/[\t|"]|[,;]\S|^\d+[,;]/.test(line) && format.givesValues(line)
  return (
    hasGrid(top, format.vocabularies) ||
    (top.some(isTyped) && !top.some((line) => /\t|[,;]\S/.test(line)))
  )
}

async function readText(text: string, context: Context, asList: boolean): Promise<Findings> {
  const out = new Findings()
  if (!asList && !startsWithBlock(text, context)) {
    if (readSpreadsheet(text, context, out)) return out
    refuseNamelessRoster(text, context)
  }
  await readProse(text, context, out, asList)
  return out
}

/** The context with the text's own gear in its armory, where the text has someone to carry it. */
function withOwnGear(context: Context, { found }: Findings): Context | undefined {
  const { campaign, reader } = context
  const shelves = found.map(({ thing }) => usualShelf(thing, reader))
  const gear = found.filter((_, index) => shelves[index] === 'armory')
  if (gear.length === 0 || shelves.every((shelf) => shelf === 'armory' || shelf === 'tables'))
    return undefined
  const own = gear.map(({ id, thing }) => ({ id, sheet: thing, notes: '', tags: [] }))
  return { ...context, campaign: { ...campaign, armory: [...campaign.armory, ...own] } }
}

/** Leaves out what storage would refuse, so that a preview promises nothing that then fails. */
function validated(out: Findings, { schemas, reader, campaign }: Context): Found[] {
  const empty = emptied(campaign)
  const issueIn = (things: Found[]) => {
    const shelved = things.map(
      ({ id, line, thing, notes, tags, shelf = usualShelf(thing, reader) }) => ({
        id,
        line,
        thing,
        notes,
        tags,
        shelf,
      }),
    )
    return schemas.campaign.safeParse({ ...empty, ...toEntries(shelved) }).error?.issues[0]
  }
  const isSound = (found: Found) => {
    const issue = issueIn([found])
    if (issue) out.skip(found.line, `${quoted(found.thing.name)} was left out: ${issue.message}.`)
    return !issue
  }
  const sound: Found[] = []
  for (let first = 0; first < out.found.length; first += CHECKED_AT_ONCE) {
    const some = out.found.slice(first, first + CHECKED_AT_ONCE)
    sound.push(...(issueIn(some) ? some.filter(isSound) : some))
  }
  return sound
}

function noteLostLetters(text: string, out: Findings): void {
  if (!text.includes('\ufffd')) return
  text.split('\n').forEach((line, index) => {
    if (!line.includes('\ufffd')) return
    out.doubt(index + 1, 'A letter here is unreadable and shows as �. Save the original as UTF-8.')
  })
}

const COUNT_IN_NAME = /^\d+ ?[x×] |[ (][x×] ?\d+\)?$|\(\d+ ?[x×]\)$/i

/** Notes for one fight say `3x Raider`, but an entry is one of its kind. */
function noteCountedNames(out: Findings, { reader }: Context): void {
  for (const { line, thing } of out.found) {
    if (!COUNT_IN_NAME.test(thing.name)) continue
    if (['armory', 'tables'].includes(usualShelf(thing, reader))) continue
    const advice = 'Say how many there are when you prepare the encounter.'
    out.doubt(line, `${quoted(thing.name)} is one entry, with the count in its name. ${advice}`)
  }
}

/**
 * Reads whatever the text holds. A part that cannot be read becomes a problem, and text of the
 * wrong kind a `Refusal`. `asList` takes each line for a row of one table, whatever it looks like.
 */
export async function readImport(
  source: string,
  context: Context,
  asList = false,
): Promise<ImportResult> {
  checkSize(source.length)
  const head = source.slice(0, 4_000)
  const [, wrongKind] = OTHER_FILES.find(([sign]) => sign.test(head)) ?? []
  if (wrongKind) throw new Refusal(wrongKind)
  if (source.trim() === '') throw new Refusal('There is nothing to import: it is empty.')

  let out = new Findings()
  const json = jsonIn(unfenced(source))
  if (isExport(json)) {
    const parcel = await readParcel(json, context, out)
    return { ...out, found: listContents(parcel.campaign), parcel }
  }

  const text = unfenced(evenText(source))
  if (json !== undefined) {
    const { readForeignTables } = await import('./table-json')
    if (!readForeignTables(json, out)) throw new Refusal(`This JSON is of another kind. ${TAKES}`)
  } else {
    if (!asList) await refuseForeignHeadings(doubtfulHeadings(text), context)
    out = await readText(text, context, asList)
    const armed = withOwnGear(context, out)
    if (armed) out = await readText(text, armed, asList)
  }
  noteLostLetters(text, out)
  noteCountedNames(out, context)
  const found = validated(out, context).sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
  return { ...out, found, problems: out.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) }
}
