import type { Command } from '../definition/commands'
import type { Tracker } from '../definition/tracker'
import { perform, ruleContextFor, type Engine } from '../fight/engine'
import type { Fight } from '../fight/schema'
import { record } from '../history/patches'
import type { Step } from '../history/schema'
import { Refusal } from '../refusal'
import type { RandomPlayer } from './random-player'

/** Works out all that the screen would draw. */
export function drawAll<F extends Fight, C extends Command>(tracker: Tracker<F, C>, fight: F) {
  const refs = tracker.rows(fight)
  const grid = tracker.grid(fight)
  return {
    refs,
    rows: refs.map((ref) => tracker.row(fight, ref)),
    card: tracker.card(fight),
    odds: tracker.odds(fight),
    tray: tracker.tray(fight),
    cells: grid.rows.flatMap((row) =>
      grid.columns.map((column) => [
        grid.name(row),
        grid.name(column),
        grid.cell(row, column).text,
      ]),
    ),
    menu: tracker.menu(fight),
  }
}

/** Runs a command's rules on a draft, as the table does, but reveals no one and ends no marks. */
export function runOnDraft<F extends Fight, C extends Command>(
  engine: Engine<F, C>,
  before: F,
  command: C,
): F {
  const ctx = ruleContextFor(before)
  const { state } = record(before, (draft) => engine.run(draft, command, ctx))
  return { ...state, generator: ctx.dice.state() }
}

/** Plays at random, and yields each command with the fight before and after it. */
export function* playAtRandom<F extends Fight, C extends Command>(
  tracker: Tracker<F, C>,
  start: F,
  player: RandomPlayer<F, C>,
  tries: number,
): Generator<{ command: C; before: F; fight: F; step: Step }> {
  let fight = start
  for (let left = tries; left > 0 && fight.ended === null; left--) {
    try {
      for (let command = player.next(fight)?.command; command !== undefined;) {
        const before = fight
        const result = perform(tracker.engine, before, command)
        fight = result.fight
        yield { command, before, ...result }
        command = result.next
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
}
