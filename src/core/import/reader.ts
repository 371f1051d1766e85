import type { Choice } from '../campaign/catalog'
import type { Campaign } from '../campaign/schema'
import type { Shapes } from '../campaign/shapes'
import type { Cells } from './cells'
import type { Thing } from './findings'
import type { BlockFormat, Notation } from './line-kinds'

/** A column of a roster spreadsheet, beyond the name, tags and notes that every system has. */
export interface Column {
  name: string
  /** Other headings for it. Letter case, spaces and punctuation never count. */
  aliases?: readonly string[]
  /** It holds a list, so `Weapon 1` and `Weapon 2` are both it. */
  many?: boolean
  /** The sheet's property that it fills, which a dash clears. `keys` is for where it has several. */
  key?: string
  keys?: readonly string[]
  /** It is only read, since an export has its value in another column. */
  unwritten?: boolean
  /** The unit that its stat is written with. */
  around?: RegExp
}

/** Something as `rangefinder import --json` prints it. */
export interface PlainRecord {
  kind: 'character' | 'weapon' | 'item' | 'vehicle' | 'table'
  name: string
  /** Its stat line. */
  text?: string
}

/** What goes on paper, whether as a card, a whole sheet or a line of an encounter sheet. */
export interface Card {
  title: string
  subtitle: string
  stats: { label: string; value: string }[]
  /** What runs out in play, to be ticked off. */
  tracks: { label: string; max: number }[]
  /** `help` is the rule behind a row, for where there is room. */
  lists: { title: string; rows: { name: string; text: string; help?: string }[] }[]
  /** Parts with stats of their own, such as a boss's sections. */
  parts: Card[]
}

export type Sheet<S extends Shapes = Shapes> = S['sheet'] | S['gear']

/** The columns of one kind of spreadsheet, and how a row of it is read. */
export interface Layout<S extends Shapes = Shapes> {
  columns: readonly Column[]
  /** `doubts` are kept as notes. `stated` is what a cell gives beyond its own column's keys. */
  fromCells(
    name: string,
    cells: Cells,
    campaign: Campaign<S>,
  ): { thing: Thing; doubts: { note: string; message: string }[]; stated: readonly string[] }
}

/** A spreadsheet of weapons, with a column for each of their stats. It is never exported. */
export interface WeaponLayout<S extends Shapes = Shapes> extends Layout<S> {
  toCells(weapon: S['gear']): Record<string, string>
}

/** A rule system's side of import, export and print. A campaign is passed for its options. */
export interface Reader<S extends Shapes = Shapes> extends Layout<S> {
  /** Text to show in an empty paste box. */
  example: string
  /** What a table can be for. */
  tableUses: readonly Choice[]
  /** Where it goes unless the source or the GM says otherwise. */
  shelfOf(sheet: Sheet<S>): 'roster' | 'garage' | 'armory'
  record(sheet: Sheet<S>, campaign: Campaign<S>): PlainRecord

  /** Whether a line is in this system's words, be it right or wrong. */
  isStats(text: string, campaign: Campaign<S>): boolean
  blocks(campaign: Campaign<S>): BlockFormat

  weapons: WeaponLayout<S>
  toCells(sheet: Sheet<S>, campaign: Campaign<S>): Record<string, string>

  /** A campaign's options with what imported entries need from theirs, and a word on the rest. */
  mergeOptions(
    ours: S['options'],
    theirs: S['options'],
  ): { options: S['options']; remarks: string[] }

  /** Shared code adds a fighter's final figures and its gauges. */
  card(sheet: Sheet<S>, campaign: Campaign<S>): Card
  /** A whole campaign of ready-made content. */
  starter(name: string): Promise<Campaign<S>>
}

/** What a game says about its text, spreadsheets and cards. Tables of stats give all of it. */
export interface ImportRules<S extends Shapes = Shapes> extends Omit<
  Reader<S>,
  'isStats' | 'blocks' | 'starter'
> {
  notation(campaign: Campaign<S>): Notation
}
