/** What a rule system gives to have a forecast and a generator. */
import type { Combatant, Fight, Side } from '../fight/schema'

/** A way for a side to play. */
export interface Policy {
  id: string
  name: string
  text: string
}

/** The id of each side's policy. */
export type Policies = Record<Side, string>

/** Chooses the commands of both sides in one simulated fight. */
export interface Player<Command> {
  /** What must be done before anyone asks who has won, such as the rest of an open attack. */
  react?(): Command | undefined
  /** The next command, while both sides are in the fight. */
  next(): Command
  /** Called when the next command brings in a wave. */
  onWave?(): void
}

/** Something that is counted for each member of the party, such as damage taken. */
export interface Measure<U extends Combatant = Combatant> {
  id: string
  name: string
  /** A running total, in whole numbers. A forecast reports how much it grows. */
  total(unit: U): number
}

/** A line of the party's table: one character, one vehicle, or a squad. */
export interface PartyRow<U extends Combatant = Combatant> {
  name: string
  units: U[]
  /** Only a person counts for "someone down". */
  isPerson: boolean
}

/** One kind of line in a generated encounter. */
export interface ShapePart {
  /** What an entry must be, among the roles that `cast` gives. */
  role: string
  /** How many lines of it: the least and the most. */
  lines: readonly [number, number]
  /** How many to a line: the least and the most. */
  count: readonly [number, number]
}

/** A kind of encounter that the generator can build. */
export interface Shape {
  id: string
  name: string
  text: string
  parts: readonly ShapePart[]
}

/** What the generator can use a roster entry as. One that cannot fight has no roles. */
export interface Casting {
  roles: string[]
  /** A rough guess that only orders the search. The forecast alone says how hard a fight is. */
  might: number
}

/** `Trial` is what the forecaster gives a player to work with. */
export interface Tactics<F extends Fight, Command, Sheet, Trial> {
  /** Works out what holds for all trials of a fight, and gives a function that makes each one's player. */
  players(start: F, policies: Policies): (trial: Trial) => Player<Command>
  /** Without them, damage taken and dealt. */
  measures?: readonly Measure<F['units'][number]>[]
  cast(sheet: Sheet): Casting

  /** The first is the default. Without them, the sides have the usual three. */
  policies?: readonly [Policy, ...Policy[]]
  /** Without it, each of the party has a row. */
  partyRows?(start: F): PartyRow<F['units'][number]>[]
  /** In place of the usual shapes: its own, and the plural name of each role that they ask for. */
  generator?: { shapes: readonly [Shape, ...Shape[]]; roles: Readonly<Record<string, string>> }
  /** The names of fields that no rule changes in place, which are neither copied nor rewound. */
  constantFields?: readonly string[]
}
