import type { Shapes as TableShapes, Sheets } from '../definition/sheets'
import { statsUnder, statValue } from '../definition/stats'
import { lexicon } from '../text/lexicon'
import { characterGrammar, statLine } from '../text/sheet-lines'
import type { Campaign } from './schema'
import type { Shapes } from './shapes'

/** A stat in which more is better. */
export interface Rating {
  name: string
  value: number
  max: number
  /** The value is the size of a die. */
  isDie?: boolean
}

/** What prep needs to know of a system's stat lines. */
export interface StatLines<S extends Shapes = Shapes> {
  /** A sheet as `readSheet` reads it. One that is fought in sections has several lines. */
  write(campaign: Campaign<S>, sheet: S['sheet']): { text: string; ratings: Rating[] }[]
  /** Every word that can start a phrase of one. */
  words(campaign: Campaign<S>): readonly string[]
  isArmed(sheet: S['sheet']): boolean
}

/** For sheets that are tables of stats. A number is a rating, unless it is `ungraded` or a perk's level. */
export const tableStatLines = (sheets: Sheets): StatLines<TableShapes> => ({
  write({ rules, armory }, sheet) {
    const ratings = statsUnder(sheets.character.stats, rules).flatMap((stat) =>
      stat.kind === 'number' && stat.bare === undefined && !stat.ungraded
        ? { name: stat.name, value: Number(statValue(sheet, stat)), max: stat.max }
        : [],
    )
    return [{ text: statLine(sheets, sheet, armory), ratings }]
  },
  words: () => lexicon(characterGrammar(sheets).vocabulary).words,
  isArmed: ({ weapons }) => weapons.length > 0,
})
