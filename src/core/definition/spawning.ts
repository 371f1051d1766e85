/** How sheets become combatants. */
import type { Combatant, Failure, Fight, Group, Seat, Side } from '../fight/schema'
import type { Gauge, Wear } from './gauges'

/** All that shared code knows of a sheet. */
export interface NamedSheet {
  name: string
}

/** Someone who enters a fight. */
export interface Entrant<Sheet = NamedSheet> {
  sheet: Sheet
  /** The id of the party member that it is. */
  origin?: string | undefined
  /** What it brings along from earlier fights. */
  condition?: Wear | null | undefined
  hidden?: boolean | undefined
}

/** Some combatants of one sheet, and where and when they join. */
export interface Force<Sheet = NamedSheet> extends Entrant<Sheet> {
  side: Side
  count?: number | undefined
  protected?: boolean | undefined
  /** Its range to the other side: a band's id or name, or a distance. */
  range?: string | number | undefined
  /** Its range to those of the party's groups, by name, for which `range` does not hold. */
  ranges?: readonly { group: string; range: string }[] | undefined
  /** Forces that name one group share it. Otherwise the party is one group, and each enemy force its own. */
  group?: string | undefined
  terrain?: Group['terrain'] | null | undefined
  /** The round in which it arrives, or `on call` for when the GM says. */
  arrives?: number | 'on call' | undefined
  /** Who rides in each copy of it. An enemy vehicle without a driver has an implied crew. */
  crew?: (Entrant<Sheet> & { seat: Seat })[] | undefined
}

type Lists = 'units' | 'groups' | 'turns'

/** What a game says about making a fight and those in it. Only the first three are needed. */
export interface Spawning<F extends Fight, U extends Combatant, Sheet> {
  /** Adds the game's own state to an empty fight. */
  newFight(fight: Omit<Fight, Lists> & Record<Lists, never[]>): F
  /** Adds the game's own state to a fresh combatant. A section comes with the sheet of that section. */
  newUnit(unit: Combatant & { sheet: Sheet }, fight: F): U
  /** A sheet's gauges. The first is what dropping is measured by, and what a typed `-1` changes. */
  gauges(sheet: Sheet, rules: Readonly<Record<string, string>>, fight?: F): Gauge<U>[]

  /** Whether others can ride in it. They ride in the core of a thing of sections, or its first. */
  hasSeats?(sheet: Sheet): boolean
  /** For a sheet that is fought in sections: a sheet for each, and what brings the whole down. */
  inSections?(sheet: Sheet): { sections: readonly Sheet[]; fails: Failure } | undefined
  /** Why a sheet of the right shape cannot fight, in a sentence. */
  sheetFault?(sheet: Sheet): string | undefined
  /** The cover of a group whose terrain no one has given, if it is not 0. */
  usualCover?: number
  /** For a game that keeps cover on each combatant: what they take from their group's terrain. */
  terrainCover?(group: Group): Partial<U>
  /** Adds the game's own state to a fresh group, from the sheet of its first member. */
  newGroup?(group: Group, sheet: Sheet): F['groups'][number]
  /** Whether a group keeps to itself, so that no other force is put in it. */
  standsApart?(group: F['groups'][number]): boolean
  /** The distance at which a new group starts from another, where the rules have a say in it. */
  startingDistance?(
    group: F['groups'][number],
    other: F['groups'][number],
    wanted: number | undefined,
  ): number | undefined
  /** Finishes the combatants of one force, once they are all in place. */
  afterSpawning?(fight: F, units: U[]): void
}
