/** Sheets that are plain tables of stats, from which shared code makes everything else. */
import type { Part } from '../fight/parts'
import type { Combatant, Fight, Id } from '../fight/schema'
import type { Game, Rules } from './game'
import type { Gauge } from './gauges'
import type { Stat } from './stats'

export interface Weapon {
  kind: 'weapon'
  name: string
}

export interface Character<W extends Weapon = Weapon> {
  kind: 'character'
  name: string
  weapons: W[]
}

/** A number that the rules work out from a sheet. */
export interface Derived {
  label: string
  value: string
  parts?: Part[]
}

/** How one kind of sheet is read, written and shown. */
export interface SheetKind<Sheet> {
  stats: readonly Stat[]
  /** With every stat at the value that it has when a stat line leaves it out. */
  blank(name: string): Sheet
  /** A stat line to show as an example. */
  example: string
  /** A few words, to tell it from others. */
  summary(sheet: Sheet, rules: Rules): string
  derived?(sheet: Sheet, rules: Rules): Derived[]
  /** Where it breaks the game's rules for making one. It can still be played. */
  warnings?(sheet: Sheet): string[]
}

export interface Sheets<C extends Character = Character> {
  character: SheetKind<C>
  weapon: SheetKind<C['weapons'][number]>
  /** The game's own weapons, which a stat line can name. */
  stock: readonly C['weapons'][number][]
  /** Other names for stock weapons, each with the name that it stands for. */
  shortNames?: Readonly<Record<string, string>>
}

/** What a campaign of a system with tables of stats keeps. */
export interface Shapes<C extends Character = Character> {
  sheet: C
  gear: C['weapons'][number]
  options: Record<string, never>
}

export interface SheetUnit<C extends Character = Character> extends Combatant {
  /** Rules never change it in place, so copies of a fight share it. */
  sheet: C
  /** Whom it last aimed at. */
  target: Id | null
}

export interface SheetFight<U extends SheetUnit = SheetUnit> extends Fight {
  units: U[]
}

/** A `Game` that has such sheets, which is what the shared defaults ask for. */
export interface GameWithSheets<
  F extends SheetFight = SheetFight,
  U extends SheetUnit = F['units'][number],
> extends Game<F, U, U['sheet']> {
  sheets: Sheets<U['sheet']>
  gauges(sheet: U['sheet'], rules: Rules): [Gauge<U>, ...Gauge<U>[]]
}

export const hasSheets = (game: Game): game is GameWithSheets => 'sheets' in game

export const MOST_WEAPONS = 20

export function sheetKind(
  sheets: Sheets,
  sheet: Character | Weapon,
): SheetKind<Character | Weapon> {
  return sheets[sheet.kind]
}
