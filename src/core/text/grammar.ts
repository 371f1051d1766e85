/**
 * The stat line of every rule system: an optional name, and then stats, ranked words and gear in
 * any order. Each phrase ends up in the result or among its problems.
 */
import type { Values } from '../definition/stats'
import type {
  FoundGear,
  Parsed,
  Phrase,
  Problem,
  RankedWord,
  Span,
  Vocabulary,
} from '../definition/vocabulary'
import { LIMITS } from '../limits'
import { at } from '../lookup'
import { oncePer } from '../memo'
import { reply } from '../refusal'
import { quoted } from '../words'
import { lexicon, type Meaning } from './lexicon'
import {
  afterHeading,
  afterLabel,
  byName,
  joined,
  LONGEST_PHRASE,
  matchKey,
  splitPhrases,
} from './phrases'

/** What a line says of someone, or of one of their sections. */
export interface Statements<Gear> {
  name: string
  values: Values
  /** The phrase that last gave each stat, by its key. */
  phrases: Record<string, Phrase>
  ranked: RankedWord[]
  gear: Gear[]
}

/**
 * How a phrase was taken. A `stat` is plainly in the game's words, be it right or wrong. A `word`,
 * such as `Veteran` or `Shotgun`, is one of them too, but may as well be a name.
 */
export type Role = 'name' | 'section' | 'stat' | 'word' | 'unknown'

export interface StatLine<Gear> {
  /** What stands before the first section. */
  whole: Statements<Gear>
  sections: Statements<Gear>[]
  problems: Problem[]
  roles: Role[]
}

/** One kind of sheet as text: its words, and what they make. */
export interface Grammar<Sheet, Gear = unknown> {
  vocabulary: Vocabulary<Gear>
  /** It leaves the line as it is, since many sheets may be made from one. */
  build(line: StatLine<Gear>): Parsed<Sheet>
}

type Armory = readonly { sheet: { name: string } }[]

/** Text with this many bad values is no stat line, and the rest of it is not read. */
const MOST_FAULTS = 20
const SECTION = /^section\b[: ]*/i

/** A stat is followed by its value, where the name `Armor Trooper` or `Drive Unit 7` is not. */
const HAS_VALUE = /[:=]|^(?:level|bulk|mobility|\p{L}{2}) |^\p{L}+ ?[-+d]?\d/iu

const gearByName = oncePer((armory: readonly { name: string }[]) =>
  byName(armory, ({ name }) => name),
)

function phraseRole({ everydayWords }: Vocabulary, text: string, meaning?: Meaning): Role {
  if (!meaning) return 'unknown'
  if (meaning.fault)
    return HAS_VALUE.test(text) || (everydayWords && /\d/.test(text)) ? 'stat' : 'unknown'
  return meaning.stated?.order === 'name first' || /\d/.test(text) ? 'stat' : 'word'
}

function newStatements<Gear>(name: string): Statements<Gear> {
  return { name, values: {}, phrases: {}, ranked: [], gear: [] }
}

