/** A row in a spreadsheet of weapons is a weapon's line cut into columns. */
import type { Entry } from '../../../campaign/schema'
import { plainNumber } from '../../../import/cell-text'
import type { WeaponLayout } from '../../../import/reader'
import { nameKey } from '../../../import/shelves'
import { oncePer } from '../../../memo'
import { Refusal } from '../../../refusal'
import { matchKey } from '../../../text/phrases'
import { capitalised, quoted } from '../../../words'
import { BAND_NAMES } from '../bands'
import type { Shapes } from '../campaign/schema'
import type { Gear, Weapon } from '../sheet/schema'
import { readWeapon } from '../sheet/weapon-line'
import { QUALITIES, WEAPON_TYPES } from '../sheet/weapon-traits'

const NEEDED = ['Type', 'Range', 'Attack', 'Payload']

/** A quality's name, or letters in capitals. A misspelt name must not pass for its letters. */
function qualityLetters(text: string): string {
  const quality = Object.values(QUALITIES).find(({ name }) => matchKey(name) === matchKey(text))
  if (quality) return quality.letter
  if (text.trim().length === 1 || !/\p{Ll}/u.test(text)) return text
  throw new Refusal(`${quoted(text.trim())} is not a quality.`)
}

const toCells = (weapon: Weapon): Record<string, string> => ({
  Type: WEAPON_TYPES[weapon.type].name,
  Size: capitalised(weapon.size),
  Range: BAND_NAMES[weapon.range],
  Attack: `d${weapon.attackDie}`,
  Payload: `d${weapon.payloadDie}`,
  Qualities: weapon.qualities.map((id) => QUALITIES[id].name).join(', '),
  Ammo: `${weapon.ammo}`,
})

const gearByName = oncePer(
  (armory: readonly Entry<Gear>[]) =>
    new Map(armory.map(({ sheet }) => [nameKey(sheet.name), sheet])),
)

export const WEAPON_SHEET: WeaponLayout<Shapes> = {
  columns: [
    { name: 'Type', key: 'type' },
    { name: 'Size', key: 'size' },
    { name: 'Range', key: 'range' },
    { name: 'Attack', key: 'attackDie', aliases: ['attack die'] },
    { name: 'Payload', key: 'payloadDie', aliases: ['payload die', 'damage', 'damage die'] },
    { name: 'Qualities', key: 'qualities', aliases: ['quality'], many: true },
    { name: 'Ammo', key: 'ammo' },
  ],
  toCells,
  fromCells(name, cells, { armory }) {
    // A row that changes a weapon in the armory need not repeat all of it.
    const mine = gearByName(armory).get(nameKey(name))
    const known = mine?.kind === 'weapon' ? toCells(mine) : {}
    function cell(column: string): string {
      if (!NEEDED.includes(column)) return plainNumber(cells.get(column) ?? '')
      const text = cells.get(column) ?? known[column]
      if (text) return plainNumber(text)
      throw new Refusal(`A weapon needs its ${column}.`)
    }
    const head = `${cell('Size')} ${cell('Type')}, ${cell('Range')}`
    const letters = cell('Qualities').split(/[,;]/).map(qualityLetters).join('')
    const dice = `${cell('Attack')}/*/${cell('Payload')}${letters}`
    const line = `${head} ${dice}, Ammo ${cell('Ammo') || '∞'}`
    const thing = readWeapon(line, name)
    // Qualities may stand beside a die, and a size before the type.
    const isSized = thing.size !== WEAPON_TYPES[thing.type].size
    const stated = [
      ...(thing.qualities.length > 0 ? ['qualities'] : []),
      ...(isSized ? ['size'] : []),
    ]
    return { thing, doubts: [], stated }
  },
}
