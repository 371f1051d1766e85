/** The words around a name in the quick-add box. */
import { distance } from 'fastest-levenshtein'
import { bounds, readRoll, rollText } from '../dice/notation'
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { quoted, withCommas } from '../words'
import type { Choice } from './catalog'
import { readRange, type Distances } from './distances'
import type { Line } from './schema'

export type Fields = Partial<Omit<Line, 'id'>>

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')
const COUNT = new RegExp(
  String.raw`^(-?\d*d\d+(?: ?[+-] ?\d*d?\d+)*|-?\d+(?:\.\d+)?|an?|${NUMBER_WORDS.join('|')})(?: ?[x×])?(?: |$)`,
  'i',
)

/** A count as it is stored. */
export function readCount(text: string): string {
  const roll = readRoll(text)
  const { max } = bounds(roll)
  if (max < 1) throw new Refusal(`A count must be at least 1, and ${quoted(text.trim())} is not.`)
  if (max > LIMITS.combatants)
    throw new Refusal(`A fight holds at most ${withCommas(LIMITS.combatants)} combatants.`)
  return roll.pools.length === 0
    ? String(roll.bonus)
    : rollText(roll).replace(/^d/, '1d').replace(/ /g, '')
}

export function readArrival(text: string): Line['arrives'] {
  const round = /^(?:round )?(\d{1,4})$/i.exec(text.trim())?.[1]
  if (/^(?:on )?call$/i.test(text.trim())) return 'on call'
  if (round === undefined || Number(round) < 1)
    throw new Refusal(
      `Type a round from 1 to 9999, or “on call”, rather than ${quoted(text.trim())}.`,
    )
  return Number(round)
}

interface Word {
  pattern: RegExp
  read(found: string): Fields
}

const FLAGS: [string, Fields][] = [
  ['hidden', { hidden: true }],
  ['protected', { protected: true, side: 'party' }],
  ['all(?:y|ies|ied)|friendly', { side: 'party' }],
]

const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

const last = (source: string, read: Word['read']): Word => ({
  pattern: new RegExp(`(?:^| )(?:${source})$`, 'i'),
  read,
})

function count(found: string): Fields {
  const word = NUMBER_WORDS.indexOf(found.toLowerCase()) + 1
  return { count: readCount(/^an?$/i.test(found) ? '1' : word > 0 ? String(word) : found) }
}

export const LEADING_COUNT: Word = { pattern: COUNT, read: count }

/** In the order in which they are tried. Each takes itself off one end of the text. */
export function wordsFor(system: Distances): Word[] {
  const { distances, distanceUnit } = system
  const measured = last(
    String.raw`(?:at |@ ?|(?=\d+ ?${distanceUnit}$))(\d+(?: ?${distanceUnit})?)`,
    (found) => ({ range: readRange(system, found) }),
  )
  return [
    ...distances
      .toSorted((a, b) => b.label.length - a.label.length)
      .map(({ id, label }) =>
        last(`(?:at |@ ?)?${literal(label)}(?: range)?`, () => ({ range: id })),
      ),
    last(String.raw`(?:(?:in|on|at|from) )?round ?(-?\d+)`, (round) => ({
      arrives: readArrival(round),
    })),
    ...(distanceUnit ? [measured] : []),
    last('on call', () => ({ arrives: 'on call' })),
    ...FLAGS.map(([source, fields]) => last(source, () => fields)),
    last(String.raw`[x×] ?(\d*d?\d+)`, count),
    last('(?:in )?group (.+)', (group) => ({ group })),
    LEADING_COUNT,
    ...FLAGS.map(([source, fields]) => ({
      pattern: new RegExp(`^(?:${source}) `, 'i'),
      read: () => fields,
    })),
  ]
}

export function keywordsFor(distances: readonly Choice[]): string[] {
  return [
    ...distances.map(({ label }) => label.toLowerCase()),
    'round',
    'on call',
    'hidden',
    'protected',
    'ally',
    'group',
  ]
}

/** Whether words after a known name were meant as a range or the like, rather than as more name. */
export function isSlip(rest: string, keywords: readonly string[]): boolean {
  const word = rest.toLowerCase().split(' ')[0] ?? ''
  if (['at', 'in', 'on', 'from'].includes(word)) return true
  return keywords.some((keyword) => distance(keyword, word) <= (keyword.length > 5 ? 2 : 1))
}
