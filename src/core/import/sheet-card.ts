/** A sheet as a printed card. */
import type { Rules } from '../definition/game'
import { sheetKind, type Character, type GameWithSheets, type Weapon } from '../definition/sheets'
import { statsUnder, statValue, type Stat } from '../definition/stats'
import { filled } from '../text/values'
import type { Card } from './reader'

/** Something that a character has or lacks, which a card lists rather than boxes. */
const isTrait = (stat: Stat) =>
  stat.kind === 'text' ||
  stat.kind === 'flag' ||
  (stat.kind === 'number' && stat.bare !== undefined)

export function sheetCard(game: GameWithSheets, sheet: Character | Weapon, rules: Rules): Card {
  const { sheets } = game
  const kind = sheetKind(sheets, sheet)
  const derived = (kind.derived?.(sheet, rules) ?? []).map(({ label, value }) => ({ label, value }))
  const card = { title: sheet.name, subtitle: '', stats: derived, tracks: [], lists: [], parts: [] }
  if (sheet.kind === 'weapon') return card
  const stats = statsUnder(kind.stats, rules).filter(({ unprinted }) => !unprinted)
  const own = filled(
    stats.filter((stat) => !isTrait(stat)),
    sheet,
  ).filter(({ label }) => !derived.some((one) => one.label === label))
  const traits = filled(
    stats.filter((stat) => isTrait(stat) && statValue(sheet, stat)),
    sheet,
  ).map(({ label, value }) => ({ name: label, text: value === 'yes' ? '' : value }))
  const rows = sheet.weapons.map((weapon) => ({
    name: weapon.name,
    text: sheets.weapon.summary(weapon, rules),
  }))
  return {
    ...card,
    stats: [...own, ...derived],
    lists: [
      { title: 'Weapons', rows },
      { title: 'Traits', rows: traits },
    ].filter((list) => list.rows.length > 0),
  }
}
