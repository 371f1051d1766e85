import { cleanName, type Line } from './lines'
import { readHeader } from './table-lines'
import type { DraftRow, DraftTable } from './tables'

/** `30% Fog` or `Fog (30%)`. */
const SHARE = /^(\d{1,3}) ?%[\s:–—-]+| \(?(\d{1,3}) ?%\)?$/

/** A box to tick, a letter, or the `1.` that Markdown lets every entry have. */
const MARKER = /^(?:[☐☑☒□]|\[[ x]\]|(?:1|[a-z])[.)](?= )) */

const shareIn = ({ text }: Line) => Number(SHARE.exec(text)?.slice(1).join(''))
const makeHundred = (entries: readonly Line[]) =>
  entries.reduce((sum, line) => sum + shareIn(line), 0) === 100

/** Whether all lines but a title give percentages that make 100. */
export const isShareList = (lines: readonly Line[]) =>
  makeHundred(lines) || makeHundred(lines.slice(1))

/** A row for each line. Where the lines give percentages that make 100, those are their weights. */
function listRows(entries: readonly Line[]): DraftRow[] {
  const shares = entries.map(shareIn)
  const weighted = makeHundred(entries)
  const marked = entries.every(({ text }) => MARKER.test(text))
  let last = 0
  return entries.map(({ text, number }, index) => ({
    line: number,
    spans: [{ from: last + 1, to: (last += weighted ? (shares[index] ?? 0) : 1) }],
    text: weighted ? text.replace(SHARE, '') : marked ? text.replace(MARKER, '') : text,
  }))
}

/** A plain list, one entry a line. Its first line is a title only where it is set off as one. */
export function readPlainList(lines: readonly Line[]): DraftTable | undefined {
  const [first, second, third] = lines
  if (!first || !second) return undefined
  const dice = (line: Line) =>
    /^1?d/i.test(readHeader(line.text)?.dice ?? '') ? readHeader(line.text) : undefined
  const header = readHeader(first.text)
  const isEntry = ({ bullet, text }: Line) => bullet || MARKER.test(text) || SHARE.test(text)
  const titled =
    first.heading ||
    first.text.endsWith(':') ||
    (second.bullet && !first.bullet) ||
    (!isEntry(first) && third !== undefined && lines.slice(1).every(isEntry)) ||
    (second.apart && third?.apart === false) ||
    dice(second)?.name === ''
  const under = titled && !header ? dice(second) : undefined
  const entries = lines.slice(under ? 2 : header || titled ? 1 : 0)
  return {
    line: first.number,
    name: header?.name ?? (titled ? cleanName(first.text) : ''),
    dice: (header ?? under)?.dice,
    rows: listRows(entries),
  }
}
