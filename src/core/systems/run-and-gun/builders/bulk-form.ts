import type { SaveEach } from '../../../definition/builders'
import { choice } from '../../../forms/fields'
import type { Section } from '../../../forms/model'
import { bulkField } from '../../../library/bulk-field'
import type { Change } from '../../../library/form'
import { gearList } from '../../../library/gear-list'
import { talentBook } from '../campaign/talent-book'
import type { Profile } from '../sheet/schema'
import { ITEMS } from './item-form'
import { listedField, withListed } from './number-fields'
import { LEVEL_OPTIONS } from './sheet-form'
import { sheetsIn, withEachSheet, type Bench, type SheetEdit } from './sheets'
import { talentPicker, withRank } from './talent-section'
import { tougher, TOUGHER } from './tougher'
import { WEAPONS } from './weapon-form'

export function bulkSections(
  bench: Bench,
  profiles: readonly Profile[],
  saveEach: SaveEach<Profile>,
): Section<Change>[] {
  const book = talentBook(bench.campaign.options)
  const sheets = profiles.flatMap(sheetsIn)
  if (sheets.length === 0) return []
  const each = (edit: SheetEdit) => saveEach((profile) => withEachSheet(profile, edit))
  const level = bulkField(
    sheets.map((sheet) => sheet.level),
    (value) =>
      choice('Starting level', value, LEVEL_OPTIONS, (next) =>
        each((sheet) => ({ ...sheet, level: next })),
      ),
  )
  const numbers = (['gd', 'bd', 'hp', 'armor', 'dodge', 'drive', 'rank'] as const).map((stat) =>
    bulkField(
      sheets.map(({ listed }) => listed[stat] ?? null),
      (value) =>
        listedField(stat, value, undefined, (next) =>
          each((sheet) => withListed(sheet, stat, next)),
        ),
    ),
  )
  return [
    {
      title: 'Level and numbers',
      hint: 'What you set here is set for all of them, and for every section of a boss.',
      fields: [level, ...numbers],
      actions: [
        { ...TOUGHER, run: () => saveEach((profile) => tougher(profile, book) ?? profile) },
      ],
    },
    {
      title: 'Talents',
      picker: talentPicker(book, (talent) =>
        each((sheet) => ({ ...sheet, talents: withRank(sheet.talents, talent) })),
      ),
    },
    gearList(bench, WEAPONS).bulkSection((edit) =>
      each((sheet) => ({ ...sheet, weapons: edit(sheet.weapons) })),
    ),
    gearList(bench, ITEMS).bulkSection((edit) =>
      each((sheet) => ({ ...sheet, items: edit(sheet.items) })),
    ),
  ]
}
