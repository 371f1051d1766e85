/** What Run & Gun adds to the shared builders. */
import type { Creation } from '../../../definition/builders'
import { nameFinder } from '../../../tables/tables'
import type { Campaign, Shapes } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { TABLE_USES } from '../fight/loot/tables'
import { ITEM } from './item-form'
import { BOSS, CHARACTER, VEHICLE } from './profile-form'
import { talentSettings } from './talent-settings'
import { tougher, TOUGHER } from './tougher'
import { WEAPON } from './weapon-form'

function gearReader({ armory }: Campaign) {
  const gearIn = nameFinder(armory.map(({ sheet }) => sheet))
  return (text: string) => {
    const gear = gearIn(text)
    return gear && `gives ${gear.name}`
  }
}

export const creation: Creation<Shapes> = {
  kinds: [CHARACTER, VEHICLE, BOSS, WEAPON, ITEM],
  hero: 'Level rookie',
  actions(profile, save, { campaign }) {
    const next = tougher(profile, talentBook(campaign.options))
    return next ? [{ ...TOUGHER, run: () => save(next) }] : []
  },
  shelves: {
    party:
      'The players’ characters and the vehicles that they own. Their wounds, points and ammo carry from fight to fight.',
    roster:
      'The enemies and allies that you build encounters from. A mook needs only a name, and a fight never changes them.',
    armory:
      'Weapons, armor, shields, healing and ammo, to hand to anyone or to find on a Pick Up table.',
    garage: 'Vehicles and flyers for either side. One that the party keeps goes in the party.',
  },
  tableUses: [
    {
      value: 'pick-up',
      label: TABLE_USES['pick-up'],
      hint: 'Rolled for loot. A row that names something in the armory hands it over.',
      rowReader: gearReader,
    },
    {
      value: 'fate',
      label: TABLE_USES.fate,
      hint: 'Rolled for a Battle Point.',
      rowReader: gearReader,
    },
  ],
  settings: {
    title: 'Talents',
    about:
      'Turn talents off, change what they cost, or add your own. Every sheet in the campaign follows at once.',
    form: ({ campaign }) => talentSettings(campaign),
  },
}
