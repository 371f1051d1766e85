/** The engine of a game with sheets: its commands, the GM's, and `target`. */
import type { Command, Handler, Handlers } from '../definition/commands'
import type { GmHooks } from '../definition/gm'
import type { Character, GameWithSheets, SheetFight, SheetUnit } from '../definition/sheets'
import { createEngine, type Engine, type EngineDefinition } from './engine'
import type { GmCommand } from './gm/gm-commands'
import { forgetFallen } from './indexes'
import type { Id } from './schema'
import { addCombatant } from './spawn'
import { unitAt, unitGroup } from './units'

type Target = { type: 'target'; unit: Id; target: Id }
type Edit = { sheet?: Character | undefined }
export type SharedCommand = GmCommand<Character, Edit> | Target

const target: Handler<SheetFight, Target> = {
  by: 'unit',
  label: 'Target {target}',
  minor: true,
  run: (fight, command) => (unitAt(fight, command.unit).target = command.target),
}

/** What is missing from each gauge stays missing under a new sheet. */
function refit(game: GameWithSheets, fight: SheetFight, unit: SheetUnit, sheet: Character): void {
  const before = game.gauges(unit.sheet, fight.rules)
  const missing = new Map(before.map((gauge) => [gauge.label, gauge.max - gauge.get(unit)]))
  unit.sheet = sheet
  for (const gauge of game.gauges(sheet, fight.rules))
    gauge.set(unit, Math.max(0, gauge.max - (missing.get(gauge.label) ?? 0)))
}

function gmHooks(game: GameWithSheets): GmHooks<SheetFight, Edit> {
  return {
    gauges: (fight, unit) => game.gauges(unit.sheet, fight.rules),
    copy(fight, original) {
      const { name, presence, hidden } = original
      const entry = { presence, hidden, protected: original.protected }
      const group = unitGroup(fight, original)
      const copy = addCombatant(game, fight, group, { ...original.sheet, name }, entry, true)
      return unitAt(fight, copy.id)
    },
    edit(fight, units, { sheet }) {
      if (!sheet) return []
      for (const unit of units) refit(game, fight, unit, sheet)
      return ['stats and weapons']
    },
    settle(fight, changed, ctx) {
      forgetFallen(fight)
      for (const { id } of changed) game.settle?.(fight, unitAt(fight, id), ctx)
    },
    afterHouseRules: (fight, ctx) => game.settleRules?.(fight, ctx),
  }
}

export function engineFromSheets<F extends SheetFight, C extends Command>(
  game: GameWithSheets<F>,
  own: Pick<EngineDefinition<F, C, Character, Edit>, 'commands' | 'isWaiting' | 'around'>,
): Engine<F, C | SharedCommand> {
  return createEngine<F, C | Target, Character, Edit>({
    ...own,
    game,
    gm: gmHooks(game) as GmHooks<F, Edit>,
    commands: { ...own.commands, target } as Handlers<F, C | Target>,
  })
}
