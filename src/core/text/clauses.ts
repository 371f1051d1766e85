/**
 * Cuts a phrase that says several things into one clause for each: `HP 12 Armor 2`, `Sidearm and
 * Knife`, `Sniper - Gd d12`. It is cut only where every word then belongs to a clause.
 */
import type { GearList, Phrase, Vocabulary } from '../definition/vocabulary'
import { at } from '../lookup'
import { findGear, listUnder } from './gear-names'
import { lexicon, type Meaning } from './lexicon'
import {
  afterLabel,
  JOINER,
  LONGEST_PHRASE,
  newPhrase,
  splitPhrases,
  splitWords,
  subPhrase,
} from './phrases'
import { isAmount, nearWord, strayStats } from './slips'

const MOST_WORDS = { phrase: 60, clause: 8 }

/** A stat is followed by its value, where the name `Armor Trooper` or `Drive Unit 7` is not. */
const HAS_VALUE = /[:=]|^(?:level|bulk|mobility|\p{L}{2}) |^\p{L}+ ?[-+d]?\d/iu

/**
 * How a phrase was taken. A `stat` is plainly in the game's words, be it right or wrong. A `word`,
 * such as `Veteran` or `Shotgun`, is one of them too, but may as well be a name.
 */
export type Role = 'name' | 'section' | 'stat' | 'word' | 'unknown'

export function phraseRole(vocabulary: Vocabulary, text: string, meaning?: Meaning): Role {
  const { everydayWords } = vocabulary
  // `Driver 2` may be a name, but `Dodeg 3 HP 9` and `Dodeg = 3` are not.
  const isMisspelt = (least: number) => strayStats(vocabulary, text).length >= least
  if (!meaning)
    return (text.includes('=') ? isMisspelt(1) : /\d\D+\d/.test(text) && isMisspelt(2))
      ? 'stat'
      : 'unknown'
  if (meaning.fault)
    return HAS_VALUE.test(text) || isMisspelt(2) || (everydayWords && /\d/.test(text))
      ? 'stat'
      : 'unknown'
  return meaning.stated?.order === 'name first' || /\d/.test(text) ? 'stat' : 'word'
}

/** How firmly a clause stands by itself. `Rifle Grenade` is two loose ones, so it is not cut. */
type Hold = 'firm' | 'loose' | 'spelt out'

interface Cut {
  clauses: Phrase[]
  /** That of the first clause. */
  hold: Hold
}

const isBracketed = (text: string) => /^\(.*\)$/s.test(text)

function clauseHold(vocabulary: Vocabulary, clause: Phrase, list?: GearList): Hold | undefined {
  const { text } = clause
  const meaning = lexicon(vocabulary).meaning(text)
  if (meaning && !meaning.fault)
    return /[\d:]/.test(text) || (meaning.stated?.order === 'name first' && meaning.stated.value)
      ? 'firm'
      : 'loose'
  const gear = findGear(vocabulary, clause, list)
  return gear && (gear.isBare ? 'loose' : 'spelt out')
}

/** Gives, for a word's position, the way to cut a phrase from there to its end, if there is one. */
function cutter(vocabulary: Vocabulary, phrase: Phrase, list?: GearList) {
  const words = splitWords(phrase)
  const cuts = new Map<number, Cut | undefined>([[words.length, { clauses: [], hold: 'firm' }]])
  const stretch = (first: number, end: number) =>
    subPhrase(phrase, at(words, first).from, at(words, end - 1).to)
  const leading = (clauses: Phrase[], rest?: Cut, hold: Hold = 'firm') =>
    rest && { clauses: [...clauses, ...rest.clauses], hold }

  function findCut(first: number): Cut | undefined {
    const { text, from } = at(words, first)
    if (first > 0 && JOINER.test(text)) return leading([], cutFrom(first + 1))
    if (isBracketed(text))
      return leading(
        splitPhrases(text.slice(1, -1), vocabulary.separators, from + 1).map((one) => ({
          ...one,
          startsLine: false,
        })),
        cutFrom(first + 1),
      )
    const rest = stretch(first, words.length)
    const isHeaded =
      listUnder(rest.label) ?? vocabulary.headings.includes(rest.label?.toLowerCase() ?? '')
    if (first > 0 && isHeaded) return { clauses: [rest], hold: 'firm' }

    // The longest clause in known words wins. Failing that, the shortest with a name of its own does.
    let speltOut: Cut | undefined
    for (let end = Math.min(words.length, first + MOST_WORDS.clause); end > first; end--) {
      if (JOINER.test(at(words, end - 1).text)) continue
      // Brackets belong to the gear before them, where they can.
      if (speltOut && isBracketed(at(words, end).text)) continue
      const clause = stretch(first, end)
      const hold = clauseHold(vocabulary, clause, list)
      const after = hold && cutFrom(end)
      if (!after || (hold !== 'firm' && after.hold !== 'firm')) continue
      if (hold !== 'spelt out') return leading([clause], after, hold)
      speltOut = leading([clause], after, hold)
    }
    return speltOut
  }

  function cutFrom(first: number): Cut | undefined {
    if (!cuts.has(first)) cuts.set(first, findCut(first))
    return cuts.get(first)
  }
  return { words, cutFrom: words.length > MOST_WORDS.phrase ? () => undefined : cutFrom }
}

