import type { Catalog } from '../../../campaign/catalog'
import { strictly } from '../../../text/problems'
import { capitalised, counted } from '../../../words'
import type { Command } from '../fight/commands'
import type { Fight } from '../fight/schema'
import { game } from '../game'
import { derive } from '../sheet/derive'
import { readFighter } from '../sheet/read-stat-line'
import type { Profile } from '../sheet/schema'
import { carry } from './carry'
import { lineUps } from './forces'
import { claim, owed } from './pick-ups'
import type { Campaign, Shapes } from './schema'
import { newOptions, talentBook } from './talent-book'
import { unitAsProfile, recap } from './tally'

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
  summary,
  listFor: ({ kind }) => (kind === 'vehicle' ? 'garage' : 'roster'),
  readSheet: ({ options }, name, stats) =>
    strictly(readFighter(stats, { name, talents: talentBook(options) })),

  sheetOf: unitAsProfile,

  figures: game.figures,
  carry,
  recap,
  pickUps: { owed, claim },
}
