/**
 * The stat line of every rule system: an optional name, and then stats, ranked words and gear in
 * any order. Each phrase ends up in the result or among its problems.
 */
import type { Values } from '../definition/stats'
import type { Phrase, Problem, RankedWord, Span, Vocabulary } from '../definition/vocabulary'
import { LIMITS } from '../limits'
import { at } from '../lookup'
import { reply } from '../refusal'
import { quoted } from '../words'
import { lexicon, type Meaning } from './lexicon'
import { afterHeading, LONGEST_PHRASE, splitLabel, splitPhrases } from './phrases'

/** What a line says of someone, or of one of their sections. */
export interface Statements<Gear> {
  name: string
  values: Values
  /** The phrase that last gave each stat, by its key. */
  phrases: Record<string, Phrase>
  ranked: RankedWord[]
  gear: Gear[]
}

export interface StatLine<Gear> {
  /** What stands before the first section. */
  whole: Statements<Gear>
  sections: Statements<Gear>[]
  problems: Problem[]
}

/** Text with this many bad values is no stat line, and the rest of it is not read. */
const MOST_FAULTS = 20
/** The most phrases that one piece of gear is written in. */
const LONGEST_GEAR = 3
const SECTION = /^section\b[: ]*/i

function newStatements<Gear>(name: string): Statements<Gear> {
  return { name, values: {}, phrases: {}, ranked: [], gear: [] }
}

export function newProblem(
  vocabulary: Vocabulary,
  { from, to, text }: Span & { text: string },
  fault?: string,
): Problem {
  return { from, to, text, fault, expected: lexicon(vocabulary).words }
}

class Parser<Gear> {
  private readonly line: StatLine<Gear>
  /** The position of the next phrase. */
  private next = 0
  private faults = 0
  /** Whether a heading such as `Gear:` still holds. */
  private inList = false

  constructor(
    private readonly vocabulary: Vocabulary<Gear>,
    private readonly phrases: readonly Phrase[],
    private readonly name: string | undefined,
  ) {
    this.line = { whole: newStatements(name ?? ''), sections: [], problems: [] }
  }

  parse(): StatLine<Gear> {
    while (this.next < this.phrases.length && this.faults < MOST_FAULTS) {
      const phrase = at(this.phrases, this.next++)
      if (phrase.startsLine) this.inList = false
      this.readPhrase(phrase, this.next === 1 && this.name === undefined)
    }
    return this.line
  }

  private get current(): Statements<Gear> {
    return this.line.sections.at(-1) ?? this.line.whole
  }

  private readPhrase(typed: Phrase, mayBeName = false): void {
    const { headings, gear, hasSections } = this.vocabulary
    const listed = afterHeading(typed, gear.list?.headings ?? [])
    const headed = listed ?? afterHeading(typed, headings)
    if (headed) this.inList = listed !== undefined
    const phrase = headed ?? typed
    const isShort = phrase.text.length <= LONGEST_PHRASE
    if (phrase.text === '' || (isShort && this.takeGear(phrase))) return

    const meaning = lexicon(this.vocabulary).meaning(phrase.text)
    const name = afterHeading(phrase, ['name'])
    if (!isShort) this.take(phrase, meaning)
    else if (name) this.current.name = name.text
    else if (headed) this.takeListed(phrase, meaning)
    else if (mayBeName && this.isName(phrase, meaning)) this.takeName(phrase)
    else if (hasSections && SECTION.test(phrase.text)) this.startSection(phrase)
    else {
      // A list of gear ends at a stat or a ranked word, so that a line can come in any order.
      if (meaning?.ranked || (meaning?.values && /[\d:(]/.test(phrase.text))) this.inList = false
      this.takeListed(phrase, meaning)
    }
  }

  private takeListed(phrase: Phrase, meaning: Meaning | undefined): void {
    const { list } = this.vocabulary.gear
    if (list && this.inList) this.current.gear.push(list.named(phrase.text))
    else this.take(phrase, meaning)
  }

  private take(phrase: Phrase, meaning: Meaning | undefined): void {
    if (!meaning || meaning.fault) return this.report(phrase, meaning?.fault)
    const { values, stated, ranked } = meaning
    Object.assign(this.current.values, values)
    if (stated) this.current.phrases[stated.stat.key] = phrase
    if (ranked && ranked.rank > 0) this.current.ranked.push({ ...ranked })
  }

  private takeGear(first: Phrase): boolean {
    const { find, most = Infinity } = this.vocabulary.gear
    const following = this.phrases.slice(this.next, this.next + LONGEST_GEAR - 1)
    const lineEnd = following.findIndex(({ startsLine }) => startsLine)
    const ahead = [first, ...(lineEnd < 0 ? following : following.slice(0, lineEnd))] as const
    const found = find(ahead, this.inList)
    if (!found) return false
    this.next += found.length - 1
    const { value: gear, refusal } = reply(() => found.read(this.line.problems))
    if (gear === undefined) this.report(joined(ahead.slice(0, found.length)), refusal)
    else if (this.current.gear.length < most) this.current.gear.push(gear)
    else this.report(first, `No one carries more than ${most} weapons.`)
    return true
  }

  /** `Armor Trooper` is a name rather than a stat with a bad value, and so is `Hardy` alone. */
  private isName({ text }: Phrase, meaning: Meaning | undefined): boolean {
    if (!meaning) return true
    if (meaning.fault) return !/[\d:]/.test(text)
    if (meaning.stated && meaning.stated.order !== 'alone') return false
    return this.vocabulary.everydayWords === true || /^\p{L}+$/u.test(text)
  }

  /** `Sniper: Gd d12` is a name and then a phrase. */
  private takeName(phrase: Phrase): void {
    const { whole } = this.line
    const split = splitLabel(phrase)
    whole.name = split?.label ?? phrase.text
    if (split) this.readPhrase(split.rest)
    else Object.assign(whole.values, this.vocabulary.nameImplies?.(whole.name))
  }

  /** Reads `Section Gun`, `Section: Gun` or `Section Gun: HP 9`. */
  private startSection(typed: Phrase): void {
    const { whole, sections } = this.line
    // Each section has all that stands before the first, so the two together must be bounded.
    const copies = (sections.length + 1) * (whole.ranked.length + whole.gear.length)
    if (sections.length === LIMITS.combatants || copies > LIMITS.number) {
      const name = quoted(whole.name || 'Unnamed')
      return this.report(typed, `${name} has too many sections for a fight.`)
    }
    const phrase = afterHeading(typed, ['section'])
    const split = splitLabel(phrase ?? typed)
    const title = split?.label ?? (phrase ?? typed).text
    sections.push(newStatements(phrase ? title : title.replace(SECTION, '')))
    this.inList = false
    if (split) this.readPhrase(split.rest)
  }

  private report(phrase: Span & { text: string }, fault?: string): void {
    if (fault) this.faults++
    this.line.problems.push(newProblem(this.vocabulary, phrase, fault))
  }
}

function joined(phrases: readonly Phrase[]): Span & { text: string } {
  const text = phrases.map((phrase) => phrase.text).join(', ')
  return { from: at(phrases, 0).from, to: at(phrases, phrases.length - 1).to, text }
}

/**
 * Reads a stat line. Unless a `name` is given, the line starts with one, if it has one. `offset` is
 * where the text starts in a longer one, to which the problems then point.
 */
export function parseStatLine<Gear>(
  vocabulary: Vocabulary<Gear>,
  text: string,
  name?: string,
  offset = 0,
): StatLine<Gear> {
  return new Parser(vocabulary, splitPhrases(text, vocabulary.separators, offset), name).parse()
}
