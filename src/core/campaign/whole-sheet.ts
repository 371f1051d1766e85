import type { CarryOver } from '../definition/carry-over'
import type { Shapes } from './shapes'

/**
 * Carries a sheet over whole, for a game whose combatants hold theirs. A member whom the GM has
 * edited since a fight began keeps those edits. `inWords` tells two sheets apart.
 */
export function wholeSheet<S extends Shapes>(
  inWords: (sheet: S['sheet']) => string,
): Pick<CarryOver<S>, 'belongings' | 'withBelongings'> {
  const id = (sheet: S['sheet']) => `sheet ${inWords(sheet)}`
  return {
    belongings: (sheet) => [{ id: id(sheet), amount: 1, max: 1, thing: sheet }],
    withBelongings(sheet, changes) {
      const next = [...changes.values()].findLast(({ amount, thing }) => thing && amount > 0)?.thing
      const isReplaced = next && changes.get(id(sheet))?.amount === 0
      return isReplaced ? { ...next, name: sheet.name } : sheet
    },
  }
}
