import { listed as inWords } from '../../../words'
import { itemText } from './item-line'
import type { Boss, Character, Flight, Item, Profile, TakenTalent, Vehicle, Weapon } from './schema'
import { findTalent, TALENTS } from './talents'
import { BULKS, MOBILITIES, SURVIVABILITIES } from './vehicles'
import { weaponText } from './weapon-line'
import { WEAPON_TYPES } from './weapons'

/** A name without the marks that would cut it in two when it is read again. */
const safe = (name: string) => name.replace(/[,;:|\s]+/g, ' ').trim()

export function talentText({ name, rank, choice, granted }: TakenTalent): string {
  return [name, choice && `(${choice})`, rank > 1 && rank, granted && '(granted)']
    .filter(Boolean)
    .join(' ')
}

/** `3+d6`, `d6` or `3`. */
export function defenceText(score: number, die: number): string {
  return die === 0 ? `${score}` : score === 0 ? `d${die}` : `${score}+d${die}`
}

export function flightText({ pattern, length, strikes }: Flight): string {
  const rounds = `Strike round ${inWords(strikes.map(String), 'and').replaceAll(',', '')}`
  if (pattern === 'strafe') return `Strafe Length ${length}, ${rounds}`
  return `Hover Length ${length}, ${rounds} ${pattern === 'hover-every' ? 'Every' : 'Every Other'}`
}

export function failureText({
  fails,
  sections,
}: Pick<Boss, 'fails'> & { sections: { name: string }[] }): string {
  if (fails.when === 'core') return `Fails with ${safe(sections[fails.section]?.name ?? 'Core')}`
  return fails.when === 'any' ? `Fails with any ${fails.count}` : 'Fails with all'
}

function statPhrases({ listed: stats, talents }: Character | Vehicle): string[] {
  const pair = (name: string, value: number | undefined, prefix = '') =>
    value === undefined ? [] : [`${name} ${prefix}${value}`]
  const defence = (name: string, stat: 'dodge' | 'drive') => {
    const [score, die] = [stats[stat], stats[`${stat}Die`]]
    const fromTalent = talents.some(
      (taken) => findTalent(TALENTS, taken.name)?.effect === `${stat}DieSteps`,
    )
    return [
      ...(score === undefined ? [] : [`${name} ${defenceText(score, die ?? 0)}`]),
      ...(score === undefined && die ? [`${name} die d${die}`] : []),
      ...(die === 0 && fromTalent ? [`${name} die none`] : []),
    ]
  }
  return [
    ...pair('Rank', stats.rank),
    ...pair('Gd', stats.gd, 'd'),
    ...pair('Bd', stats.bd, 'd'),
    ...defence('Dodge', 'dodge'),
    ...defence('Drive', 'drive'),
    ...pair('Armor', stats.armor),
    ...pair('HP', stats.hp),
    ...pair('BP', stats.bp),
    ...pair('FP', stats.fp),
  ]
}

export function carriedText(weapon: Weapon): string {
  const named = weapon.name !== WEAPON_TYPES[weapon.type].name
  return `${named ? `${safe(weapon.name)}: ` : ''}${weaponText(weapon)}`
}

export const packedText = (item: Item) =>
  safe(item.name) + (item.use === 'other' ? '' : ` (${itemText(item)})`)

function sheetPhrases(sheet: Character | Vehicle): string[] {
  const chassis = sheet.kind === 'vehicle' && sheet.chassis
  return [
    ...(sheet.level === 'fodder' ? [] : [`Level ${sheet.level}`]),
    ...statPhrases(sheet),
    ...(chassis
      ? [
          `Mobility ${MOBILITIES[chassis.mobility].name}`,
          `Bulk ${BULKS[chassis.bulk].name}`,
          SURVIVABILITIES[chassis.survivability].name,
          ...(chassis.open ? ['Open'] : []),
        ]
      : []),
    ...sheet.talents.map(talentText),
    ...sheet.weapons.map(carriedText),
    ...sheet.items.map((item, index) => (index === 0 ? 'Gear: ' : '') + packedText(item)),
  ]
}

/** A profile's stat line, without its name. A boss has a line for each section. */
export function statLineText(profile: Profile): string {
  const aloft = [
    ...(profile.flight ? [flightText(profile.flight)] : []),
    ...(profile.dropSpeed === null ? [] : [`Drop Speed ${profile.dropSpeed}`]),
  ]
  if (profile.kind !== 'boss')
    return [...aloft, ...sheetPhrases(profile)].join(', ') || 'Level fodder'
  const sections = profile.sections.map((section) =>
    [`Section ${safe(section.name)}`, ...sheetPhrases(section)].join(', '),
  )
  return [[failureText(profile), ...aloft].join(', '), ...sections].join('\n')
}
