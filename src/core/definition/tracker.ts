import type { Engine } from '../fight/engine'
import type { Fight, Id } from '../fight/schema'
import type { Ask, Card, Grid, MenuItem, RowRef, RowView, TrayItem } from '../fight/view/view'
import type { Command } from './commands'
import type { Rulings } from './rulings'
import type { Armory } from './vocabulary'

/** All that the tracker asks of a rule system. */
export interface Tracker<F extends Fight = Fight, C extends Command = Command> {
  engine: Engine<F, C>
  rulings: Rulings
  /** The command that starts a fight, or its next round. */
  nextRound: C
  /** The keys that the menu uses, with what each is for. No row's badge is one of them. */
  keys: Readonly<Record<string, string>>
  /** The keys whose buttons have a place of their own on every turn, in rows of three. */
  turnKeys: readonly string[]
  /** Headings that the list shows even when they are empty, in order. */
  sections: readonly string[]
  /** The captions of a row's two figures, its health and its gear. */
  columns: readonly [string, string, string, string]
  sample(campaign: string, seed: number, rules: Readonly<Record<string, string>>): F
  rows(fight: F): RowRef[]
  row(fight: F, ref: RowRef): RowView<C>
  /** The combatant that a row's badge stands for. */
  lead(fight: F, ref: RowRef): Id | undefined
  /** What a combatant's row is called. */
  name(fight: F, unit: Id): string
  card(fight: F, armory?: Armory): Card<C>
  tray(fight: F): TrayItem<C>[]
  grid(fight: F): Grid<C>
  /** In the forms that they open, gear can be given by its name in the campaign's `armory`. */
  menu(fight: F, armory?: Armory): MenuItem<C>[]
  /** What can be done to one row. */
  rowMenu(fight: F, unit: Id, armory?: Armory): MenuItem<C>[]
  /** What pressing a row's badge does besides selecting it. */
  target(fight: F, unit: Id): C | undefined
  /** The chances of the attack on the card, or of the current actor's attack if it were at `unit`. */
  odds(fight: F, unit?: Id): { short: string; text: string } | undefined
  /** Raw damage or healing, typed with a sign. */
  adjust(fight: F, unit: Id): Ask<C>
}
