/** A spreadsheet's row is a stat line cut into columns, and the stat line reader reads it. */
import { narrowed, plainNumber } from '../../../import/cell-text'
import type { Column } from '../../../import/reader'
import { Refusal } from '../../../refusal'
import { listed, quoted } from '../../../words'
import { itemText, readItem } from '../sheet/item-line'
import { checkProfile, newCharacter } from '../sheet/profiles'
import { readStatLine } from '../sheet/read-stat-line'
import type { Gear, Profile, Talent } from '../sheet/schema'
import { BULKS, MOBILITIES, SURVIVABILITIES } from '../sheet/vehicles'
import { readWeapon, weaponText } from '../sheet/weapon-line'
import {
  carriedText,
  defenceText,
  packedText,
  statLineText,
  talentText,
} from '../sheet/write-stat-line'
import { senseOf } from './sense'
import { keptAsNote } from './unknown'

/** Columns of one value, each named as a stat line names it. */
const PAIRS: Column[] = [
  { name: 'Level', aliases: ['lvl'] },
  { name: 'Rank' },
  { name: 'Gd', aliases: ['gunner die'] },
  { name: 'Bd', aliases: ['beater die'] },
  { name: 'Dodge' },
  { name: 'Drive' },
  { name: 'Armor', aliases: ['armour'] },
  { name: 'HP', aliases: ['hit points', 'max hp'] },
  { name: 'BP', aliases: ['battle points'] },
  { name: 'FP', aliases: ['friend points'] },
  { name: 'Mobility' },
  { name: 'Bulk' },
  { name: 'Survivability' },
]

export const COLUMNS: Column[] = [
  { name: 'Kind' },
  ...PAIRS,
  { name: 'Weapons', aliases: ['weapon'], many: true },
  { name: 'Talents', aliases: ['talent'], many: true },
  { name: 'Gear', aliases: ['equipment', 'items', 'item'], many: true },
  { name: 'Stats', aliases: ['stat line', 'stat block'], many: true },
]

const KINDS = ['character', 'vehicle', 'boss', 'weapon', 'item']

function valueOf(column: string, cell: string): string {
  const value = plainNumber(cell)
  if (!/[,;|\n]/.test(value)) return value
  throw new Refusal(`Its ${column} cannot be ${quoted(cell)}: that takes one whole value.`)
}

function gearFrom(name: string, kind: string, cells: ReadonlyMap<string, string>): Gear {
  const [first, extra] = [...cells].filter(([column]) => column !== 'Kind')
  if (extra)
    throw new Refusal(`A ${kind} has one stat line, but it fills ${first?.[0]} and ${extra[0]}.`)
  const text = first?.[1] ?? ''
  if (kind === 'weapon') return readWeapon(text, name)
  const item = text === '' ? ({ kind: 'item', name, use: 'other' } as const) : readItem(name, text)
  if (item) return item
  throw new Refusal(`${quoted(text)} is nothing that an item does, such as +3 armor or heals 2d6.`)
}

function lineOf(kind: string, cells: ReadonlyMap<string, string>): string {
  const parts = kind === 'vehicle' ? ['Vehicle'] : []
  for (const { name } of PAIRS) {
    const cell = cells.get(name)
    if (cell !== undefined) parts.push(`${name}: ${valueOf(name, cell)}`)
  }
  const gear = cells.get('Gear')?.replace(/^/gm, 'Gear: ')
  const lists = [cells.get('Talents'), cells.get('Weapons'), gear, cells.get('Stats')]
  return [...parts, ...lists].filter(Boolean).join('\n')
}

export function fromCells(
  name: string,
  typed: ReadonlyMap<string, string>,
  talents: readonly Talent[],
) {
  const cells = new Map<string, string>()
  typed.forEach((cell, column) => cells.set(column, narrowed(cell)))
  const stats = cells.get('Stats')
  const alone = stats !== undefined && cells.size === 1 ? senseOf(stats, talents).is : ''
  const kind = cells.get('Kind')?.toLowerCase() ?? alone
  if (kind === 'weapon' || kind === 'item')
    return { thing: gearFrom(name, kind, cells), doubts: [] }

  const { profile, unknown } = readStatLine(lineOf(kind, cells), { name, talents })
  checkProfile(profile)
  const doubts = unknown.map((note) => ({ note, message: keptAsNote(name, note, talents) }))
  if (cells.has('Kind') && kind !== profile.kind) {
    const why = KINDS.includes(kind) ? 'does not fit its stats' : `is not ${listed(KINDS, 'or')}`
    const message = `${quoted(name)} is read as a ${profile.kind}: its kind, ${quoted(kind)}, ${why}.`
    doubts.push({ note: `Kind: ${cells.get('Kind')}`, message })
  }
  return { thing: profile, doubts }
}

const defence = (score?: number, die?: number) =>
  score === undefined && !die ? '' : defenceText(score ?? 0, die ?? 0)

export function toCells(sheet: Profile | Gear): Record<string, string> {
  const Kind = sheet.kind
  if (sheet.kind === 'weapon') return { Kind, Stats: weaponText(sheet) }
  if (sheet.kind === 'item') return { Kind, Stats: itemText(sheet) }
  if (sheet.kind === 'boss') return { Kind, Stats: statLineText(sheet) }

  const { listed: stats, talents, weapons, items, flight, dropSpeed } = sheet
  const chassis = sheet.kind === 'vehicle' ? sheet.chassis : undefined
  const aloft =
    (flight !== null || dropSpeed !== null) &&
    statLineText({ ...newCharacter(''), flight, dropSpeed })
  return {
    Kind,
    Level: sheet.level,
    Rank: `${stats.rank ?? ''}`,
    Gd: stats.gd ? `d${stats.gd}` : '',
    Bd: stats.bd ? `d${stats.bd}` : '',
    Dodge: defence(stats.dodge, stats.dodgeDie),
    Drive: defence(stats.drive, stats.driveDie),
    Armor: `${stats.armor ?? ''}`,
    HP: `${stats.hp ?? ''}`,
    BP: `${stats.bp ?? ''}`,
    FP: `${stats.fp ?? ''}`,
    Mobility: chassis ? MOBILITIES[chassis.mobility].name : '',
    Bulk: chassis ? BULKS[chassis.bulk].name : '',
    Survivability: chassis ? SURVIVABILITIES[chassis.survivability].name : '',
    Weapons: weapons.map(carriedText).join(', '),
    Talents: talents.map(talentText).join(', '),
    Gear: items.map(packedText).join(', '),
    Stats: [chassis?.open && 'Open', aloft].filter(Boolean).join(', '),
  }
}
