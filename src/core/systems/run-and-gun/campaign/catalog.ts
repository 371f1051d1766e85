import type { Catalog } from '../../../campaign/catalog'
import { Refusal } from '../../../refusal'
import { capitalised, counted } from '../../../words'
import { BAND_NAMES } from '../bands'
import type { Command } from '../fight/commands'
import type { Fight } from '../fight/schema'
import { terrainOf } from '../fight/tables'
import { game } from '../game'
import { derive } from '../sheet/derive'
import { checkProfile } from '../sheet/profiles'
import { readStatLine, unknownText } from '../sheet/read-stat-line'
import type { Profile } from '../sheet/schema'
import { carry } from './carry'
import { admit, fieldOf, fightOf, forcesOf } from './forces'
import { claim, owed } from './pick-ups'
import type { Campaign, Shapes } from './schema'
import { carriesRiders, SEATS } from './seats'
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
  system: 'run-and-gun',
  newOptions,
  distances: () => BAND_NAMES.map((label) => ({ id: label.toLowerCase(), label })),
  words: {
    award: 'Talent points',
    refresh: 'HP, BP and FP',
    example: '8 conscripts at medium, 2 marksmen long, 1d4 paratroopers round 2',
  },
  tableUses: { pickUp: 'pick-up', terrain: 'terrain' },
  readTerrain: terrainOf,
  summary,
  seats: (sheet) => (carriesRiders(sheet) ? SEATS : []),
  listFor: ({ kind }) => (kind === 'vehicle' ? 'garage' : 'roster'),
  canRide: ({ kind }) => kind === 'character',
  readSheet(campaign, name, stats) {
    const talents = talentBook(campaign.options)
    const { profile, unknown } = readStatLine(stats, { name, talents })
    if (unknown[0] !== undefined) throw new Refusal(unknownText(unknown[0], talents))
    checkProfile(profile)
    return profile
  },

  createFight: fightOf,
  field: fieldOf,
  reinforce: (lines) => ({ type: 'add', forces: forcesOf(lines) }),
  admit,
  sheetOf: profileOf,

  figures: game.figures,
  carry,
  recap,
  pickUps: { owed, claim },
}
