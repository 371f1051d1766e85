/** What the forms of characters, vehicles and a boss's sections share. */
import { menu, onOff, setters } from '../../../forms/fields'
import type { Readout, Save } from '../../../library/form'
import { gearList } from '../../../library/gear-list'
import { sheetFields } from '../../../library/properties'
import { tableIds } from '../../../lookup'
import { capitalised, counted } from '../../../words'
import type { Body } from '../campaign/bodies'
import type { Bench, Campaign } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { derive } from '../sheet/derive'
import { LEVELS } from '../sheet/levels'
import type { Character, Chassis, Stats, Talent, Vehicle } from '../sheet/schema'
import { BULKS, MOBILITIES, SURVIVABILITIES } from '../sheet/vehicles'
import { defenceText } from '../sheet/vocabulary'
import { ITEM, itemWarnings } from './item-form'
import { isLegalSize, listedStats, startingLevel, STAT_NAMES } from './number-fields'
import { talentSection, talentWarnings } from './talent-section'
import { WEAPON, weaponWarnings } from './weapon-form'

function gearSections<Own extends Body>(sheet: Own, save: Save<Own>, bench: Bench) {
  const unarmed = sheet.kind === 'vehicle' ? 'None, so it rams.' : 'None, so it is down to fists.'
  const hint = sheet.weapons.length > 1 ? 'A fight starts with the first one ready.' : undefined
  return [
    { ...gearList(WEAPON, bench).section(sheet, save, unarmed), hint },
    gearList(ITEM, bench).section(sheet, save, 'None.'),
  ]
}

export function characterSections(sheet: Character, save: Save<Character>, bench: Bench) {
  const book = talentBook(bench.campaign.options)
  const numbers = listedStats(tableIds(STAT_NAMES), book)
  return [
    {
      title: 'Level and numbers',
      hint: 'A number that you type is final. The rest follow from level, talents and gear.',
      fields: sheetFields([startingLevel(), ...numbers], sheet, save),
    },
    talentSection(sheet, save, book),
    ...gearSections(sheet, save, bench),
  ]
}

const traitOptions = <Id extends string>(traits: Record<Id, { name: string; text: string }>) =>
  tableIds(traits).map((value) => ({ value, label: traits[value].name, hint: traits[value].text }))

function chassisFields(chassis: Chassis, save: Save<Chassis>) {
  const { mobility, bulk, survivability, open } = chassis
  const part = setters(chassis, save)
  const third = { span: 4 }
  const fates = traitOptions(SURVIVABILITIES)
  return [
    menu('Mobility', mobility, traitOptions(MOBILITIES), part('mobility'), third),
    menu('Bulk', bulk, traitOptions(BULKS), part('bulk'), third),
    menu('Survivability', survivability, fates, part('survivability'), third),
    onOff('Open, so that its crew can be shot at', open, part('open')),
  ]
}

export function vehicleSections(sheet: Vehicle, save: Save<Vehicle>, bench: Bench) {
  const book = talentBook(bench.campaign.options)
  const hull = sheetFields(listedStats(['hp', 'armor'], book, 6), sheet, save)
  const chassis = chassisFields(sheet.chassis, setters(sheet, save)('chassis'))
  const crew = listedStats(['gd', 'bd', 'drive', 'driveDie', 'dodge', 'dodgeDie', 'rank'], book)
  return [
    { title: 'Hull', fields: [...hull, ...chassis] },
    ...gearSections(sheet, save, bench),
    {
      title: 'Implied crew',
      hint: 'An enemy vehicle fights with these until someone takes the wheel.',
      fields: sheetFields([startingLevel('Crew’s level'), ...crew], sheet, save),
    },
    talentSection(sheet, save, book),
  ]
}

/** The talent points of the starting level, and those that missions have added. */
const talentPoints = (sheet: Body, earned: number) => LEVELS[sheet.level].talentPoints + earned

export function sheetReadouts(sheet: Body, { options }: Campaign, earned: number): Readout[] {
  const { level, spent, stats } = derive(sheet, talentBook(options))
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

function numberFaults(sheet: Body, book: readonly Talent[]): string[] {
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

export function sheetWarnings(sheet: Body, { options }: Campaign, earned: number): string[] {
  const book = talentBook(options)
  const { spent } = derive(sheet, book)
  const points = talentPoints(sheet, earned)
  const overspent = `Its talents cost ${counted(spent, 'point')}, and it has ${points}.`
  const armor = sheet.items.filter(({ use }) => use === 'armor')
  return [
    ...(spent > points ? [overspent] : []),
    ...numberFaults(sheet, book),
    ...(armor.length > 1 ? ['Pieces of armor do not add up: only the best one counts.'] : []),
    ...(armor.length > 0 && sheet.listed.armor !== undefined
      ? ['Its typed Armor is final, so the armor that it wears adds nothing.']
      : []),
    ...talentWarnings(sheet, book),
    ...sheet.weapons.flatMap(weaponWarnings),
    ...sheet.items.flatMap(itemWarnings),
  ]
}
