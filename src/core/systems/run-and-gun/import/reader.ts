import type { ImportRules, PlainRecord } from '../../../import/reader'
import { listed, quoted } from '../../../words'
import type { Options, Shapes } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { TABLE_USES } from '../fight/loot/tables'
import { derive } from '../sheet/derive'
import { itemText } from '../sheet/item-line'
import { fighterGrammar } from '../sheet/read-stat-line'
import type { Gear, Profile, Talent } from '../sheet/schema'
import { findTalent } from '../sheet/talents'
import { weaponText } from '../sheet/weapon-line'
import { statLineText } from '../sheet/write-stat-line'
import { printedCard } from './card'
import { COLUMNS, fromCells, toCells } from './cells'
import { gearLine } from './gear-line'
import { WEAPON_SHEET } from './weapon-cells'

/** A sheet with its stat line and its final numbers. A boss is a vehicle in sections. */
function plainRecord(
  sheet: Profile | Gear,
  book: readonly Talent[],
): PlainRecord & Record<string, unknown> {
  if (sheet.kind === 'weapon') return { ...sheet, text: weaponText(sheet) }
  if (sheet.kind === 'item') return { ...sheet, text: itemText(sheet) }
  const text = statLineText(sheet)
  if (sheet.kind === 'boss') {
    const sections = sheet.sections.map((section) => plainRecord(section, book))
    return { ...sheet, kind: 'vehicle', sections, text }
  }
  const { level, stats } = derive(sheet, book)
  return { ...sheet, level, ...stats, text }
}

/** Entries need the talents that their campaign made up. Other settings stay the GM's own. */
function mergeOptions(ours: Options, theirs: Options) {
  const book = talentBook(ours)
  const added = theirs.talents.own.filter(({ name }) => !findTalent(book, name))
  const differing = talentBook(theirs).filter((talent) => {
    const own = findTalent(book, talent.name)
    const same = (['effect', 'amount', 'maxRank', 'cost'] as const).every(
      (key) => own?.[key] === talent[key],
    )
    return !same && !added.includes(talent)
  })
  const names = (talents: Talent[]) => listed(talents.map(({ name }) => quoted(name)))
  return {
    options:
      added.length === 0
        ? ours
        : { talents: { ...ours.talents, own: [...ours.talents.own, ...added] } },
    remarks: [
      added.length > 0 && `It brings talents of its own: ${names(added)}.`,
      differing.length > 0 && `This campaign keeps its own settings for ${names(differing)}.`,
    ].filter((remark) => remark !== false),
  }
}

export const importing: ImportRules<Shapes> = {
  example: [
    'Corporal Voss',
    'Rookie, Gd d8, Dodge 2+d4, HP 40, Hardy',
    '',
    'Chatter Gun',
    'Long Arm, Medium 8R/*/6, Ammo 8',
    '',
    'd6 Weather',
    '1-4 Clear',
    '5-6 Dust storm',
  ].join('\n'),
  tableUses: Object.entries(TABLE_USES).map(([id, label]) => ({ id, label })),
  shelfOf: ({ kind }) =>
    kind === 'weapon' || kind === 'item' ? 'armory' : kind === 'vehicle' ? 'garage' : 'roster',
  record: (sheet, { options }) => plainRecord(sheet, talentBook(options)),
  notation: ({ options }) => ({ fighter: fighterGrammar(talentBook(options)), gearLine }),
  columns: COLUMNS,
  fromCells,
  weapons: WEAPON_SHEET,
  toCells,
  mergeOptions,
  card: (sheet, { options }) => printedCard(sheet, talentBook(options)),
}
