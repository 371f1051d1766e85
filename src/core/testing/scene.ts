/** A small fight for a test of one rule, in any game with sheets. */
import type { Command } from '../definition/commands'
import type { Rules } from '../definition/game'
import type { GameWithSheets, SheetFight, SheetUnit } from '../definition/sheets'
import type { Force } from '../definition/spawning'
import { ScriptedDice } from '../dice/dice'
import type { Engine } from '../fight/engine'
import { createFight } from '../fight/spawn'
import { Log } from '../fight/context'
import { unitAt } from '../fight/units'
import { writtenCharacter } from '../import/sample'

/** A stat line, alone or with how it is placed. */
export type Cast =
  string | ({ stats: string; name?: string } & Partial<Omit<Force<never>, 'sheet'>>)

export class Scene<U extends SheetUnit, F extends SheetFight<U>, C extends Command> {
  readonly fight: F
  log = new Log()

  /** The first is the party's, and the rest are enemies unless they say otherwise. Ids follow the order. */
  constructor(
    game: GameWithSheets<F>,
    private readonly engine: Engine<F, C>,
    cast: readonly Cast[],
    rules: Rules = {},
  ) {
    const forces = cast.map((one, index) => {
      const {
        stats,
        name = `Unit ${String.fromCharCode(65 + index)}`,
        ...rest
      } = typeof one === 'string' ? ({ stats: one } as Exclude<Cast, string>) : one
      const side = index === 0 ? ('party' as const) : ('enemy' as const)
      return { side, sheet: writtenCharacter(game.sheets, { name, stats }), ...rest }
    })
    this.fight = createFight(game, { name: 'Test', campaign: 'test', seed: 1, rules, forces })
  }

  /** Runs a command with dice that show these totals. All of them must be used. */
  do(command: C, ...totals: number[]): this {
    const dice = new ScriptedDice(totals)
    this.log = new Log()
    this.engine.run(this.fight, command, { dice, log: this.log })
    if (dice.totals.length > 0)
      throw new Error(`${dice.totals.length} scripted dice were not rolled`)
    return this
  }

  unit(id: number): U {
    return unitAt<U>(this.fight, id)
  }

  /** Those of the last command. */
  get warnings(): string[] {
    return this.log.lines.filter(({ kind }) => kind === 'warning').map(({ text }) => text)
  }
}
