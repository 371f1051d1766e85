/** A rule system: the definition that its author writes, and the sides that the app uses. */
import type { Catalog } from '../campaign/catalog'
import type { CampaignRules } from '../campaign/create-catalog'
import type { Engine } from '../fight/engine'
import type { Fight } from '../fight/schema'
import type { Schemas, StoredShapes } from '../fight/stored'
import type { View } from '../fight/view/tracker'
import type { Forecaster } from '../forecast/forecaster'
import type { ImportRules, Reader } from '../import/reader'
import type { Sample } from '../import/sample'
import type { Starter } from '../import/starter'
import type { Odds } from '../odds/odds'
import type { Article, Terms } from '../reference/articles'
import type { Builders, Creation } from './builders'
import type { Command } from './commands'
import type { Game } from './game'
import type { Tactics } from './tactics'
import type { Tracker } from './tracker'

export type { Schemas }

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
  stored: StoredShapes
  sample: Sample
  starter: Starter

  // Where the game differs from what shared code would make of it.
  campaign: CampaignRules
  creation: Creation
  importing: Partial<ImportRules>
}

/** A part itself, or the import of a module that exports it by its name, or of a JSON file. */
type Source<Name extends keyof Parts> =
  Parts[Name] | (() => Promise<Pick<Parts, Name> | { default: Parts[Name] }>)

type Sources = { [Name in keyof Parts]: Source<Name> }

export type SystemDefinition = { id: string; name: string } & Partial<Sources> &
  Pick<Sources, 'game' | 'engine' | 'view' | 'stored' | 'sample' | 'starter'>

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
