import type { Card } from '../../../import/reader'
import { capitalised } from '../../../words'
import { BAND_NAMES } from '../bands'
import { derive } from '../sheet/derive'
import { itemText } from '../sheet/item-line'
import type { Character, Gear, Profile, Talent, Vehicle, Weapon } from '../sheet/schema'
import { findTalent } from '../sheet/talents'
import { EFFECT_TEXT } from '../sheet/talent-effects'
import { BULKS, MOBILITIES, SURVIVABILITIES } from '../sheet/vehicles'
import { weaponText } from '../sheet/weapon-line'
import { weaponCost } from '../sheet/weapons'
import { QUALITIES, WEAPON_TYPES } from '../sheet/weapon-traits'
import { defenceText } from '../sheet/vocabulary'
import { aloftPhrases, failureText } from '../sheet/write-stat-line'
import { rankedText } from '../../../text/lexicon'

const blank = (title: string, subtitle: (string | false | null)[]): Card => ({
  title,
  subtitle: subtitle.filter(Boolean).join(' · '),
  stats: [],
  tracks: [],
  lists: [],
  parts: [],
})

const statRows = (pairs: Record<string, string | number | false>) =>
  Object.entries(pairs).flatMap(([label, value]) =>
    value === false ? [] : { label, value: `${value}` },
  )

function weaponCard(weapon: Weapon): Card {
  return {
    ...blank(weapon.name, [
      WEAPON_TYPES[weapon.type].name,
      weapon.size,
      `cost ${weaponCost(weapon)}`,
    ]),
    stats: statRows({
      Range: BAND_NAMES[weapon.range],
      Attack: `d${weapon.attackDie}`,
      Payload: `d${weapon.payloadDie}`,
      Ammo: weapon.ammo === 'infinite' ? '∞' : weapon.ammo,
    }),
    tracks: weapon.ammo === 'infinite' ? [] : [{ label: 'Ammo', max: weapon.ammo }],
    lists: [{ title: 'Qualities', rows: weapon.qualities.map((id) => QUALITIES[id]) }],
  }
}

function sheetCard(sheet: Character | Vehicle, book: readonly Talent[]): Card {
  const { stats, level } = derive(sheet, book)
  const chassis = sheet.kind === 'vehicle' && sheet.chassis
  const standing = chassis
    ? [
        chassis.mobility === 'none' ? 'Immobile' : MOBILITIES[chassis.mobility].name,
        BULKS[chassis.bulk].name,
        SURVIVABILITIES[chassis.survivability].name,
        chassis.open && 'Open',
      ]
    : [capitalised(level)]
  const weapons = sheet.weapons.map((weapon) => ({
    name: weapon.name,
    text: weaponText(weapon),
    help: weapon.qualities.map((id) => `${QUALITIES[id].name}: ${QUALITIES[id].text}`).join(' '),
  }))
  const talents = sheet.talents.map((taken) => {
    const talent = findTalent(book, taken.name)
    return {
      name: rankedText(taken),
      text: '',
      help: talent && EFFECT_TEXT[talent.effect](talent.amount),
    }
  })
  const dodges = !chassis || stats.dodge + stats.dodgeDie > 0
  const drives = chassis || stats.drive + stats.driveDie > 0
  return {
    ...blank(sheet.name, [...standing, `Rank ${stats.rank}`, ...aloftPhrases(sheet)]),
    stats: statRows({
      Gd: `d${stats.gd}`,
      Bd: `d${stats.bd}`,
      Dodge: dodges && defenceText(stats.dodge, stats.dodgeDie),
      Drive: drives && defenceText(stats.drive, stats.driveDie),
    }),
    lists: [
      { title: 'Weapons', rows: weapons },
      { title: 'Talents', rows: talents },
      {
        title: 'Gear',
        rows: sheet.items.map((item) => ({ name: item.name, text: itemText(item) })),
      },
    ],
  }
}

export function printedCard(sheet: Profile | Gear, book: readonly Talent[]): Card {
  switch (sheet.kind) {
    case 'weapon':
      return weaponCard(sheet)
    case 'item':
      return blank(sheet.name, ['Item', itemText(sheet)])
    case 'boss':
      return {
        ...blank(sheet.name, ['Boss', failureText(sheet), ...aloftPhrases(sheet)]),
        parts: sheet.sections.map((section) => sheetCard(section, book)),
      }
    default:
      return sheetCard(sheet, book)
  }
}
