/** A builder's page: a form that edits the campaign, with what the rules make of it. */
import type { Campaign } from '../campaign/schema'
import type { Dice } from '../dice/dice'
import type { Part } from '../fight/parts'
import type { Action, Section, Setter } from '../forms/model'
import type { TableLine } from '../tables/roll'

/** What an edit does to the campaign. The screen records it as one step. */
export type Change = (campaign: Campaign) => void

/** Turns a part's new value into the change that stores it. */
export type Save<Value> = Setter<Value, Change>

/** A number that the rules work out. */
export interface Readout {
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

export interface Warning {
  text: string
  /** A fight cannot start with it. Any other warning is only advice. */
  blocks?: boolean | undefined
}

/** The whole form as text, to copy or to type instead. */
export interface StatLine {
  text: string
  /** What is copied: the text with its name, so that it imports. */
  whole: string
  label?: string | undefined
  example: string
  /** The words that are completed as they are typed. */
  words?(): readonly string[]
  /** It takes all of the text, or refuses it and says why. */
  read: Save<string>
}

export interface BuilderPage {
  /** Edits of the whole thing, which stand beside its name. */
  actions?: Action<Change>[] | undefined
  sections: Section<Change>[]
  figures: Readout[]
  warnings: Warning[]
  line?: StatLine | undefined
  /** Tries it out, and tells what came up. Nothing is stored. */
  roll?: ((dice: Dice, modifier: number) => TableLine[]) | undefined
  /** The stat line of a weapon whose odds stand beside the figures. */
  weapon?: string | undefined
}
