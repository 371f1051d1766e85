import type { Catalog } from '../../../campaign/catalog'
import { Refusal } from '../../../refusal'
import { capitalised, counted } from '../../../words'
import type { Command } from '../fight/commands'
import type { Fight } from '../fight/schema'
import { terrainOf } from '../fight/tables'
import { game } from '../game'
import { derive } from '../sheet/derive'
import { checkProfile } from '../sheet/profiles'
import { readStatLine, unknownText } from '../sheet/read-stat-line'
import type { Profile } from '../sheet/schema'
import { carry } from './carry'
import { lineUps } from './forces'
import { claim, owed } from './pick-ups'
import type { Campaign, Shapes } from './schema'
import { newOptions, talentBook } from './talent-book'
import { profileOf, recap } from './tally'

function summary(campaign: Campaign, sheet: Profile): string {
  const air = sheet.flight ? ['flies'] : sheet.dropSpeed === null ? [] : ['drops in']
  if (sheet.kind === 'boss')
    return ['Boss', counted(sheet.sections.length, 'section'), ...air].join(', ')
  const { level, stats } = derive(sheet, talentBook(campaign.options))
  const what = sheet.kind === 'vehicle' ? 'Vehicle' : capitalised(level)
  return [what, `${stats.hp} HP`, ...air, sheet.weapons[0]?.name ?? 'unarmed'].join(', ')
}

export const catalog: Catalog<Shapes, Fight, Command> = {
  ...lineUps,
  newOptions,
  words: {
    award: 'Talent points',
    refresh: 'HP, BP and FP',
    example: '8 conscripts at medium, 2 marksmen long, 1d4 paratroopers round 2',
  },
  tableUses: { pickUp: 'pick-up', terrain: 'terrain' },
  readTerrain: terrainOf,
  summary,
  listFor: ({ kind }) => (kind === 'vehicle' ? 'garage' : 'roster'),
  readSheet(campaign, name, stats) {
    const talents = talentBook(campaign.options)
    const { profile, unknown } = readStatLine(stats, { name, talents })
    if (unknown[0] !== undefined) throw new Refusal(unknownText(unknown[0], talents))
    checkProfile(profile)
    return profile
  },

  sheetOf: profileOf,

  figures: game.figures,
  carry,
  recap,
  pickUps: { owed, claim },
}
