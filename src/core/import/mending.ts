/** Puts back together the stat lines that a page's layout took apart. */
import type { Vocabulary } from '../definition/vocabulary'
import { memoised, oncePer } from '../memo'
import { isUnderstood } from '../text/clauses'
import { gearFinder } from '../text/gear-names'
import { lexicon } from '../text/lexicon'
import { newPhrase } from '../text/phrases'
import { isAmount } from '../text/slips'
import type { Line } from './lines'
import { findGrid } from './stat-grids'

/** No stat line grows longer than this by joining. */
const LONGEST = 2_000
const BETWEEN_PHRASES = /[,;]| (?:and|or) /i
const LONE_ROLL = /^\d+(?: ?[-–—] ?\d+)?$/

type Words = readonly Vocabulary[]

const understood = oncePer((words: Words) =>
  memoised((text) => words.some((one) => isUnderstood(one, newPhrase(text)))),
)
const understands = (words: Words, text: string) => understood(words)(text)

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
  if (tail === '' || head.length > 200) return undefined
  if (/\p{L}-$/u.test(tail) && understands(words, tail.slice(0, -1) + head))
    return above.slice(0, -1) + below
  const joined = `${tail} ${head}`
  if (understands(words, head)) {
    if (head.startsWith('(')) return whole
    // `Sniper` over `Rifle, Firearms 45` is a name, but in a list the two are one weapon.
    if (tail === above) return undefined
  } else if (!/^\p{L}/u.test(head)) return understands(words, joined) ? whole : undefined
  const isOne = words.some((one) => isOneName(one, joined))
  return isOne || (!understands(words, tail) && understands(words, joined)) ? whole : undefined
}

/** In a table whose rolls have lines of their own, `Armor` is a row and the number after it a roll. */
const isRoll = (line?: Line) => line !== undefined && LONE_ROLL.test(line.text)

/** A dash before a number may be a stat's own, as in `HP - 15`, and no bullet. */
const mayGoOn = (above: Line, { apart, heading, bullet, text }: Line) =>
  !apart && !heading && !above.heading && above.text.length < LONGEST && (!bullet || isAmount(text))

/** The gear whose figures stand under one another from here on, as `Type:` and `Range:` may. */
function findLabelledGear([fighter]: Words, lines: readonly Line[], first: number) {
  const { labelled } = fighter?.gear ?? {}
  const figures: Record<string, string> = {}
  let length = 0
  for (let line; labelled && (line = lines[first + length]); length++) {
    const [, label = '', value = ''] = /^(\w+) ?: ?(.+)/.exec(line.text) ?? []
    const key = label.toLowerCase()
    if (!labelled.labels.includes(key) || key in figures || (length > 0 && line.apart)) break
    figures[key] = value
  }
  const line = length > 1 && labelled?.toLine(figures)
  return line ? { line, length } : undefined
}

export function mended(lines: readonly Line[], words: Words): Line[] {
  const result: Line[] = []
  for (let index = 0, line; (line = lines[index]); index++) {
    const above = result.at(-1)
    const grid =
      findLabelledGear(words, lines, index) ??
      (!isRoll(above) && !/\d/.test(line.text) && findGrid(words, lines, index))
    if (grid) {
      result.push({ ...line, text: grid.line })
      index += grid.length - 1
      continue
    }
    const mayJoin = above && mayGoOn(above, line) && !isRoll(above) && !isRoll(result.at(-2))
    const text = mayJoin && joinLines(words, above.text, line.text)
    if (text) result[result.length - 1] = { ...above, text }
    else result.push(line)
  }
  return result
}
