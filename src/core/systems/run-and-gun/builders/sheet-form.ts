/** What the forms of characters, vehicles and a boss's sections share. */
import { choice, menu, onOff, setters } from '../../../forms/fields'
import type { Section } from '../../../forms/model'
import type { Change, Figure, Save, Warning } from '../../../library/form'
import { capitalised, counted } from '../../../words'
import { talentBook } from '../campaign/talent-book'
import { derive } from '../sheet/derive'
import { LEVEL_NAMES, LEVELS } from '../sheet/levels'
import type { Character, Chassis, Stats, Talent, Vehicle } from '../sheet/schema'
import {
  BULK_IDS,
  BULKS,
  MOBILITIES,
  MOBILITY_IDS,
  SURVIVABILITIES,
  SURVIVABILITY_IDS,
} from '../sheet/vehicles'
import { defenceText } from '../sheet/vocabulary'
import { gearSections } from './gear-sections'
import { itemWarnings } from './item-form'
import { isLegalSize, numberFields, STAT_NAMES } from './number-fields'
import type { Bench } from './sheets'
import { talentSection, talentWarnings } from './talent-section'
import { weaponWarnings } from './weapon-form'

type Sheet = Character | Vehicle

export const LEVEL_OPTIONS = LEVEL_NAMES.map((value) => ({ value, label: capitalised(value) }))
const AUTO = 'A number that you type is final. The rest follow from level, talents and gear.'

export function characterSections(
  sheet: Character,
  save: Save<Character>,
  bench: Bench,
): Section<Change>[] {
  const book = talentBook(bench.campaign.options)
  const stats = [
    'hp',
    'armor',
    'gd',
    'bd',
    'dodge',
    'dodgeDie',
    'drive',
    'driveDie',
    'bp',
    'fp',
    'rank',
  ] as const
  return [
    {
      title: 'Level and numbers',
      hint: AUTO,
      fields: [
        choice('Starting level', sheet.level, LEVEL_OPTIONS, setters(sheet, save)('level')),
        ...numberFields(sheet, stats, save, book),
      ],
    },
    talentSection(sheet, save, book),
    ...gearSections(sheet, save, bench),
  ]
}

function traitOptions<Id extends string>(
  ids: readonly Id[],
  traits: Record<Id, { name: string; text: string }>,
) {
  return ids.map((value) => ({ value, label: traits[value].name, hint: traits[value].text }))
}

function chassisFields(chassis: Chassis, save: Save<Chassis>) {
  const part = setters(chassis, save)
  const third = { span: 4 }
  const survivability = traitOptions(SURVIVABILITY_IDS, SURVIVABILITIES)
  return [
    menu(
      'Mobility',
      chassis.mobility,
      traitOptions(MOBILITY_IDS, MOBILITIES),
      part('mobility'),
      third,
    ),
    menu('Bulk', chassis.bulk, traitOptions(BULK_IDS, BULKS), part('bulk'), third),
    menu('Survivability', chassis.survivability, survivability, part('survivability'), third),
    onOff('Open, so that its crew can be shot at', chassis.open, part('open')),
  ]
}

export function vehicleSections(
  sheet: Vehicle,
  save: Save<Vehicle>,
  bench: Bench,
): Section<Change>[] {
  const part = setters(sheet, save)
  const book = talentBook(bench.campaign.options)
  return [
    {
      title: 'Hull',
      fields: [
        ...numberFields(sheet, ['hp', 'armor'], save, book).map((field) => ({ ...field, span: 6 })),
        ...chassisFields(sheet.chassis, part('chassis')),
      ],
    },
    ...gearSections(sheet, save, bench),
    {
      title: 'Implied crew',
      hint: 'An enemy vehicle fights with these until someone takes the wheel.',
      fields: [
        choice('Crew’s level', sheet.level, LEVEL_OPTIONS, part('level')),
        ...numberFields(
          sheet,
          ['gd', 'bd', 'drive', 'driveDie', 'dodge', 'dodgeDie', 'rank'],
          save,
          book,
        ),
      ],
    },
    talentSection(sheet, save, book),
  ]
}

/** The talent points of the starting level, and those that missions have added. */
export const talentPoints = (sheet: Sheet, earned: number) =>
  LEVELS[sheet.level].talentPoints + earned

export function sheetFigures(sheet: Sheet, book: readonly Talent[], earned: number): Figure[] {
  const { level, spent, stats } = derive(sheet, book)
  const points = talentPoints(sheet, earned)
  const dodge = { label: 'Dodge', value: defenceText(stats.dodge, stats.dodgeDie) }
  const drive = { label: 'Drive', value: defenceText(stats.drive, stats.driveDie) }
  const person = sheet.kind === 'character'
  const budget = {
    label: 'Talent points',
    value: `${spent} of ${points}`,
    note: spent > points ? `${spent - points} too many` : `${points - spent} to spend`,
    meter: { value: spent, max: points },
  }
  return [
    person ? dodge : drive,
    { label: 'Gd', value: `d${stats.gd}` },
    { label: 'Bd', value: `d${stats.bd}` },
    ...(person
      ? [drive, { label: 'BP', value: `${stats.bp}` }, { label: 'FP', value: `${stats.fp}` }]
      : []),
    { label: 'Rank', value: `${stats.rank}` },
    { label: 'Level', value: capitalised(level), wide: true },
    ...(person || spent > 0 ? [budget] : []),
  ]
}

function numberFaults(sheet: Sheet, book: readonly Talent[]): string[] {
  const faults = (Object.entries(sheet.listed) as [keyof Stats, number][])
    .filter(([stat, value]) => !isLegalSize(stat, value))
    .map(([stat, value]) => `The game has no d${value} for a ${STAT_NAMES[stat]}.`)
  if (sheet.kind === 'character') return faults
  const { mobility } = sheet.chassis
  const { stats } = derive(sheet, book)
  if (stats.driveDie > 0 && MOBILITIES[mobility].bonus === 0) {
    faults.push('A drive die counts only in a Super Mobile or Ultra Mobile vehicle.')
  }
  if (stats.hp === 1 && sheet.listed.hp === undefined) {
    faults.push('It has 1 HP. The rules give vehicles none of their own, so type a number.')
  }
  return faults
}

export function sheetWarnings(sheet: Sheet, book: readonly Talent[], earned: number): Warning[] {
  const { spent } = derive(sheet, book)
  const points = talentPoints(sheet, earned)
  const overspent = `Its talents cost ${counted(spent, 'point')}, and it has ${points}.`
  const armor = sheet.items.filter(({ use }) => use === 'armor')
  const faults = [
    ...(spent > points ? [overspent] : []),
    ...numberFaults(sheet, book),
    ...(armor.length > 1 ? ['Pieces of armor do not add up: only the best one counts.'] : []),
    ...(armor.length > 0 && sheet.listed.armor !== undefined
      ? ['Its typed Armor is final, so the armor that it wears adds nothing.']
      : []),
  ]
  return [
    ...faults.map((text) => ({ text })),
    ...talentWarnings(sheet, book),
    ...sheet.weapons.flatMap(weaponWarnings),
    ...sheet.items.flatMap(itemWarnings),
  ]
}