export function newProblem(
  vocabulary: Vocabulary,
  { from, to, text }: Span,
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
    /** Whether a known word at the start may be a name, as where no name stands above the line. */
    private readonly wantsName: boolean,
  ) {
    this.line = { whole: newStatements(name ?? ''), sections: [], problems: [], roles: [] }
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
    const listed = afterHeading(typed, gear.list?.headings)
    const headed = listed ?? afterHeading(typed, headings)
    if (headed) this.inList = listed !== undefined
    const phrase = headed ?? typed
    if (phrase.text === '') return
    if (headed && !this.vocabulary.everydayWords) this.line.roles.push('stat')
    const isShort = phrase.text.length <= LONGEST_PHRASE
    const found = isShort && (this.findInArmory(phrase) ?? gear.find(phrase, this.inList))
    if (found)
      return !headed && this.armsSection(phrase) ? this.startSection(phrase) : this.takeGear(found)

    const meaning = lexicon(this.vocabulary).meaning(phrase.text)
    if (!isShort) this.take(phrase, meaning)
    else if (phrase.label?.toLowerCase() === 'name') this.current.name = afterLabel(phrase).text
    else if (headed) this.takeListed(phrase, meaning)
    else if (mayBeName && this.isName(phrase, meaning)) this.takeName(phrase)
    else if (hasSections && SECTION.test(phrase.text)) this.startSection(phrase)
    else {
      // A list of gear ends at a stat or a ranked word, so that a line can come in any order.
      if (meaning?.ranked || (meaning?.values && /[\d:(]/.test(phrase.text))) this.inList = false
      this.takeListed(phrase, meaning)
    }
  }

  private findInArmory(phrase: Phrase): FoundGear<Gear> | undefined {
    const { armory } = this.vocabulary
    const gear = armory && gearByName(armory).get(matchKey(phrase.text))
    return gear && { phrases: [phrase], isBare: true, read: () => ({ ...gear }) as Gear }
  }

  private takeListed(phrase: Phrase, meaning: Meaning | undefined): void {
    const { list } = this.vocabulary.gear
    if (list && this.inList) this.current.gear.push(list.named(phrase.text))
    else this.take(phrase, meaning)
  }

  private take(phrase: Phrase, meaning: Meaning | undefined): void {
    this.line.roles.push(phraseRole(this.vocabulary, phrase.text, meaning))
    if (!meaning || meaning.fault) return this.report(phrase, meaning?.fault)
    const { values, stated, ranked } = meaning
    Object.assign(this.current.values, values)
    if (stated) this.current.phrases[stated.stat.key] = phrase
    if (ranked && ranked.rank > 0) this.current.ranked.push({ ...ranked })
  }

  private takeGear({ phrases, isBare, read }: FoundGear<Gear>): void {
    const { most = Infinity } = this.vocabulary.gear
    this.next += phrases.length - 1
    const { value: gear, refusal } = reply(() => read(this.line.problems))
    this.line.roles.push(isBare ? 'word' : (gear ?? refusal) ? 'stat' : 'unknown')
    if (gear === undefined) this.report(joined(phrases), refusal)
    else if (this.current.gear.length < most) this.current.gear.push(gear)
    else this.report(joined(phrases), `No one carries more than ${most} weapons.`)
  }

  /** `Section Leg: Long Arm` is a section and its weapon, at the start of a line or in a boss. */
  private armsSection({ label = '', startsLine }: Phrase): boolean {
    const mayStart = startsLine || this.line.sections.length > 0
    return this.vocabulary.hasSections === true && mayStart && SECTION.test(label)
  }

  /** `Armor Trooper` is a name rather than a stat with a bad value, and so is `Hardy` alone. */
  private isName({ text }: Phrase, meaning: Meaning | undefined): boolean {
    if (!this.wantsName) {
      const isSection = this.vocabulary.hasSections && SECTION.test(text)
      return !isSection && phraseRole(this.vocabulary, text, meaning) === 'unknown'
    }
    if (!meaning) return true
    if (meaning.fault) return !/[\d:]/.test(text)
    if (meaning.stated && meaning.stated.order !== 'alone') return false
    return this.vocabulary.everydayWords === true || /^\p{L}+$/u.test(text)
  }

  /** `Sniper: Gd d12` is a name and then a phrase. */
  private takeName(phrase: Phrase): void {
    const { whole } = this.line
    whole.name = phrase.label ?? phrase.text
    this.line.roles.push('name')
    if (phrase.label !== undefined) this.readPhrase(afterLabel(phrase))
    else Object.assign(whole.values, this.vocabulary.nameImplies?.(whole.name))
  }

  /** Reads `Section Gun`, `Section: Gun` or `Section Gun: HP 9`. */
  private startSection(typed: Phrase): void {
    const { whole, sections, roles } = this.line
    roles.push('section')
    // Each section has all that stands before the first, so the two together must be bounded.
    const copies = (sections.length + 1) * (whole.ranked.length + whole.gear.length)
    if (sections.length === LIMITS.combatants || copies > LIMITS.number) {
      const name = quoted(whole.name || 'Unnamed')
      return this.report(typed, `${name} has too many sections for a fight.`)
    }
    const phrase = afterHeading(typed, ['section'])
    const titled = phrase ?? typed
    const title = titled.label ?? titled.text
    sections.push(newStatements(phrase ? title : title.replace(SECTION, '')))
    this.inList = false
    if (titled.label !== undefined) this.readPhrase(afterLabel(titled))
  }

  private report(phrase: Span, fault?: string): void {
    if (fault) this.faults++
    this.line.problems.push(newProblem(this.vocabulary, phrase, fault))
  }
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
  return new Parser(
    vocabulary,
    splitPhrases(text, vocabulary.separators, offset),
    name,
    true,
  ).parse()
}

/** Reads a line of a paste, in which a name may as well stand on the line above. */
export function scanStatLine<Gear>(vocabulary: Vocabulary<Gear>, text: string): StatLine<Gear> {
  return new Parser(vocabulary, splitPhrases(text, vocabulary.separators), undefined, false).parse()
}

/** `given` is what is known besides the text, such as from a spreadsheet's other cells. */
export function readSheet<Sheet>(
  { vocabulary, build }: Grammar<Sheet>,
  text: string,
  name?: string,
  given?: Values,
): Parsed<Sheet> {
  const line = parseStatLine(vocabulary, text, name)
  if (given) line.whole.values = { ...given, ...line.whole.values }
  return build(line)
}

const armed = oncePer((grammar: Grammar<unknown>) =>
  oncePer((entries: Armory) => ({
    ...grammar,
    vocabulary: { ...grammar.vocabulary, armory: entries.map(({ sheet }) => sheet) },
  })),
)

/** A grammar in which the name of anything in this armory is that gear. */
export const withArmory = <Sheet>(grammar: Grammar<Sheet>, armory: Armory) =>
  armed(grammar)(armory) as Grammar<Sheet>
