import { rankedText } from '../../../text/lexicon'
import { inQuotes, writtenName } from '../../../text/phrases'
import { resembledWord } from '../../../text/slips'
import { statPhrases } from '../../../text/values'
import { listed as inWords } from '../../../words'
import { itemText } from './item-line'
import type { Boss, Character, Flight, Item, Profile, Vehicle, Weapon } from './schema'
import { findTalent, TALENTS } from './talents'
import { SURVIVABILITIES } from './vehicles'
import { SHEET_STATS, vocabularyWith } from './vocabulary'
import { weaponText } from './weapon-line'
import { WEAPON_TYPES } from './weapon-traits'

export function flightText({ pattern, length, strikes }: Flight): string {
  const rounds = `Strike round ${inWords(strikes.map(String), 'and').replaceAll(',', '')}`
  if (pattern === 'strafe') return `Strafe Length ${length}, ${rounds}`
  return `Hover Length ${length}, ${rounds} ${pattern === 'hover-every' ? 'Every' : 'Every Other'}`
}

/** How it flies or drops, if it does. */
export const aloftPhrases = ({ flight, dropSpeed }: Profile) => [
  ...(flight ? [flightText(flight)] : []),
  ...(dropSpeed === null ? [] : [`Drop Speed ${dropSpeed}`]),
]

export function failureText({
  fails,
  sections,
}: Pick<Boss, 'fails'> & { sections: { name: string }[] }): string {
  if (fails.when === 'core')
    return `Fails with ${writtenName(sections[fails.section]?.name ?? 'Core')}`
  return fails.when === 'any' ? `Fails with any ${fails.count}` : 'Fails with all'
}

/** A sheet's stats by their keys. A die that is listed as none matters only against a talent. */
export function statValues(sheet: Character | Vehicle) {
  const values = {
    level: sheet.level,
    ...sheet.listed,
    ...(sheet.kind === 'vehicle' && sheet.chassis),
  }
  for (const die of ['dodgeDie', 'driveDie'] as const) {
    const fromTalent = sheet.talents.some(
      ({ name }) => findTalent(TALENTS, name)?.effect === `${die}Steps`,
    )
    if (values[die] === 0 && !fromTalent) values[die] = undefined
  }
  return values
}

/** Keeps a weapon with a name such as `Section Gun` from starting a section. */
const markedAsWeapons = (lines: string) => lines.replace(/^section\b/gim, 'Weapon: $&')

export function carriedText(weapon: Weapon): string {
  const named = weapon.name !== WEAPON_TYPES[weapon.type].name
  return markedAsWeapons(`${named ? `${writtenName(weapon.name)}: ` : ''}${weaponText(weapon)}`)
}

export function packedText(item: Item): string {
  if (item.use !== 'other') return `${writtenName(item.name)} (${itemText(item)})`
  // Quotes keep an item such as `Armor polish` from being taken for a slip.
  return resembledWord(vocabularyWith(TALENTS), item.name)
    ? inQuotes(item.name)
    : writtenName(item.name)
}

function sheetPhrases(sheet: Character | Vehicle): string[] {
  const chassis = sheet.kind === 'vehicle' && sheet.chassis
  return [
    ...statPhrases(SHEET_STATS, { ...statValues(sheet), survivability: null }, { level: 'fodder' }),
    ...(chassis ? [SURVIVABILITIES[chassis.survivability].name] : []),
    ...(chassis && chassis.open ? ['Open'] : []),
    ...sheet.talents.map(rankedText),
    ...sheet.weapons.map(carriedText),
    ...sheet.items.map((item, index) => (index === 0 ? 'Gear: ' : '') + packedText(item)),
  ]
}

/** A profile's stat line, without its name. A boss has a line for each section. */
export function statLineText(profile: Profile): string {
  const aloft = aloftPhrases(profile)
  if (profile.kind !== 'boss')
    return [...aloft, ...sheetPhrases(profile)].join(', ') || 'Level fodder'
  const sections = profile.sections.map((section) =>
    [`Section ${writtenName(section.name)}`, ...sheetPhrases(section)].join(', '),
  )
  return [[failureText(profile), ...aloft].join(', '), ...sections].join('\n')
}
