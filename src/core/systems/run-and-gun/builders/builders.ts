import type { Builders, Listing, Template, Workbench } from '../../../campaign/builders'
import { adding } from '../../../library/entries'
import { nameFinder } from '../../../tables/tables'
import { capitalised, counted, signed } from '../../../words'
import type { Campaign, Shapes } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { TABLE_USES, terrainOf } from '../fight/tables'
import { derive } from '../sheet/derive'
import { LEVEL_NAMES } from '../sheet/levels'
import { newCharacter, newVehicle } from '../sheet/profiles'
import type { Gear, Profile } from '../sheet/schema'
import { costOf } from '../sheet/weapons'
import { newBoss } from './boss-form'
import { bulkSections } from './bulk-form'
import { gearText } from './gear-sections'
import { itemForm, newItem } from './item-form'
import { profileForm } from './profile-form'
import { isProfile, sheetsOf } from './sheets'
import type { Supplies } from './supplies'
import { talentSettings } from './talent-settings'
import { newWeapon, weaponForm } from './weapon-form'

const vehicle: Template<Shapes> = {
  noun: 'vehicle',
  create: (name) => ({ ...newVehicle(name), listed: { hp: 60, armor: 5 } }),
}

function suppliesOf({ campaign, newId }: Workbench<Shapes>): Supplies {
  return {
    book: talentBook(campaign.options),
    armory: () => campaign.armory.map(({ sheet }) => sheet),
    stock: (gear) => adding('armory', newId(), gear),
  }
}

function profileListing(campaign: Campaign, profile: Profile): Listing {
  const book = talentBook(campaign.options)
  const sorts = { Level: 0, HP: 0, Armor: 0 }
  for (const sheet of sheetsOf(profile)) {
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

function gearListing(gear: Gear): Listing {
  const sorts = gear.kind === 'weapon' ? { Cost: costOf(gear), Range: gear.range } : undefined
  return { noun: gear.kind, summary: gearText(gear) || 'Item', sorts: sorts ?? {} }
}

const USE_HINTS: Record<keyof typeof TABLE_USES, string> = {
  'pick-up': 'Rolled for loot. A row that names something in the armory hands it over.',
  fate: 'Rolled for a Battle Point.',
  terrain: 'Rolled for a group’s ground. A row can give its cover, as in “Sandbags, +3 cover”.',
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
        { noun: 'weapon', create: newWeapon },
        { noun: 'item', create: (name) => newItem(name) },
      ],
      sorts: ['Cost', 'Range'],
    },
    garage: {
      about: 'Vehicles and flyers for either side. One that the party keeps goes in the party.',
      templates: [vehicle],
      sorts: ['HP', 'Armor'],
    },
  },
  listing: (campaign, sheet) =>
    isProfile(sheet) ? profileListing(campaign, sheet) : gearListing(sheet),
  form(bench, sheet, save, earned, final) {
    if (isProfile(sheet)) return profileForm(sheet, save, suppliesOf(bench), earned, final)
    return sheet.kind === 'weapon' ? weaponForm(sheet, save) : itemForm(sheet, save)
  },
  bulk: (bench, sheets, saveEach) => bulkSections(sheets, saveEach, suppliesOf(bench)),
  tableUses: (Object.keys(TABLE_USES) as (keyof typeof TABLE_USES)[]).map((value) => ({
    value,
    label: TABLE_USES[value],
    hint: USE_HINTS[value],
  })),
  rowReader({ armory }, use) {
    if (use === 'terrain') {
      return (text) => (text.includes('[[') ? undefined : `cover ${signed(terrainOf(text).cover)}`)
    }
    const gearIn = nameFinder(armory.map(({ sheet }) => sheet))
    return (text) => {
      const gear = gearIn(text)
      return gear && `gives ${gear.name}`
    }
  },
  settings: {
    title: 'Talents',
    about:
      'Turn talents off, change what they cost, or add your own. Every sheet in the campaign follows at once.',
    form: ({ campaign }) => talentSettings(campaign),
  },
}
