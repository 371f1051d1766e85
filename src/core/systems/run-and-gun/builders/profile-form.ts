/** The three kinds of fighter. Each can fly or drop, and they are edited together in bulk. */
import type { SheetBuilder, SheetForm } from '../../../definition/builders'
import { sectionList, sectionReadouts, sectionWarnings } from '../../../library/section-list'
import { withArmory } from '../../../text/grammar'
import { lexicon } from '../../../text/lexicon'
import { strictly } from '../../../text/problems'
import { capitalised, counted } from '../../../words'
import { bodies } from '../campaign/bodies'
import type { Campaign, Shapes } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { derive } from '../sheet/derive'
import { LEVEL_NAMES } from '../sheet/levels'
import { newCharacter, newVehicle } from '../sheet/profiles'
import { fighterGrammar, readProfile } from '../sheet/read-stat-line'
import type { Boss, Character, Profile, Talent, Vehicle } from '../sheet/schema'
import { findTalent } from '../sheet/talents'
import { defenceText } from '../sheet/vocabulary'
import { statLineText } from '../sheet/write-stat-line'
import { bulkSections } from './bulk-form'
import { flightReadouts, flightSection, flightWarnings } from './flight-section'
import { characterSections, sheetReadouts, sheetWarnings, vehicleSections } from './sheet-form'

/** The book, and the talents on this profile that it lacks, so that its own line can be read back. */
function readableTalents(profile: Profile, book: readonly Talent[]): Talent[] {
  const lacking = bodies(profile)
    .flatMap(({ talents }) => talents)
    .filter(({ name }) => !findTalent(book, name))
  const inName = { effect: 'hp', amount: 0, maxRank: null, cost: 0 } as const
  return [...book, ...lacking.map(({ name }) => ({ name, ...inName }))]
}

function retyped(text: string, profile: Profile, campaign: Campaign): Profile {
  const talents = readableTalents(profile, talentBook(campaign.options))
  // An item that it already has is no slip, however near its name is to one in the armory.
  const own = bodies(profile).flatMap(({ items }) => items.map((sheet) => ({ sheet })))
  const armory = [...own, ...campaign.armory]
  const [first = '', ...rest] = text.trim().split(/\s*\n/)
  // A line that was copied from another entry has that entry's name above it.
  const named = rest.length > 0 && readProfile(text, { talents }).sheet.name === first
  const next = strictly(
    named
      ? readProfile(rest.join('\n'), { name: first, talents, armory })
      : readProfile(text, { name: profile.name, talents, armory }),
  )
  return profile.kind === 'vehicle' && next.kind === 'character'
    ? { ...next, kind: 'vehicle', chassis: profile.chassis }
    : next
}

/** Of a boss, the highest level and armor among its sections, and all of their HP. */
function totals(profile: Profile, { options }: Campaign) {
  const all = bodies(profile).map((body) => derive(body, talentBook(options)))
  return {
    Level: Math.max(0, ...all.map(({ level }) => LEVEL_NAMES.indexOf(level))),
    HP: all.reduce((sum, { stats }) => sum + stats.hp, 0),
    Armor: Math.max(0, ...all.map(({ stats }) => stats.armor)),
  }
}

function summary(profile: Profile, campaign: Campaign, sorts = totals(profile, campaign)): string {
  const { Level: level, HP: hp, Armor: armor } = sorts
  const words = [
    profile.kind === 'character' && capitalised(LEVEL_NAMES[level] ?? ''),
    profile.kind === 'boss' && `Boss in ${counted(profile.sections.length, 'section')}`,
    `${hp} HP`,
    profile.kind === 'vehicle' && `Armor ${armor}`,
    profile.flight && 'Flies',
    profile.dropSpeed !== null && 'Drops in',
    profile.kind !== 'boss' && profile.weapons[0]?.name,
  ]
  return words.filter(Boolean).join(' · ')
}

type OwnParts = 'kind' | 'lists' | 'blank' | 'sections' | 'readouts' | 'warnings'

function fighter<Own extends Profile>(
  own: Required<Pick<SheetBuilder<Shapes, Own>, OwnParts>>,
): SheetBuilder<Shapes, Profile> {
  return {
    ...own,
    summary,
    sorts: totals,
    line: {
      example: 'Level rookie, Gd d8, Dodge 2+d4, Hardy, Carbine: Long Arm, Medium 8R/*/6',
      write: statLineText,
      words: ({ options, armory }) =>
        lexicon(withArmory(fighterGrammar(talentBook(options)), armory).vocabulary).words,
      read: retyped,
    },
    sections: (sheet: Own, save, bench) => [
      ...own.sections(sheet, save, bench),
      flightSection(sheet, save),
    ],
    readouts: (sheet: Own, ...rest) => [...own.readouts(sheet, ...rest), ...flightReadouts(sheet)],
    warnings: (sheet: Own, ...rest) => [...own.warnings(sheet, ...rest), ...flightWarnings(sheet)],
    bulk: bulkSections,
  }
}

export const CHARACTER = fighter<Character>({
  kind: 'character',
  lists: ['party', 'roster'],
  blank: newCharacter,
  sections: characterSections,
  readouts: sheetReadouts,
  warnings: sheetWarnings,
})

export const VEHICLE = fighter<Vehicle>({
  kind: 'vehicle',
  lists: ['party', 'garage'],
  blank: (name) => ({ ...newVehicle(name), listed: { hp: 60, armor: 5 } }),
  sections: vehicleSections,
  readouts: sheetReadouts,
  warnings: sheetWarnings,
})

const SECTION: SheetForm<Shapes, Vehicle> = {
  blank: (name) => ({ ...newVehicle(name, { bulk: 'massive' }), listed: { hp: 100, armor: 10 } }),
  summary(section, { options }) {
    const { hp, armor, drive, driveDie } = derive(section, talentBook(options)).stats
    const numbers = `HP ${hp} · Armor ${armor} · Drive ${defenceText(drive, driveDie)}`
    return [numbers, ...section.weapons.map(({ name }) => name)].join(' · ')
  },
  sections: vehicleSections,
  warnings: sheetWarnings,
}

export const BOSS = fighter<Boss>({
  kind: 'boss',
  lists: ['roster'],
  blank: (name) => ({
    kind: 'boss',
    name,
    flight: null,
    dropSpeed: null,
    sections: [SECTION.blank('Core'), SECTION.blank('Turret')],
    fails: { when: 'core', section: 0 },
  }),
  sections: (boss, save, bench) => sectionList(SECTION, boss, save, bench),
  readouts: (boss, _campaign, _earned, final) => sectionReadouts(boss, final),
  warnings: (boss, campaign) => sectionWarnings(boss, (one) => sheetWarnings(one, campaign, 0)),
})
