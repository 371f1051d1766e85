/** A rule system: the definition that its author writes, and the sides that the app uses. */
import type { ZodRawShape, ZodType } from 'zod'
import type { Catalog } from '../campaign/catalog'
import type { Campaign } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import type { Engine } from '../fight/engine'
import type { Fight } from '../fight/schema'
import type { View } from '../fight/view/tracker'
import type { Forecaster } from '../forecast/forecaster'
import type { Reader } from '../import/reader'
import type { Sample } from '../import/sample'
import type { Starter } from '../import/starter'
import type { CharacterCreation } from '../library/stat-builders'
import type { Odds } from '../odds/odds'
import type { Article, Terms } from '../reference/articles'
import type { Builders } from './builders'
import type { Command, CommandFields } from './commands'
import type { Game, Rules } from './game'
import type { Character } from './sheets'
import type { Tactics } from './tactics'
import type { Tracker } from './tracker'

/** The shapes that a system stores. Only storage and import load them. */
export interface Schemas {
  fight: ZodType<Fight>
  campaign: ZodType<Campaign>
  /** The fields of every command, the GM's too. `readCommand` checks one against them. */
  commands: CommandFields
  /**
   * What is wrong in a fight that has the right shape, such as an id that names no one, or nothing
   * if it is sound. The answer is a clause for the GM, with no full stop.
   */
  references(fight: Fight): string | undefined
  /** Why a sheet of the right shape cannot fight, in a sentence, where the system has such sheets. */
  sheetFault?(sheet: Named): string | undefined
}

/** What a game with sheets adds to the shapes that every system stores. */
export interface StoredFields {
  commands: CommandFields
  unit?: ZodRawShape
  turn?: ZodRawShape
  fight?: ZodRawShape
  /** Checks of what must agree between fields. Each gives the fault that it finds. */
  links?: ((fight: never) => string | false | undefined)[]
}

/** The parts that a system can be defined by. */
export interface Parts {
  game: Game
  engine: Engine
  view: View
  odds: Odds
  /** Without them, the system has no forecast and no generator. */
  tactics: Tactics<Fight, Command, unknown, never>
  reference: Article[]
  /** Talents and the like, for the reference and the card. */
  terms: Terms

  // From these and the game's `sheets`, shared code makes the five parts that follow.
  stored: StoredFields
  sample: Sample
  starter: Starter
  creation: CharacterCreation<Character>

  schemas: Schemas
  catalog: Catalog
  builders: Builders
  reader: Reader
  sampleFight(campaign: string, seed: number, rules?: Rules): Fight
}

/** A part itself, or the import of a module that exports it by its name, or of a JSON file. */
export type Part<Name extends keyof Parts> =
  | Exclude<Parts[Name], CallableFunction>
  | (() => Promise<Pick<Parts, Name> | { default: Parts[Name] }>)

type Given<Names extends keyof Parts> = { [Name in Names]: Part<Name> }

export type SystemDefinition = {
  id: string
  name: string
  /** What the shared screens call things, where the usual words will not do. */
  words?: Partial<Catalog['words']>
} & Partial<Given<keyof Parts>> &
  Given<'game' | 'engine' | 'view'> &
  (
    | Given<'stored' | 'sample' | 'starter'>
    | Given<'schemas' | 'catalog' | 'builders' | 'reader' | 'sampleFight'>
  )

/** Each side of a system loads when it is first wanted, so that no screen pays for the rest. */
export interface RuleSystem {
  id: string
  name: string
  schemas(): Promise<Schemas>
  /** Running a fight. */
  tracker(): Promise<Tracker>
  /** Keeping a campaign: its entries, prep, and what carries over. */
  catalog(): Promise<Catalog>
  builders(): Promise<Builders>
  /** Import, export, print and starter content. */
  reader(): Promise<Reader>
  /** Exact odds of one attack, for the weapon builder, the threat matrix and the command line. */
  odds?(): Promise<Odds>
  forecaster?(): Promise<Forecaster>
  reference?(): Promise<Article[]>
  terms?(): Promise<Terms>
}
