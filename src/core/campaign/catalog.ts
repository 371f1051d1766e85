import type { FieldCondition } from '../definition/battlefield'
import type { CarryOver, RecapTable } from '../definition/carry-over'
import type { Command } from '../definition/commands'
import type { Game } from '../definition/game'
import type { Fight, Id } from '../fight/schema'
import type { Flow } from '../fight/view/view'
import type { Owed } from './recap-schema'
import type { Campaign, Encounter, Line, Member, Terrain } from './schema'
import type { MemberState, Shapes } from './shapes'
import type { StatLines } from './stat-lines'

export interface Choice {
  id: string
  label: string
}

/** An encounter's line with its sheet looked up and its count rolled. */
export interface Mustered<S extends Shapes = Shapes> {
  line: Line<S>
  sheet: S['sheet']
  count: number
}

/** A party member who takes part. `ride` is only ever in something that takes part too. */
export interface Attendee<S extends Shapes = Shapes> extends Pick<Member<S>, 'ride'> {
  member: Member<S>
  group: string
}

/** Who is in a fight as it begins. */
export interface Lineup<S extends Shapes = Shapes> {
  encounter: Encounter<S>
  party: Attendee<S>[]
  lines: Mustered<S>[]
}

/** The groups that a line-up falls into, and the ranges between them. */
export interface Deployment {
  /** The party's groups. */
  rows: string[]
  /** The enemy's groups, each with the ids of its lines and its range to every row. */
  columns: { name: string; lines: string[]; ranges: string[] }[]
}

/** What a pick-up came to: lines for the recap's loot, and what it does to the party. */
export interface Found {
  lines: string[]
  party: { member: string; before: MemberState; after: MemberState }[]
}

/** What a rule system knows about keeping a campaign. */
export interface Catalog<
  S extends Shapes = Shapes,
  F extends Fight = Fight,
  C extends Command = Command,
> {
  system: string
  game: Game
  newOptions(): S['options']

  /** Nearest first. */
  distances(rules: Campaign['rules']): readonly Choice[]
  /** Such as `m`, where a range may be a number too. */
  distanceUnit?: string | undefined
  /** What an encounter can set for its whole field, where the system has any such thing. */
  conditions?(rules: Campaign['rules']): readonly FieldCondition[]
  /** The words for things that the shared screens name. */
  words: { award: string; refresh: string; example: string }
  /** The `use` of the tables that an encounter picks from, where the system has them. */
  tableUses: { pickUp?: string; terrain?: string }
  readTerrain(text: string): Terrain
  /** A few words on a sheet, to tell it from others. */
  summary(campaign: Campaign<S>, sheet: S['sheet']): string
  /** The places in it, if it carries anyone. The first is for one rider only. */
  seats(sheet: S['sheet']): readonly Choice[]
  /** Where a sheet is kept when it is saved. */
  listFor(sheet: S['sheet']): 'roster' | 'garage'
  canRide(sheet: S['sheet']): boolean
  /** Reads a stat line, which may be empty. It throws a `Refusal` for words that it does not know. */
  readSheet(campaign: Campaign<S>, name: string, stats: string): S['sheet']
  statLines: StatLines<S>

  createFight(
    campaign: Campaign<S>,
    lineup: Lineup<S>,
    start: { campaign: string; seed: number },
  ): F
  /** With a fight under way, it is the field that these would make by joining it. */
  field(campaign: Campaign<S>, lineup: Lineup<S>, fight?: F): Deployment
  /** The command that adds these to a fight that is under way. */
  reinforce(lines: readonly Mustered<S>[]): C
  /** The command that adds a party member to a fight under way, as they stand. */
  admit(member: Member<S>): C
  /** A combatant as a sheet, unhurt. */
  sheetOf(fight: F, unit: Id): S['sheet']

  carry: CarryOver<S, F>
  recap: RecapTable<F>
  /** For a system whose fights can end with finds still to be rolled for. */
  pickUps?: {
    owed(fight: F): Owed[]
    /** The rolls and choices that settle one, with the party as it stands. It asks nothing else. */
    claim(campaign: Campaign<S>, owed: Owed, seed: number): Flow<Found>
  }
}