const mayBeCut = (vocabulary: Vocabulary, { text }: Phrase) =>
  text.length <= LONGEST_PHRASE && (/[):]/.test(text) || lexicon(vocabulary).mentions(text))

/** A phrase's clauses, if it is anything other than one. */
export function splitClauses(vocabulary: Vocabulary, phrase: Phrase, list?: GearList) {
  if (!mayBeCut(vocabulary, phrase)) return undefined
  const clauses = cutter(vocabulary, phrase, list).cutFrom(0)?.clauses
  return clauses?.[0]?.text === phrase.text ? undefined : clauses
}

/** Whether a phrase is understood in full, as one clause or several. */
export function isUnderstood(vocabulary: Vocabulary, phrase: Phrase): boolean {
  const isSound = (clause: Phrase) =>
    (clauseHold(vocabulary, clause) ?? 'spelt out') !== 'spelt out' ||
    vocabulary.gear.isPart?.(clause.text)
  return Boolean(isSound(phrase) || splitClauses(vocabulary, phrase)?.every(isSound))
}

/** Cuts the name from the start of `Sniper: Gd d12`, `Medic (Rookie)` or `Guard HP 20`. */
export function splitName(
  vocabulary: Vocabulary,
  phrase: Phrase,
): { name: string; clauses: Phrase[] } {
  if (phrase.label?.endsWith(')')) {
    // `Medic (Rookie): HP 12` says something on either side of its colon.
    const { name, clauses } = splitName(vocabulary, newPhrase(phrase.label, phrase.from))
    if (clauses.length > 0) return { name, clauses: [...clauses, afterLabel(phrase)] }
  }
  const whole =
    phrase.label === undefined
      ? { name: phrase.text, clauses: [] }
      : { name: phrase.label, clauses: [afterLabel(phrase)] }
  if (!mayBeCut(vocabulary, phrase) && !/ [-–—] /.test(phrase.text)) return whole
  const { words, cutFrom } = cutter(vocabulary, phrase)
  const isOurs = (clause: Phrase) =>
    clauseHold(vocabulary, clause) ??
    nearWord(vocabulary, clause.text) ??
    strayStats(vocabulary, clause.text)[0] ??
    (phraseRole(vocabulary, clause.text, lexicon(vocabulary).meaning(clause.text)) === 'stat' ||
      splitClauses(vocabulary, clause))
  for (let first = 1; first < words.length && !at(words, first - 1).text.endsWith(':'); first++) {
    const { text, from, to } = at(words, first)
    const isDash = /^[-–—|]$/.test(text)
    const name = subPhrase(phrase, phrase.from, from).text
    // In `Armer - 2`, the dash leads to a value.
    const isValue = isDash && isAmount(words[first + 1]?.text) && !/\d/.test(name)
    if (isValue && nearWord(vocabulary, name)) continue
    const cut = cutFrom(first)
    const clauses = isDash ? [subPhrase(phrase, to)] : cut?.clauses
    // `Captain Hardy` and `Grenadier (2)` are names in full.
    const endsName =
      isDash || isBracketed(text)
        ? clauses?.some(isOurs)
        : cut?.hold === 'firm' && !JOINER.test(text) && !nearWord(vocabulary, phrase.text)
    if (clauses && endsName) return { name, clauses }
  }
  return whole
}
