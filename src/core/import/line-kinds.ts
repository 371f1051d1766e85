/** Tells stat lines and gear from names and notes in pasted text, in any rule system. */
import type { Parsed } from '../definition/vocabulary'
import { memoised } from '../memo'
import type { Role } from '../text/clauses'
import { readSheet, scanStatLine, type Grammar } from '../text/grammar'
import { lexicon } from '../text/lexicon'
import type { StatLine } from '../text/parser'
import { strayStats } from '../text/slips'
import type { Thing } from './findings'
import { runsOn } from './lines'

/** A weapon or an item in one line, which may start with its name. */
export interface GearLine {
  is: 'gear'
  name?: string
  read(name?: string): Parsed<Thing>
}

/** What one line of pasted text is, taken by itself. */
export type LineKind =
  /** A name or a note. It has nothing of the rules in it, so it is kept as it is. */
  | { is: 'prose' }
  /** A name, a note or more of a stat line. `known` is a word of the rules, such as `Veteran`. */
  | { is: 'words'; known: boolean; isGear: boolean }
  | GearLine
  /** `keys` are the stats that it gives, `named` says that it starts with a name, and `isGear` that they are a weapon's. */
  | { is: 'stats'; keys: string[]; named: boolean; startsSection: boolean; isGear: boolean }

/** How a system's sheets are written. Its gear has either stats of its own or a one-line notation. */
export interface Notation {
  fighter: Grammar<Thing>
  gear?: Grammar<Thing>
  gearLine?(text: string, asFighter: StatLine<unknown>): GearLine | undefined
}

export type BlockFormat = ReturnType<typeof blockFormat>

const isKnown = (role: Role) => role !== 'unknown' && role !== 'name'
const countKnown = ({ roles }: StatLine<unknown>) => roles.filter(isKnown).length

export function blockFormat({ fighter, gear, gearLine }: Notation) {
  const { everydayWords = false } = fighter.vocabulary
  const vocabularies = [fighter, gear ?? []].flat().map(({ vocabulary }) => vocabulary)

  /** Reads text as a fighter's stats or as gear's, whichever it fits. */
  const scan = memoised((text) => {
    const own = { grammar: fighter, line: scanStatLine(fighter.vocabulary, text) }
    const hasStat = own.line.roles.includes('stat')
    if (!gear || (hasStat && Object.keys(own.line.whole.values).length > 0)) return own

    const line = scanStatLine(gear.vocabulary, text)
    const lead =
      countKnown(line) -
      countKnown(own.line) -
      line.problems.filter(({ fault }) => fault).length / 2
    return lead > 0 || (lead === 0 && !hasStat && countKnown(line) > 0)
      ? { grammar: gear, line }
      : own
  })

  /** Every other line of a long paste is a name, which need not be parsed. */
  const isPlainName = (text: string) =>
    /^[\p{L} .'’]+\d*$/u.test(text) && !vocabularies.some((one) => lexicon(one).mentions(text))
  const plainName: LineKind = everydayWords
    ? { is: 'prose' }
    : { is: 'words', known: false, isGear: false }

  const classify = (text: string) => (isPlainName(text) ? plainName : parsedKind(text))

  const parsedKind = memoised((text): LineKind => {
    const { grammar, line } = scan(text)
    const alone = gearLine?.(text, line)
    if (alone) return alone
    const { roles, whole, problems } = line
    const [known, named] = [countKnown(line), roles[0] === 'name']
    // A sentence may end in a stat, as `He turns and runs at HP 3.` does.
    if (
      named &&
      roles.length === 2 &&
      text.endsWith('.') &&
      runsOn(whole.name) &&
      !text.includes(':')
    )
      return { is: 'prose' }
    // Games share everyday words such as Armor, so most of a line must be known.
    const isStats = everydayWords
      ? known * 2 + Number(roles.includes('stat')) > roles.length - Number(named) &&
        (roles.includes('stat') || roles.length > 1 || grammar === gear)
      : roles.includes('stat') ||
        roles.includes('section') ||
        (known > 0 && !named && /[:,]/.test(text))
    if (!isStats)
      return everydayWords && known === 0
        ? { is: 'prose' }
        : {
            is: 'words',
            known: known > 0 && !named && problems.length === 0,
            isGear: whole.gear.length > 0,
          }
    const keys = Object.keys(whole.phrases)
    return {
      is: 'stats',
      keys,
      named,
      startsSection: roles[0] === 'section',
      isGear: grammar === gear,
    }
  })

  return {
    /** A gap or a name always starts the next block. Otherwise it takes a stat that is repeated. */
    isCompact: everydayWords,
    vocabularies,
    classify,
    /** Whether a line is in this system's words, be it right or wrong. */
    isStats(text: string): boolean {
      const { is } = classify(text)
      return (
        is === 'gear' ||
        (is === 'stats' && (!everydayWords || scan(text).line.roles.includes('stat')))
      )
    },
    /** Whether a line has both someone's name and their stats. */
    isSomeone(text: string): boolean {
      const kind = classify(text)
      return kind.is === 'stats' && kind.named && kind.keys.length > 0
    },
    givesValues: (text: string) =>
      Object.keys(scan(text).line.whole.phrases).length > 0 && /\d/.test(text),
    phrasesKnown: (text: string) => countKnown(scan(text).line),
    /** Parts a title such as `Medic (Rookie)` into a name and what it says besides. */
    splitTitle(text: string): { name: string; rest: string } {
      if (isPlainName(text)) return { name: text, rest: '' }
      const { whole, roles, problems } = scan(text).line
      const rest =
        roles[0] === 'name' && text.startsWith(whole.name) ? text.slice(whole.name.length) : ''
      const saysMore =
        /^ ?[(|–—-]/.test(rest) ||
        (roles.length > 1 && problems.length === 0) ||
        strayStats(fighter.vocabulary, rest).length > 0
      return rest && saysMore
        ? { name: whole.name, rest: rest.replace(/^ ?[:|]/, '') }
        : { name: text, rest: '' }
    },
    /** Reads the stat lines of one block. Without a `name`, they may start with one. */
    read(text: string, name?: string): Parsed<Thing> {
      const { grammar, line } = scan(text)
      if (name === undefined || line.whole.name !== '') return readSheet(grammar, text, name)
      // Blocks with the same line share parts of their sheets, which are never changed in place.
      return grammar.build({ ...line, whole: { ...line.whole, name } })
    },
  }
}
