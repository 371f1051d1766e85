import type { Builders, Listing, SheetBuilder, Template } from '../../../definition/builders'
import { readTerrain } from '../../../fight/battlefield/terrain'
import { terrainTables } from '../../../library/table-form'
import { nameFinder } from '../../../tables/tables'
import { capitalised, counted } from '../../../words'
import type { Campaign, Shapes } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { TABLE_USES } from '../fight/loot/tables'
import { DEFAULT_COVER } from '../fight/movement/groups'
import { derive } from '../sheet/derive'
import { LEVEL_NAMES } from '../sheet/levels'
import { newCharacter, newVehicle } from '../sheet/profiles'
import type { Profile } from '../sheet/schema'
import { newBoss } from './boss-form'
import { bulkSections } from './bulk-form'
import { ITEMS } from './item-form'
import { profileForm } from './profile-form'
import { sheetsIn } from './sheets'
import { talentSettings } from './talent-settings'
import { WEAPONS } from './weapon-form'

const vehicle: Template<Shapes> = {
  noun: 'vehicle',
  create: (name) => ({ ...newVehicle(name), listed: { hp: 60, armor: 5 } }),
}

function profileListing(campaign: Campaign, profile: Profile): Listing {
  const book = talentBook(campaign.options)
  const sorts = { Level: 0, HP: 0, Armor: 0 }
  for (const sheet of sheetsIn(profile)) {
    const { level, stats } = derive(sheet, book)
    sorts.Level = Math.max(sorts.Level, LEVEL_NAMES.indexOf(level))
    sorts.HP += stats.hp
    sorts.Armor = Math.max(sorts.Armor, stats.armor)
  }
  const words = [
    profile.kind === 'character' && capitalised(LEVEL_NAMES[sorts.Level] ?? ''),
    profile.kind === 'boss' && `Boss in ${counted(profile.sections.length, 'section')}`,
    `${sorts.HP} HP`,
    profile.kind === 'vehicle' && `Armor ${sorts.Armor}`,
    profile.flight && 'Flies',
    profile.dropSpeed !== null && 'Drops in',
    profile.kind !== 'boss' && profile.weapons[0]?.name,
  ]
  return { noun: profile.kind, summary: words.filter(Boolean).join(' · '), sorts }
}

const profiles: SheetBuilder<Shapes, Profile> = {
  listing: profileListing,
  form: profileForm,
  bulk: bulkSections,
}

function gearReader({ armory }: Campaign) {
  const gearIn = nameFinder(armory.map(({ sheet }) => sheet))
  return (text: string) => {
    const gear = gearIn(text)
    return gear && `gives ${gear.name}`
  }
}

export const builders: Builders<Shapes> = {
  shelves: {
    party: {
      about:
        'The players’ characters and the vehicles that they own. Their wounds, points and ammo carry from fight to fight.',
      templates: [
        { noun: 'character', create: (name) => ({ ...newCharacter(name), level: 'rookie' }) },
        vehicle,
      ],
      sorts: ['Level', 'HP'],
    },
    roster: {
      about:
        'The enemies and allies that you build encounters from. A mook needs only a name, and a fight never changes them.',
      templates: [
        { noun: 'character', create: newCharacter },
        { noun: 'boss', create: newBoss },
      ],
      sorts: ['Level', 'HP', 'Armor'],
    },
    armory: {
      about:
        'Weapons, armor, shields, healing and ammo, to hand to anyone or to find on a Pick Up table.',
      templates: [
        { noun: 'weapon', create: WEAPONS.create },
        { noun: 'item', create: ITEMS.create },
      ],
      sorts: ['Cost', 'Range'],
    },
    garage: {
      about: 'Vehicles and flyers for either side. One that the party keeps goes in the party.',
      templates: [vehicle],
      sorts: ['HP', 'Armor'],
    },
  },
  builderFor: ({ kind }) =>
    kind === 'weapon' ? WEAPONS.builder : kind === 'item' ? ITEMS.builder : profiles,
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
    terrainTables((text) => readTerrain(text, DEFAULT_COVER)),
  ],
  settings: {
    title: 'Talents',
    about:
      'Turn talents off, change what they cost, or add your own. Every sheet in the campaign follows at once.',
    form: ({ campaign }) => talentSettings(campaign),
  },
}
