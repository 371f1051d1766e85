import type { Shapes, Sheets } from '../definition/sheets'
import { statsUnder, statValue } from '../definition/stats'
import { lexicon } from '../text/lexicon'
import { characterGrammar, statLine } from '../text/sheet-lines'
import type { StatLines } from './variants'

/** For sheets that are tables of stats. Every number but the level of a perk is a rating. */
export const tableStatLines = (sheets: Sheets): StatLines<Shapes> => ({
  write({ rules, armory }, sheet) {
    const ratings = statsUnder(sheets.character.stats, rules).flatMap((stat) =>
      stat.kind === 'number' && stat.bare === undefined
        ? { name: stat.name, value: Number(statValue(sheet, stat)), max: stat.max }
        : [],
    )
    return [{ text: statLine(sheets, sheet, armory), ratings }]
  },
  words: () => lexicon(characterGrammar(sheets).vocabulary).words,
  isArmed: ({ weapons }) => weapons.length > 0,
})
