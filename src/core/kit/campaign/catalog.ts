/** Prep and recaps, from a game's sheets and gauges. */
import type { Catalog } from '../../campaign/catalog'
import { lineUpCatalog } from '../../campaign/line-up'
import { wholeSheet } from '../../campaign/whole-sheet'
import type { Shapes } from '../../definition/sheets'
import { at } from '../../lookup'
import { strictly } from '../../text/problems'
import { readCharacter, statLine } from '../../text/sheet-lines'
import type { GmCommand } from '../fight/gm'
import { unitAt } from '../fight/units'
import type { Fight, Game, Unit } from '../game'

function fateOf(game: Game, fight: Fight, unit: Unit): string {
  if (game.death?.isDead(unit)) return 'Dead'
  const [gauge] = game.gauges(unit.sheet, fight.rules)
  return game.isOut(unit) ? 'Out' : `${gauge.label} ${gauge.get(unit)} of ${gauge.max}`
}

export function catalogOf<U extends Unit, F extends Fight<U>>(
  game: Game<U, F>,
  words: Catalog['words'],
): Catalog<Shapes, F, GmCommand> {
  const { sheets } = game
  return {
    ...lineUpCatalog<Shapes, F, U>(game),
    newOptions: () => ({}),
    words,
    tableUses: { terrain: 'terrain' },
    summary: ({ rules }, sheet) => sheets.character.summary(sheet, rules),
    listFor: () => 'roster',
    readSheet: (_, name, stats) => strictly(readCharacter(sheets, stats, name)),

    sheetOf(fight, id) {
      const { sheet, name } = unitAt(fight, id)
      return { ...sheet, name }
    },

    figures: game.figures,
    carry: {
      gauges: ({ rules }, sheet) => game.gauges(sheet, rules),
      gaugesInFight: ({ rules }, sheet) => game.gauges(sheet, rules),
      death: game.death,
      sheetAfter: (_, units) => at(units, 0).sheet,
      ...wholeSheet<Shapes>((sheet) => statLine(sheets, sheet)),
    },
    recap: {
      totals: [
        { label: 'Attacks', count: ({ attacks }) => attacks },
        { label: 'Harm dealt', count: ({ dealt }) => dealt },
        { label: 'Dropped', count: ({ kills }) => kills },
      ],
      fate: (fight, units) => fateOf(game, fight, at(units, 0)),
    },
  }
}
