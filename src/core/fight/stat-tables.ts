/** The handling of sheets that are tables of stats. Each combatant holds its sheet whole. */
import type { SheetHandling } from '../definition/sheet-handling'
import type { Character, SheetFight, Sheets, SheetUnit } from '../definition/sheets'
import { at } from '../lookup'
import { strictly } from '../text/problems'
import { readCharacter, readWeapon, statLine } from '../text/sheet-lines'
import { unitAt } from './units'

export function statTables<C extends Character>(
  sheets: Sheets<C>,
): SheetHandling<SheetFight<SheetUnit<C>>, SheetUnit<C>, C> & { sheets: Sheets<C> } {
  const measureId = (sheet: C) => `sheet ${statLine(sheets, sheet)}`
  return {
    sheets,
    readSheet: (stats, name, _, armory) => strictly(readCharacter(sheets, stats, name, armory)),
    readGear: (stats, name) => strictly(readWeapon(sheets, stats, name)),
    summary: sheets.character.summary,
    unitSheet(fight, id) {
      const { sheet, name } = unitAt(fight, id)
      return { ...sheet, name }
    },

    // A sheet carries over whole, but a member whom the GM has edited since keeps those edits.
    sheetAfter: (_, units) => at(units, 0).sheet,
    belongings: (sheet) => [{ id: measureId(sheet), amount: 1, max: 1, thing: sheet }],
    withBelongings(sheet, changes) {
      const next = [...changes.values()].findLast(({ amount, thing }) => thing && amount > 0)?.thing
      const isReplaced = next && changes.get(measureId(sheet))?.amount === 0
      return isReplaced ? { ...(next as C), name: sheet.name } : sheet
    },
  }
}
