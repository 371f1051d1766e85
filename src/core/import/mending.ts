/** Puts back together the stat lines that a page's layout took apart. */
import type { Vocabulary } from '../definition/vocabulary'
import { isUnderstood } from '../text/clauses'
import { gearFinder } from '../text/gear-names'
import { lexicon } from '../text/lexicon'
import { newPhrase } from '../text/phrases'
import { nearWord, strayStats } from '../text/slips'
import { isNameHeading } from './headings'
import type { Line } from './lines'

/** No stat line grows longer than this by joining, and no grid is wider. */
const LONGEST = 2_000
const MOST_LABELS = 30
const CELL_MARKS = [/\s*\|\s*/, '\t', / ?; ?/, /, ?/, ' ']
const BETWEEN_PHRASES = /[,;]| (?:and|or) /i
const LONE_ROLL = /^\d+(?: ?[-–—] ?\d+)?$/

type Words = readonly Vocabulary[]

/** A stat's name, spelt right or nearly so. */
const isLabel = (words: Words, text: string) =>
  text.length < 30 &&
  !/[\d,;]/.test(text) &&
  words.some((one) => lexicon(one).isLabel(nearWord(one, text, true) ?? text))
const understands = (words: Words, text: string) =>
  words.some((one) => isUnderstood(one, newPhrase(text)))

/** Labels and their values as a stat line, if most of them fit. */
function paired(words: Words, labels: string[], values: string[]): string | undefined {
  const pairs = labels.flatMap((label, index) => {
    const value = values[index] ?? ''
    return /^[-–—]?$/.test(value) ? [] : `${label.replace(/:$/, '')}: ${value}`
  })
  const isSlip = (pair: string) =>
    /^[^:]*: [+-]?d?\d\S*$/i.test(pair) && words.some((one) => strayStats(one, pair).length > 0)
  const known = pairs.filter((pair) => understands(words, pair) || isSlip(pair))
  return known.length * 2 > pairs.length ? pairs.join(', ') : undefined
}

/** A row of stats' names over a row of their values, as one stat line. */
function gridLine(words: Words, head: string, row: string): string | undefined {
  if (/\d/.test(head) || head.length > LONGEST || !/\d/.test(row)) return undefined
  for (const mark of CELL_MARKS) {
    const cells = (text: string) =>
      text
        .replace(/^\| *| *\|$/g, '')
        .split(mark)
        .map((cell) => cell.replace(/^\s*"?|"?\s*$/g, ''))
    const labels = cells(head)
    if (
      labels.length < 2 ||
      labels.filter((label) => isLabel(words, label)).length * 2 <= labels.length
    )
      continue
    if (labels.some(isNameHeading)) return undefined
    const values = cells(row)
    // A row's last tabs were trimmed, and other marks cannot be.
    const fits =
      mark === '\t'
        ? values.length > 1 && values.length <= labels.length
        : values.length === labels.length
    const line = fits ? paired(words, labels, values) : undefined
    if (line) return line
  }
  return undefined
}

/** Whether there is a name over a grid, or over a label and its value. Neither is a spreadsheet. */
export function hasGrid(top: readonly string[], words: Words): boolean {
  const isGrid = (head: number, row: number) => gridLine(words, top[head] ?? '', top[row] ?? '')
  return [1, 2, 3].some(
    (head) =>
      (isGrid(head, head + 1) && !isGrid(head, head + 2)) ||
      (isLabel(words, top[head] ?? '') && /^d?\d[^\s,;|]*$/i.test(top[head + 1] ?? '')),
  )
}

/** A grid that starts at this line, and how many lines it takes. A web page gives each cell a line. */
function findGrid(words: Words, lines: readonly Line[], first: number) {
  const text = (index: number) => lines[first + index]?.text ?? ''
  const line = gridLine(
    words,
    lines[first]?.typed?.replace(/ {2,}/g, '\t').replace(/\*\*/g, '').trim() ?? text(0),
    (lines[first + 1]?.typed ?? text(1)).replace(/ {2,}/g, '\t').replace(/^ /, '').trimEnd(),
  )
  if (line) return { line, length: 2 }
  const labels: string[] = []
  while (labels.length < MOST_LABELS && isLabel(words, text(labels.length)))
    labels.push(text(labels.length))
  const values = labels.map((_, index) => text(labels.length + index))
  const isValue = (value: string) =>
    value.length < 30 && !understands(words, value.replace(/^\p{L}+$/u, ''))
  const cells =
    labels.length > 0 && values.every(isValue) ? paired(words, labels, values) : undefined
  return cells ? { line: cells, length: 2 * labels.length } : undefined
}

/** Such as `Grenade Launcher` or `Super Massive`, whose first word may mean something by itself. */
function isOneName(vocabulary: Vocabulary, text: string): boolean {
  if (/\d/.test(text)) return false
  const { values, stated } = lexicon(vocabulary).meaning(text) ?? {}
  const isWord = values && (stated?.stat.kind ?? 'word') === 'word'
  return Boolean(isWord || gearFinder(vocabulary)(text) || vocabulary.gear.isPart?.(text))
}

const openBrackets = (text: string) => text.split('(').length - text.split(')').length

/** What joins two lines, if the break between them fell inside a list, a phrase or a word. */
function joinLines(words: Words, above: string, below: string): string | undefined {
  const whole = `${above} ${below}`
  if (above.includes('(') && openBrackets(above) > 0 && /^[^(]*\)/.test(below)) return whole
  // Most breaks come after a name, which has none of the game's words in it.
  if (
    !/[,;:\d]|-$/.test(above.replace(/ \d+$/, '')) &&
    !words.some((one) => lexicon(one).mentions(above))
  )
    return undefined
  // The phrases on either side of the break, without a heading such as `Talents:`.
  const last = above.slice(-200).split(BETWEEN_PHRASES).at(-1) ?? ''
  const tail = last.replace(/^.*: (?=\p{L}{2})/u, '').trim()
  const [head = ''] = below.split(BETWEEN_PHRASES, 1)
  if (tail === '' || LONE_ROLL.test(above) || head.length > 200) return undefined
  if (/\p{L}-$/u.test(tail) && understands(words, tail.slice(0, -1) + head))
    return above.slice(0, -1) + below
  const joined = `${tail} ${head}`
  if (understands(words, head)) {
    // `Sniper` over `Rifle, Firearms 45` is a name, but in a list the two are one weapon.
    if (tail === above) return undefined
  } else if (!/^\p{L}/u.test(head)) return understands(words, joined) ? whole : undefined
  if (words.some((one) => isOneName(one, joined))) return whole
  return !understands(words, tail) && understands(words, joined) ? whole : undefined
}

export function mended(lines: readonly Line[], words: Words): Line[] {
  const result: Line[] = []
  for (let index = 0, line; (line = lines[index]); index++) {
    const above = result.at(-1)
    // In a table whose rolls have lines of their own, `Armor` is a row and the number after it a roll.
    const isRow = (one?: Line) => one !== undefined && LONE_ROLL.test(one.text)
    const grid = isRow(above) || /\d/.test(line.text) ? undefined : findGrid(words, lines, index)
    const mayJoin =
      above &&
      !line.apart &&
      (!line.bullet || /^d?\d/i.test(line.text)) &&
      !line.heading &&
      !above.heading &&
      above.text.length < LONGEST &&
      !isRow(result.at(-2))
    const text = mayJoin && !grid && joinLines(words, above.text, line.text)
    if (grid) {
      result.push({ ...line, text: grid.line })
      index += grid.length - 1
    } else if (above && text) result[result.length - 1] = { ...above, text }
    else result.push(line)
  }
  return result
}
