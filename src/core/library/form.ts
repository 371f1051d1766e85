/** A builder's form as data. A rule system describes one, and the shared screen draws it. */
import type { Dice } from '../dice/dice'
import type { Part } from '../encounter/parts'
import type { Campaign } from '../campaign/schema'

/** What an edit does to the campaign. The screen records it as one step. */
export type Change = (campaign: Campaign) => void

/** Turns a part's new value into the change that stores it. It may throw a `Refusal`. */
export type Save<Value> = (value: Value) => Change

export interface Option {
  id: string
  label: string
  /** A few characters beside the label, such as a price. */
  badge?: string | undefined
  /** A sentence on what it means. */
  hint?: string | undefined
}

interface AnyField {
  label: string
  hint?: string | undefined
  /** Twelfths of a line. */
  span?: number | undefined
}

export interface TextField extends AnyField {
  kind: 'text'
  value: string
  placeholder?: string | undefined
  suggestions?: readonly string[] | undefined
  set: Save<string>
}

export interface NumberField extends AnyField {
  kind: 'number'
  value: number | null
  min: number
  /** What an empty field stands for. A field without it cannot be left empty. */
  blank?: string | undefined
  /** The full amount, for something that runs out. */
  outOf?: number | undefined
  /** The number that applies while it is empty, from which the arrow keys step. */
  implied?: number | undefined
  set: Save<number | null>
}

export interface ChoiceField extends AnyField {
  kind: 'choice'
  look: 'buttons' | 'menu'
  /** Nothing has been chosen, and the value is only what follows by default. */
  faint?: boolean | undefined
  value: string
  options: readonly Option[]
  set: Save<string>
}

export interface TogglesField extends AnyField {
  kind: 'toggles'
  value: readonly string[]
  options: readonly Option[]
  set: Save<string[]>
}

export interface SwitchField extends AnyField {
  kind: 'switch'
  value: boolean
  set: Save<boolean>
}

export type Field = TextField | NumberField | ChoiceField | TogglesField | SwitchField

export interface Action {
  label: string
  hint?: string | undefined
  run(): Change
}

/** One of several like things: a talent, a weapon, a row of a table. */
export interface Row {
  title: string
  summary?: string | undefined
  /** Shown on the row itself. */
  fields?: Field[] | undefined
  /** A form of its own, which the row opens onto. */
  sections?: (() => Section[]) | undefined
  /** Something is wrong with it, which the form's warnings explain. */
  flagged?: boolean | undefined
  /** It is kept, but does not apply. */
  off?: boolean | undefined
  moveUp?: (() => Change) | undefined
  remove?: (() => Change) | undefined
  /** Where it is in use, so that removing it can ask first. */
  uses?: (() => string[]) | undefined
}

export interface Picker {
  label: string
  /** Asked for only when the picker opens, since an armory can be long. */
  options(): readonly Option[]
  /** What to say when it has no options. */
  empty: string
  pick: Save<string>
}

export interface List {
  /** `titled` rows lead with their title. `bare` rows are only their fields, like a table's. */
  look: 'titled' | 'bare'
  rows: Row[]
  empty: string
}

export interface Section {
  title: string
  hint?: string | undefined
  fields?: Field[] | undefined
  /** A word beside the title that calls for attention. */
  badge?: string | undefined
  list?: List | undefined
  picker?: Picker | undefined
  actions?: Action[] | undefined
}

/** A number that the rules work out. */
export interface Figure {
  label: string
  value: string
  note?: string | undefined
  /** It takes a whole line. */
  wide?: boolean | undefined
  /** The terms that sum to it. */
  parts?: Part[] | undefined
  /** Draws it as a bar. */
  meter?: { value: number; max: number } | undefined
}

export interface FigureGroup {
  title?: string | undefined
  figures: Figure[]
}

export interface Warning {
  text: string
  /** A fight cannot start with it. Any other warning is only advice. */
  blocks?: boolean | undefined
}

/** The whole form as text, to copy or to type instead. */
export interface StatLine {
  text: string
  /** What is copied, if that is more than the text: with its name, so that it imports. */
  whole?: string | undefined
  label?: string | undefined
  example: string
  /** It takes all of the text, or refuses it and says why. */
  read: Save<string>
}

export interface Form {
  /** Edits of the whole thing, which stand beside its name. */
  actions?: Action[] | undefined
  sections: Section[]
  figures: FigureGroup[]
  warnings: Warning[]
  line?: StatLine | undefined
  /** Tries it out, and tells what came up. Nothing is stored. */
  roll?: ((dice: Dice) => string[]) | undefined
  /** The stat line of a weapon whose odds stand beside the figures. */
  weapon?: string | undefined
}
