/** The words that a rule system adds to the stat-line grammar. It is data, and can be made at run time. */
import type { Stat, Values } from './stats'

/** A stretch of the text that was read, by the positions of its characters. */
export interface Span {
  from: number
  to: number
  /** With single spaces, and without a final full stop. */
  text: string
}

/** What stands between two commas. */
export interface Phrase extends Span {
  /** As it was typed. */
  raw: string
  /** What stands before its first colon. */
  label: string | undefined
  startsLine: boolean
  /** The next phrase on its line. */
  next: Phrase | undefined
}

/** A stretch of a stat line that was not understood. */
export interface Problem extends Span {
  /** Why it cannot be used, where its words are known. Without it, they mean nothing here. */
  fault?: string
  /** A sentence on how else to write it. */
  advice?: string
  /** What could have stood there. */
  vocabulary: Vocabulary
}

export interface Parsed<Sheet> {
  /** Made of all that was understood. */
  sheet: Sheet
  /** In the order of the text. */
  problems: Problem[]
  /** The sheet's properties that the text gave, at any depth. Left out where it gave the whole sheet. */
  stated?: readonly string[]
}

/** A stat whose value has a notation of the game's own, such as `Dodge 3+d6`. */
export interface OwnStat {
  kind: 'own'
  key: string
  name: string
  aliases?: readonly string[]
  /** It refuses with the end of a sentence, such as `it takes one die`. */
  read(text: string): Values
  /** Gives nothing where the sheet has no value for it. */
  write?(values: Values): string | undefined
}

export type Term = Stat | OwnStat

/** Words that are taken in ranks, such as talents: `Hardy 2`, `Weapon Lover (Handgun)`. */
export interface RankedWords {
  names: readonly string[]
  /** Other names, each with the name that it stands for. */
  shortNames?: Readonly<Record<string, string>>
  /** Those whose choice needs no brackets. */
  withChoice?: readonly string[]
  /** The usual choices. Any other is taken too, unless it is a slip for one of these. */
  choices?: readonly string[]
}

export interface RankedWord {
  name: string
  rank: number
  choice: string
  /** Given by the setting, rather than bought. */
  granted: boolean
}

/** A piece of gear that was found in a line, and is yet to be read. */
export interface FoundGear<Gear> {
  phrases: readonly Phrase[]
  /** It is only a name, which could as well be someone's, or loot. */
  isBare?: boolean
  /** How many there are, where that is more than one. */
  count?: number
  /** Gives nothing for phrases that only look like gear. It may refuse, or add problems. */
  read(problems: Problem[]): Gear | undefined
}

/** A campaign's entries of gear. */
export type Armory = readonly { sheet: { name: string } }[]

/** What a heading such as `Weapons:` or `Gear:` starts. */
export type GearList = 'weapons' | 'items'

/** How a system writes a weapon, or anything else that is carried. */
interface GearWords<Gear> {
  /** The gear that is spelt out from this phrase on, if any is. `called` looks in the armory. */
  find(
    phrase: Phrase,
    list: GearList | undefined,
    called: (name: string) => Gear | undefined,
  ): FoundGear<Gear> | undefined
  /** Whether a phrase is a sound part of gear that takes several. */
  isPart?(text: string): boolean
  /** Gear that is given a labelled figure to a line: those labels, and the one line that they make. */
  labelled?: {
    labels: readonly string[]
    toLine(figures: Readonly<Record<string, string>>): string | undefined
  }
  /** Names that `find` knows, for suggestions. */
  names?: readonly string[]
  /** Other names, each with the name in the armory that it stands for. */
  shortNames?: Readonly<Record<string, string>>
  most?: number
  /** Makes an item that has only a name, where the system has such items. */
  named?(name: string): Gear
}

export interface Vocabulary<Gear = unknown> {
  stats: readonly Term[]
  /** Words that stand alone, each with what it says. */
  words?: Readonly<Record<string, Values>>
  ranked?: RankedWords
  gear: GearWords<Gear>
  /** The gear that a line can give by its name alone. Of two with one name, the later counts. */
  armory?: readonly (Gear & { name: string })[]
  /** Words, in lower case, that only head a list, as in `Perks: Overkill`. */
  headings: readonly string[]
  /** The marks that part phrases, besides a line break. */
  separators: string
  /** Whether `Section Gun` starts a part with stats of its own. */
  hasSections?: boolean
  /** Its words are everyday ones, so `Target practice` is prose rather than a stat with a bad value. */
  everydayWords?: boolean
  /** What a name of one word says besides, as `Veteran` may. */
  nameImplies?(name: string): Values
}
