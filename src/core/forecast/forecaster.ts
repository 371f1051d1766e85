import type { Dice } from '../dice/dice'
import type { Fight, Side } from '../encounter/schema'
import type { Table } from '../encounter/table'

/** A way for a side to play. */
export interface Policy {
  id: string
  name: string
  text: string
}

/** The id of each side's policy. */
export type Policies = Record<Side, string>

/** Plays both sides of one fight. */
export interface Player<Command> {
  /** The next command, for the fight as it stands. The last one ends the fight. */
  next(): Command
  /** What has become of the party. It knows more than the last state, such as who got up again. */
  outcome(): Outcome
}

/** Something that is counted for each member of the party, such as damage taken. */
export interface Measure {
  id: string
  name: string
}

/** A line of the party's table: one character, one vehicle, or a squad. */
export interface Member {
  name: string
  /** How many combatants it stands for. */
  size: number
}

/** What became of the party in one fight. Every figure is a whole number, so that sums are exact. */
export interface Outcome {
  attacks: number
  /** Whether any person in the party was taken out, if only for a moment. */
  someoneDown: boolean
  /** For each member in turn: how many of it were taken out, then each measure. */
  figures: number[]
}

/** What a system works out once about a fight, for all the trials that start from it. */
export interface Study<F extends Fight, Command> {
  members: Member[]
  /** A copy that the rules can change in place. It may share what they never change. */
  copy(): F
  /** `choices` are the policies' own dice, so that the fight's dice replay at the table. */
  player(fight: F, choices: Dice): Player<Command>
}

/** One kind of line in a generated encounter. */
export interface ShapePart {
  /** What an entry must be, among the roles that `castingOf` gives. */
  role: string
  /** How many lines of it: the least and the most. */
  lines: readonly [number, number]
  /** How many to a line: the least and the most. */
  count: readonly [number, number]
}

/** What the generator can use a roster entry as. */
export interface Casting {
  roles: string[]
  /** A rough guess that only orders the search. The forecast alone says how hard a fight is. */
  might: number
}

/** A kind of encounter that the generator can build. */
export interface Shape {
  id: string
  name: string
  text: string
  parts: readonly ShapePart[]
}

/** A rule system's side of the forecast and the generator. The rest is shared. */
export interface Forecaster<F extends Fight = Fight, Command = unknown, Sheet = unknown> {
  /** The very rules that the table runs. */
  run(fight: F, command: Command, table: Table): void
  /** The first is the default. */
  policies: readonly [Policy, ...Policy[]]
  measures: readonly Measure[]
  /** Whether a side has anyone to fight, here or on the way. */
  hasFighters(fight: F, side: Side): boolean
  study(start: F, policies: Policies): Study<F, Command>
  sample(): Promise<F>
  shapes: readonly [Shape, ...Shape[]]
  /** The roles that shapes ask for, each with its name in the plural. */
  roles: Readonly<Record<string, string>>
  castingOf(sheet: Sheet): Casting
}
