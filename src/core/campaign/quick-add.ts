/** Reads `8 conscripts at medium, 2 marksmen long, 1d4 paratroopers round 2`. */
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { capitalised, listed, quoted } from '../words'
import type { Catalog } from './catalog'
import { distancesIn, rangeText, type Distances } from './distances'
import { lookupFor, singular, type Lookup } from './lookup'
import { isSlip, keywordsFor, LEADING_COUNT, wordsFor, type Fields } from './quick-words'
import type { Campaign, Entry } from './schema'
import type { Named } from './shapes'

export type Reading = { text: string } & (
  | { problem: string }
  /** `how` it was found: by its name, as the nearest name, from typed stats, or not at all. */
  | { fields: Fields; sheet: Named; how: 'named' | 'nearest' | 'stats' | 'new' }
)

export const NO_NAME = 'Name someone from the roster or the garage.'

const LONGEST_TEXT = 5_000
const LONGEST_STAT_LINE = 60
/** A part runs to a comma or semicolon outside brackets and quotes. */
const PART = /(?:\((?:[^()]|\([^()]*\))*\)|"[^"]*"|[^,;\r\n])+/g

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim()

interface Peeled {
  fields: Fields
  name: string
  entry?: Entry
}

/** Takes known words off both ends until a name is left, so that “Long Tom” and “88 Flak” stay whole. */
function peel(scale: Distances, lookup: Lookup, text: string): Peeled {
  const words = wordsFor(scale)
  let fields: Fields = {}
  for (let name = text; ;) {
    const entry = lookup.named(name)
    if (entry) return { fields, name, entry }
    const fitting = words.filter(
      (word) => word.pattern.test(name) && (word !== LEADING_COUNT || fields.count === undefined),
    )
    const word =
      fitting.find(({ pattern }) => lookup.named(name.replace(pattern, ''))) ?? fitting[0]
    if (!word) return { fields, name: name.replace(/^"(.*)"$/, '$1') }
    fields = { ...word.read(word.pattern.exec(name)?.[1] ?? ''), ...fields }
    name = tidy(name.replace(word.pattern, ''))
  }
}

function checkForSlip(scale: Distances, lookup: Lookup, name: string): void {
  const words = name.split(' ').slice(0, 12)
  const keywords = keywordsFor(scale.distances)
  for (let length = words.length - 1; length > 0; length--) {
    const rest = words.slice(length).join(' ')
    if (lookup.named(words.slice(0, length).join(' ')) && isSlip(rest, keywords))
      throw new Refusal(
        `${quoted(rest)} is not known. After a name can come ${listed(keywords, 'or')}.`,
      )
  }
}

function readPart(catalog: Catalog, campaign: Campaign, text: string, stats?: string): Reading {
  const lookup = lookupFor(campaign)
  const scale = distancesIn(catalog, campaign)
  const { fields, name, entry } = peel(scale, lookup, text)
  const ownName = capitalised((fields.count ?? '1') === '1' ? name : singular(name))
  const own = (how: 'stats' | 'new', called: string, line: string): Reading => {
    const sheet = catalog.readSheet(campaign, called, line)
    return { text, how, sheet, fields: { ...fields, sheet } }
  }
  const found = (how: 'named' | 'nearest', { id, sheet }: Entry): Reading => ({
    text,
    how,
    sheet,
    fields: { ...fields, entry: id },
  })

  if (name === '') throw new Refusal(NO_NAME)
  if (stats !== undefined) return own('stats', ownName, stats)
  if (entry) return found('named', entry)
  const [, before = '', inside, after = ''] = /^([^(]*)\((.*)\)([^)]*)$/.exec(text) ?? []
  if (inside !== undefined)
    return { ...readPart(catalog, campaign, tidy(`${before} ${after}`), inside), text }
  if (/[()]/.test(name)) throw new Refusal('A bracket is not closed.')
  checkForSlip(scale, lookup, name)
  const [nearest] = lookup.like(name, 1)
  return nearest ? found('nearest', nearest) : own('new', ownName, '')
}

function attempt(text: string, read: () => Reading): Reading {
  try {
    return read()
  } catch (error) {
    if (error instanceof Refusal) return { text, problem: error.message }
    throw error
  }
}

