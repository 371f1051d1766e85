/**
 * The stat line of every rule system: an optional name, and then stats, ranked words and gear in
 * any order. Each phrase ends up in the result or among its problems.
 */
import type { Values } from '../definition/stats'
import type {
  FoundGear,
  GearList,
  Phrase,
  Problem,
  RankedWord,
  Span,
  Vocabulary,
} from '../definition/vocabulary'
import { LIMITS } from '../limits'
import { at } from '../lookup'
import { reply } from '../refusal'
import { quoted } from '../words'
import { isUnderstood, phraseRole, splitClauses, splitName, type Role } from './clauses'
import { findGear, listUnder } from './gear-names'
import { lexicon, type Meaning } from './lexicon'
import { afterHeading, afterLabel, isQuoted, joined, LONGEST_PHRASE, unquoted } from './phrases'
import { newProblem } from './problems'
import { isAmount, nearWord, resembledWord, strayStats } from './slips'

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
  roles: Role[]
}

/** Text with this many bad values is no stat line, and the rest of it is not read. */
const MOST_FAULTS = 20
const SECTION = /^section\b[: ]*/i
/** Something else may stand before a name of the GM's own, as in `HP 9 Vest (+3 armor)`. */
const MAY_RUN_ON = /(?:\d|\)| (?:and|or|with|plus|[&+/•·–—-])) .*(?:[:(]| [-–—] )/i
const NOTHING = /^(?:none|nothing|n\/a)$/i

function newStatements<Gear>(name: string): Statements<Gear> {
  return { name, values: {}, phrases: {}, ranked: [], gear: [] }
}

export class Parser<Gear> {
  private readonly line: StatLine<Gear>
  /** The position of the next phrase. */
  private next = 0
  private faults = 0
  /** The heading such as `Gear:` that still holds. */
  private list: GearList | undefined
  /** Where the line or section that is being read starts in the text. */
  private lineStart = 0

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
      if (phrase.startsLine) [this.list, this.lineStart] = [undefined, phrase.from]
      this.readPhrase(phrase, this.next === 1 && this.name === undefined)
    }
    return this.line
  }

  private get current(): Statements<Gear> {
    return this.line.sections.at(-1) ?? this.line.whole
  }

  private readPhrase(typed: Phrase, mayBeName = false): void {
    const { vocabulary } = this
    const phrase = this.withoutHeading(typed)
    const { text } = phrase
    const isHeaded = phrase !== typed
    if (text === '' || (isHeaded && NOTHING.test(text))) return
    if (text.length > LONGEST_PHRASE) return this.take(phrase, lexicon(vocabulary).meaning(text))

    const gear = findGear(vocabulary, phrase, this.list)
    if (gear && !isHeaded && this.armsSection(phrase)) return this.startSection(phrase)
    if (gear && (gear.isBare || !MAY_RUN_ON.test(text))) return this.takeGear(gear)
    if (phrase.label?.toLowerCase() === 'name') {
      this.current.name = unquoted(afterLabel(phrase).text)
      return
    }

    const meaning = gear ? undefined : lexicon(vocabulary).meaning(text)
    const clauses =
      meaning && !meaning.fault ? undefined : splitClauses(vocabulary, phrase, this.list)
    if (clauses) for (const clause of clauses) this.readPhrase(clause)
    else if (gear) this.takeGear(gear)
    else if (isHeaded) this.takeListed(phrase, meaning)
    else if (mayBeName && this.isName(phrase, meaning)) this.takeName(phrase)
    else if (vocabulary.hasSections && SECTION.test(text)) this.startSection(phrase)
    else this.takeListed(phrase, meaning)
  }

  private withoutHeading(phrase: Phrase): Phrase {
    const list = listUnder(phrase.label)
    const rest = list ? afterLabel(phrase) : afterHeading(phrase, this.vocabulary.headings)
    if (!rest) return phrase
    this.list = list
    // Where a game's words are everyday ones, `Gear: a rope` does not yet show that it is meant.
    if (rest.text && (list === 'weapons' || !this.vocabulary.everydayWords))
      this.line.roles.push('stat')
    return rest
  }

  private takeListed(phrase: Phrase, meaning: Meaning | undefined): void {
    const { vocabulary, list } = this
    const { text } = phrase
    const { named } = vocabulary.gear
    // A list of gear ends at a stat or a ranked word, so that a line can come in any order.
    const isStat = meaning?.ranked ?? (meaning?.stated && meaning.stated.order !== 'alone')
    const isTaken =
      isStat || (meaning && (!named || phraseRole(vocabulary, text, meaning) === 'stat'))
    if (isStat) this.list = undefined
    if (named && list && isQuoted(text)) this.current.gear.push(named(unquoted(text)))
    else if (!list || isTaken) this.take(phrase, meaning)
    else if (list === 'weapons') this.doubt(phrase, 'The armory has no such weapon.')
    else if (!named) this.doubt(phrase)
    else if (resembledWord(vocabulary, text))
      this.doubt(phrase, 'Put it in quotes if it is an item.')
    else this.current.gear.push(named(text))
  }

  private take(phrase: Phrase, meaning: Meaning | undefined): void {
    this.line.roles.push(phraseRole(this.vocabulary, phrase.text, meaning))
    if (!meaning || meaning.fault) return this.report(phrase, meaning?.fault)
    const { values = {}, stated, ranked } = meaning
    const { current } = this
    if (stated) {
      const { key } = stated.stat
      const before = current.phrases[key]
      // A later line may change a value, but one line must agree with itself.
      if (before && before.from >= this.lineStart && `${current.values[key]}` !== `${values[key]}`)
        return this.report(phrase, `${quoted(before.text)} and ${quoted(phrase.text)} disagree.`)
      current.phrases[key] = phrase
    }
    Object.assign(current.values, values)
    if (ranked && ranked.rank > 0) current.ranked.push({ ...ranked })
  }

  private takeGear({ phrases, isBare, count = 1, read }: FoundGear<Gear>): void {
    const { most = Infinity } = this.vocabulary.gear
    this.next += phrases.length - 1
    const { value: gear, refusal } = reply(() => read(this.line.problems))
    this.line.roles.push(isBare ? 'word' : (gear ?? refusal) ? 'stat' : 'unknown')
    if (gear === undefined) this.report(joined(phrases), refusal)
    else if (this.current.gear.length + count > most)
      this.report(joined(phrases), `No one carries more than ${most} weapons.`)
    else for (let made = 0; made < count; made++) this.current.gear.push(gear)
  }

  /** `Section Leg: Long Arm` is a section and its weapon, at the start of a line or in a boss. */
  private armsSection({ label = '', startsLine }: Phrase): boolean {
    const mayStart = startsLine || this.line.sections.length > 0
    return this.vocabulary.hasSections === true && mayStart && SECTION.test(label)
  }

  /** `Armor Trooper` is a name rather than a stat with a bad value, and so is `Hardy` alone. */
  private isName(phrase: Phrase, meaning: Meaning | undefined): boolean {
    const { vocabulary, wantsName } = this
    const { text, label, next } = phrase
    if (!wantsName && vocabulary.hasSections && SECTION.test(text)) return false
    if (!meaning) {
      if (next === undefined && !/\d\D|[=:]/.test(text)) return true
      const { name, clauses } = splitName(vocabulary, phrase)
      // `Dodeg: 3` is a slip, where `Harry: HP 9` is someone. `Hardyy, HP 9` may be either.
      const mayBeSlip =
        label === undefined
          ? !wantsName && name === text
          : clauses.some((one) => isAmount(one.text) && !isUnderstood(vocabulary, one))
      const isStats =
        phraseRole(vocabulary, text) === 'stat' && strayStats(vocabulary, name).length > 0
      return !isStats && !(mayBeSlip && nearWord(vocabulary, text))
    }
    const isUnknown = phraseRole(vocabulary, text, meaning) === 'unknown'
    if (!wantsName) return isUnknown
    if (meaning.fault) return isUnknown || !/[\d:]/.test(text)
    if (meaning.stated && meaning.stated.order !== 'alone') return false
    return vocabulary.everydayWords === true || /^\p{L}+$/u.test(text)
  }

  private takeName(phrase: Phrase): void {
    const { whole, roles } = this.line
    const { name, clauses } = splitName(this.vocabulary, phrase)
    whole.name = unquoted(name)
    roles.push('name')
    if (clauses.length === 0) Object.assign(whole.values, this.vocabulary.nameImplies?.(name))
    for (const clause of clauses) this.readPhrase(clause)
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
    sections.push(newStatements(unquoted(phrase ? title : title.replace(SECTION, ''))))
    this.list = undefined
    this.lineStart = typed.from
    if (titled.label !== undefined) this.readPhrase(afterLabel(titled))
  }

  private doubt(phrase: Span, advice?: string): void {
    this.line.roles.push('unknown')
    this.line.problems.push({ ...newProblem(this.vocabulary, phrase), advice })
  }

  private report(phrase: Span, fault?: string): void {
    if (fault) this.faults++
    this.line.problems.push(newProblem(this.vocabulary, phrase, fault))
  }
}
