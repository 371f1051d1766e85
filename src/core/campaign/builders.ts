import type { Valued } from '../forms/fields'
import type { Section } from '../forms/model'
import type { Change, Form, Save } from '../library/form'
import type { SheetFigures } from './figures'
import type { Campaign, Shapes } from './schema'

/** The campaign's lists of entries. */
export type EntryList = 'party' | 'roster' | 'armory' | 'garage'

/** Whatever an entry can hold. */
export type Built<S extends Shapes = Shapes> = S['sheet'] | S['gear']

/** Written as a method, which lets one system's builders stand for any system's. */
type Rework<S extends Shapes> = { rework(sheet: Built<S>): Built<S> }['rework']

export interface Template<S extends Shapes = Shapes> {
  /** Such as `character`. */
  noun: string
  create(name: string): Built<S>
}

export interface ShelfPlan<S extends Shapes = Shapes> {
  /** What belongs there, for when it is empty. */
  about: string
  /** What can be made there. The first is the usual. */
  templates: readonly Template<S>[]
  /** The keys of `Listing.sorts` that it can be sorted by. */
  sorts: readonly string[]
}

/** How an entry shows in a list. */
export interface Listing {
  /** The `noun` of its template. */
  noun: string
  summary: string
  /** Numbers to sort by, under the names that the GM sees. */
  sorts: Readonly<Record<string, number>>
}

/** What a form needs from the screen that shows it. */
export interface Workbench<S extends Shapes = Shapes> {
  campaign: Campaign<S>
  newId(): string
}

/**
 * How a rule system's sheets are built. It describes each form as data, and holds no screen.
 * A form is described afresh after every edit, so nothing in it needs to keep itself up to date.
 */
export interface Builders<S extends Shapes = Shapes> {
  /** A system leaves out a list that it has no use for. */
  shelves: Partial<Record<EntryList, ShelfPlan<S>>>
  /** It may read the campaign's `options`, and is kept until they or the sheet change. */
  listing(campaign: Campaign<S>, sheet: Built<S>): Listing
  /**
   * `earned` is a party member's points from missions, and 0 for anything else. Shared code shows
   * the `final` figures of a sheet, unless it is fought in several sections.
   */
  form(
    bench: Workbench<S>,
    sheet: Built<S>,
    save: Save<Built<S>>,
    earned: number,
    final: SheetFigures,
  ): Form
  /** Edits of many sheets at once. `saveEach` takes what to make of each one. */
  bulk(
    bench: Workbench<S>,
    sheets: readonly Built<S>[],
    saveEach: Save<Rework<S>>,
  ): Section<Change>[]
  /** What the rules roll on tables for. */
  tableUses: readonly Valued<string>[]
  /** What the rules make of a row's text, in a few words. */
  rowReader(campaign: Campaign<S>, use: string): (text: string) => string | undefined
  /** The form for the campaign's `options`, if it has any. */
  settings?: { title: string; about: string; form(bench: Workbench<S>): Form }
}