const howFound = (reading: Reading) => ('how' in reading ? reading.how : undefined)

/** `Guard, Gd d6, HP 10` is a name and its stats, and `8 guards, long, hidden` is one line too. */
function joinParts(catalog: Catalog, campaign: Campaign, first: Reading, ahead: Reading[]) {
  const joinedText = (length: number) =>
    ahead
      .slice(0, length)
      .map(({ text }) => text)
      .join(', ')
  const until = (isEnd: (next: Reading) => boolean) => {
    const end = ahead.findIndex(isEnd)
    return end < 0 ? ahead.length : end
  }
  const most = howFound(first) === 'stats' ? 0 : until((next) => howFound(next) === 'named')
  for (let length = most; length > 0 && /\d/.test(joinedText(length)); length--) {
    const read = attempt(first.text, () =>
      readPart(catalog, campaign, first.text, joinedText(length)),
    )
    if ('fields' in read) return { reading: read, length: length + 1 }
  }
  const words = until(
    (next) =>
      !('problem' in next && next.problem === NO_NAME) || LEADING_COUNT.pattern.test(next.text),
  )
  if (words === 0) return { reading: first, length: 1 }
  const text = `${first.text} ${joinedText(words).replaceAll(',', '')}`
  return { reading: attempt(text, () => readPart(catalog, campaign, text)), length: words + 1 }
}

/** One reading for each part. The preview shows them, and Enter adds these very same ones. */
export function readQuickAdd(catalog: Catalog, campaign: Campaign, typed: string): Reading[] {
  if (typed.length > LONGEST_TEXT)
    return [{ text: '', problem: 'That is too long for this box. Import it instead.' }]
  const parts = (typed.match(PART) ?? [])
    .flatMap((part) => (/["(]/.test(part) ? part : tidy(part).split(/(?:^| )and (?=\d|an? )/i)))
    .map(tidy)
    .filter(Boolean)
  const alone = parts.map((text) => attempt(text, () => readPart(catalog, campaign, text)))

  const readings: Reading[] = []
  for (let index = 0; index < parts.length;) {
    const ahead = alone.slice(index + 1, index + LONGEST_STAT_LINE)
    const { reading, length } = joinParts(catalog, campaign, at(alone, index), ahead)
    readings.push(reading)
    index += length
  }
  return readings
}

export interface Completion {
  entry: Entry
  /** All that the box holds once it is taken. */
  text: string
}

/** Names that would finish the part that is being typed. */
export function completionsFor(campaign: Campaign, typed: string, most = 6): Completion[] {
  const part = [...typed.slice(0, LONGEST_TEXT).matchAll(PART)].at(-1)
  if (!part || part.index + part[0].length < typed.length) return []
  const lead = /^\s*(?:\d*d?\d+(?:[+-]\d+)?[x×]?\s+)?/i.exec(part[0])?.[0] ?? ''
  const name = part[0].slice(lead.length)
  const lookup = lookupFor(campaign)
  if (/^[\dd\s]*$/i.test(name) && /\d/.test(name)) return []
  if (name.endsWith(' ') && lookup.named(name)) return []
  return lookup.like(name, most).map((entry) => {
    const { name: whole } = entry.sheet
    const written = /[,;()]| and /i.test(whole) ? `"${whole.replaceAll('"', '')}"` : whole
    return { entry, text: `${typed.slice(0, part.index)}${lead}${written} ` }
  })
}

/** A reading in words, such as `8 × Conscript, at Medium, in round 2`. */
export function describeFields(scale: Distances, name: string, fields: Fields): string {
  const { count = '1', arrives = 1 } = fields
  return [
    count === '1' ? name : `${count} × ${name}`,
    fields.range && `at ${rangeText(scale, fields.range)}`,
    arrives !== 1 && (arrives === 'on call' ? arrives : `in round ${arrives}`),
    fields.group && `in group ${fields.group}`,
    fields.hidden && 'hidden',
    fields.protected ? 'protected' : fields.side === 'party' && 'allied',
  ]
    .filter(Boolean)
    .join(', ')
}

export const HOW_FOUND = {
  named: '',
  nearest: 'the nearest name',
  stats: 'from the stats typed',
  new: 'not in the roster, so it has only a name',
} as const
