import type { SaveEach } from '../../../definition/builders'
import type { Section } from '../../../forms/model'
import type { Change } from '../../../library/form'
import { gearList } from '../../../library/gear-list'
import { bulkFields } from '../../../library/properties'
import { bodies, withBodies, type Body, type BodyEdit } from '../campaign/bodies'
import type { Bench } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import type { Profile } from '../sheet/schema'
import { ITEM } from './item-form'
import { listedStats, startingLevel } from './number-fields'
import { talentPicker, withRank } from './talent-section'
import { tougher, TOUGHER } from './tougher'
import { WEAPON } from './weapon-form'

export function bulkSections(
  profiles: readonly Profile[],
  saveEach: SaveEach<Profile>,
  bench: Bench,
): Section<Change>[] {
  const book = talentBook(bench.campaign.options)
  const sheets = profiles.flatMap(bodies)
  if (sheets.length === 0) return []
  // No edit here changes a body's kind.
  const each: SaveEach<Body> = (edit) => saveEach((one) => withBodies(one, edit as BodyEdit))
  const numbers = listedStats(['gd', 'bd', 'hp', 'armor', 'dodge', 'drive', 'rank'], book)
  return [
    {
      title: 'Level and numbers',
      hint: 'What you set here is set for all of them, and for every section of a boss.',
      fields: bulkFields([startingLevel(), ...numbers], sheets, each),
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
    gearList(WEAPON, bench).bulkSection(each),
    gearList(ITEM, bench).bulkSection(each),
  ]
}
