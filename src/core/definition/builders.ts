import type { SheetFigures } from '../campaign/figures'
import type { Campaign } from '../campaign/schema'
import type { Shapes } from '../campaign/shapes'
import type { Valued } from '../forms/fields'
import type { Section } from '../forms/model'
import type { Change, Form, Save } from '../library/form'

/** The campaign's lists of entries. */
export type EntryList = 'party' | 'roster' | 'armory' | 'garage'

/** Whatever an entry can hold. */
export type Built<S extends Shapes = Shapes> = S['sheet'] | S['gear']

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

/** Stores what a function makes of each chosen sheet. */
export type SaveEach<Sheet> = Save<Rework<Sheet>>

/** Written as a method, which lets one system's builders stand for any system's. */
type Rework<Sheet> = { rework(sheet: Sheet): Sheet }['rework']

/**
 * How one kind of sheet is listed and edited. It describes each form as data, and holds no screen.
 * A form is described afresh after every edit, so nothing in it needs to keep itself up to date.
 */
export interface SheetBuilder<S extends Shapes = Shapes, Sheet = Built<S>> {
  /** It may read the campaign's `options`, and is kept until they or the sheet change. */
  listing(campaign: Campaign<S>, sheet: Sheet): Listing
  /**
   * `earned` is a party member's points from missions, and 0 for anything else. Shared code shows
   * the `final` figures of a sheet, unless it is fought in several sections.
   */
  form(
    bench: Workbench<S>,
    sheet: Sheet,
    save: Save<Sheet>,
    earned: number,
    final: SheetFigures,
  ): Form
  /** Edits of many sheets at once. */
  bulk?(bench: Workbench<S>, sheets: readonly Sheet[], saveEach: SaveEach<Sheet>): Section<Change>[]
}

/** Something that the rules roll on tables for. */
export interface TableUse<S extends Shapes = Shapes> extends Valued<string> {
  /** Says in a few words what the rules make of a row's text. */
  rowReader?(campaign: Campaign<S>): (text: string) => string | undefined
}

export interface Builders<S extends Shapes = Shapes> {
  /** A system leaves out a list that it has no use for. */
  shelves: Partial<Record<EntryList, ShelfPlan<S>>>
  /** Sheets that have the same builder are edited together in bulk. */
  builderFor(sheet: Built<S>): SheetBuilder<S>
  tableUses: readonly TableUse<S>[]
  /** The form for the campaign's `options`, if it has any. */
  settings?: { title: string; about: string; form(bench: Workbench<S>): Form }
}
