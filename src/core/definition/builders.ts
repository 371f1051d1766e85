/** What a rule system says about making its sheets, and what shared code makes of that. */
import type { SheetFigures } from '../campaign/figures'
import type { Campaign } from '../campaign/schema'
import type { Named, Shapes } from '../campaign/shapes'
import type { Valued } from '../forms/fields'
import type { Action, Section } from '../forms/model'
import type { BuilderPage, Change, Readout, Save } from '../library/form'

/** The campaign's lists of entries. */
export type EntryList = 'party' | 'roster' | 'armory' | 'garage'

/** How an entry shows in a list. */
export interface Listing {
  /** Its builder's `kind`. */
  noun: string
  summary: string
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
 * How a sheet is edited, on a page of its own or inside another's, as a carried weapon is. A form
 * is described afresh after every edit, so nothing in it needs to keep itself up to date.
 */
export interface SheetForm<S extends Shapes = Shapes, Sheet = Named> {
  blank(name: string): Sheet
  summary(sheet: Sheet, campaign: Campaign<S>): string
  sections(sheet: Sheet, save: Save<Sheet>, bench: Workbench<S>): Section<Change>[]
  /** Where it breaks the rules for making one. `earned` is a party member's points from missions. */
  warnings?(sheet: Sheet, campaign: Campaign<S>, earned: number): string[]
}

/** One kind of sheet in the campaign's lists. */
export interface SheetBuilder<S extends Shapes = Shapes, Sheet = Named> extends SheetForm<
  S,
  Sheet
> {
  /** The `kind` of its sheets, which is also what the GM calls them. */
  kind: string
  /** Where it can be made. */
  lists: readonly EntryList[]
  /** The numbers that a list can be sorted by, under the names that the GM sees. */
  sorts?(sheet: Sheet, campaign: Campaign<S>): Record<string, number>
  /** A list passes what `sorts` gave, so that a long one works each sheet's numbers out once. */
  summary(sheet: Sheet, campaign: Campaign<S>, sorts?: Record<string, number>): string
  line: {
    example: string
    write(sheet: Sheet, campaign: Campaign<S>): string
    /** The words that are completed as they are typed. */
    words?(campaign: Campaign<S>): readonly string[]
    /** It takes all of the text, or refuses it and says why. */
    read(text: string, sheet: Sheet, campaign: Campaign<S>): Sheet
    /** What is copied, if that is not the line under the sheet's name. */
    copied?(sheet: Sheet): string
  }
  /** They follow the `final` figures, which are not shown for a sheet in several sections. */
  readouts?(sheet: Sheet, campaign: Campaign<S>, earned: number, final: SheetFigures): Readout[]
  /** Edits of many sheets at once. Kinds that share this function are edited together. */
  bulk?(sheets: readonly Sheet[], saveEach: SaveEach<Sheet>, bench: Workbench<S>): Section<Change>[]
}

/** Something that the rules roll on tables for. */
export interface TableUse<S extends Shapes = Shapes> extends Valued<string> {
  /** Says in a few words what the rules make of a row's text. */
  rowReader?(campaign: Campaign<S>): (text: string) => string | undefined
}

/** What a game adds to the builders that its tables of stats give. */
export interface Creation<S extends Shapes = Shapes> {
  /** The stat line that a new character in the party starts with. Others start blank. */
  hero?: string
  /** Edits of a whole fighter, such as rolling its stats. */
  actions?(sheet: S['sheet'], save: Save<S['sheet']>, bench: Workbench<S>): Action<Change>[]
  /** Kinds of sheet that are more than a table of stats. */
  kinds?: readonly SheetBuilder<S>[]
  /** What belongs in each list, for when it is empty. */
  shelves?: Partial<Record<EntryList, string>>
  tableUses?: readonly TableUse<S>[]
  /** The page for the campaign's `options`. */
  settings?: { title: string; about: string; form(bench: Workbench<S>): BuilderPage }
}

/** `shelves` has only the lists in which something can be made, and the first kind is the usual. */
export type Builders = Creation & Required<Pick<Creation, 'kinds' | 'shelves' | 'tableUses'>>
