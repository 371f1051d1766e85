/** Prep and recaps, from a game's sheets and gauges. */
import type { GameWithSheets, Shapes, SheetFight, SheetUnit } from '../definition/sheets'
import type { SharedCommand } from '../fight/sheet-engine'
import { unitAt } from '../fight/units'
import { at } from '../lookup'
import { strictly } from '../text/problems'
import { readCharacter, statLine } from '../text/sheet-lines'
import type { Catalog } from './catalog'
import { lineUpCatalog } from './line-up'
import { wholeSheet } from './whole-sheet'

const USUAL_WORDS = {
  award: 'Points',
  refresh: 'health and ammo',
  example: '3 bandits, 1d4 guards round 2',
}

function fate(game: GameWithSheets, fight: SheetFight, unit: SheetUnit): string {
  if (game.death?.isDead(unit)) return 'Dead'
  const [gauge] = game.gauges(unit.sheet, fight.rules)
  return game.isOut(unit) ? 'Out' : `${gauge.label} ${gauge.get(unit)} of ${gauge.max}`
}

export function catalogFromSheets<F extends SheetFight>(
  game: GameWithSheets<F>,
  words?: Partial<Catalog['words']>,
): Catalog<Shapes, F, SharedCommand> {
  const { sheets } = game
  return {
    ...lineUpCatalog<Shapes, F, F['units'][number]>(game),
    newOptions: () => ({}),
    words: { ...USUAL_WORDS, ...words },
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
      fate: (fight, units) => fate(game, fight, at(units, 0)),
    },
  }
}
