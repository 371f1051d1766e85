/** A profile, a weapon or an item as a row of a spreadsheet, both ways. */
import { narrowed } from '../../../import/cell-text'
import { readCells, withDoubts, writeCells, type Cells } from '../../../import/cells'
import type { Column } from '../../../import/reader'
import { Refusal } from '../../../refusal'
import { scanStatLine } from '../../../text/grammar'
import { rankedText } from '../../../text/lexicon'
import { listed, quoted } from '../../../words'
import { itemText, readItem } from '../sheet/item-line'
import { readFighter } from '../sheet/read-stat-line'
import type { Gear, Profile, Talent } from '../sheet/schema'
import { SHEET_STATS, vocabularyWith } from '../sheet/vocabulary'
import { readWeapon, weaponText } from '../sheet/weapon-line'
import {
  aloftPhrases,
  carriedText,
  markedAsWeapons,
  packedText,
  statLineText,
  statValues,
} from '../sheet/write-stat-line'
import { gearLine } from './gear-line'

/** A die shares the column of its Dodge or Drive. */
const STATS = SHEET_STATS.filter(({ key }) => !key.endsWith('Die'))
/** Spellings that are only found in headings. */
const HEADINGS: Record<string, string[]> = { level: ['lvl'], hp: ['max hp'] }

export const COLUMNS: Column[] = [
  { name: 'Kind' },
  ...STATS.map(({ key, name, aliases = [] }) => ({
    name,
    aliases: [...aliases, ...(HEADINGS[key] ?? [])],
  })),
  { name: 'Weapons', aliases: ['weapon'], many: true },
  { name: 'Talents', aliases: ['talent'], many: true },
  { name: 'Gear', aliases: ['equipment', 'items', 'item'], many: true },
  { name: 'Stats', aliases: ['stat line', 'stat block'], many: true },
]

const KINDS = ['character', 'vehicle', 'boss', 'weapon', 'item']

function gearFrom(name: string, kind: string, cells: Cells): Gear {
  const [first, extra] = [...cells].filter(([column]) => column !== 'Kind')
  if (extra)
    throw new Refusal(`A ${kind} has one stat line, but it fills ${first?.[0]} and ${extra[0]}.`)
  const text = first?.[1] ?? ''
  if (kind === 'weapon') return readWeapon(text, name)
  const item = text === '' ? ({ kind: 'item', name, use: 'other' } as const) : readItem(name, text)
  if (item) return item
  throw new Refusal(`${quoted(text)} is nothing that an item does, such as +3 armor or heals 2d6.`)
}

/** Without a Kind, a row with only a Stats cell may be a weapon or an item. */
function rowKind(cells: Cells, talents: readonly Talent[]): string {
  const [kind, stats] = [cells.get('Kind'), cells.get('Stats')]
  if (kind !== undefined || stats === undefined || cells.size > 1) return kind?.toLowerCase() ?? ''
  if (!gearLine(stats, scanStatLine(vocabularyWith(talents), stats))) return ''
  return stats.includes('/') ? 'weapon' : 'item'
}

export function fromCells(name: string, typed: Cells, talents: readonly Talent[]) {
  const cells = new Map([...typed].map(([column, cell]) => [column, narrowed(cell)]))
  const kind = rowKind(cells, talents)
  if (kind === 'weapon' || kind === 'item')
    return { thing: gearFrom(name, kind, cells), doubts: [] }

  const gear = cells.get('Gear')?.replace(/^/gm, 'Gear: ')
  const weapons = markedAsWeapons(cells.get('Weapons') ?? '')
  const lists = [cells.get('Talents'), weapons, gear, cells.get('Stats')]
  const given = { ...readCells(STATS, cells), ...(kind === 'vehicle' && { vehicle: true }) }
  const { thing: profile, doubts } = withDoubts(
    readFighter(lists.join('\n'), { name, talents, given }),
  )
  if (cells.has('Kind') && kind !== profile.kind) {
    const why = KINDS.includes(kind) ? 'does not fit its stats' : `is not ${listed(KINDS, 'or')}`
    const message = `${quoted(name)} is read as a ${profile.kind}: its kind, ${quoted(kind)}, ${why}.`
    doubts.push({ note: `Kind: ${cells.get('Kind')}`, message })
  }
  return { thing: profile, doubts }
}

export function toCells(sheet: Profile | Gear): Record<string, string> {
  const Kind = sheet.kind
  if (sheet.kind === 'weapon') return { Kind, Stats: weaponText(sheet) }
  if (sheet.kind === 'item') return { Kind, Stats: itemText(sheet) }
  if (sheet.kind === 'boss') return { Kind, Stats: statLineText(sheet) }

  const { talents, weapons, items } = sheet
  const { dodgeDie, driveDie, open, ...values } = statValues(sheet)
  // A die without a score is written as one with a score of 0.
  const scores = { ...(dodgeDie && { dodge: 0 }), ...(driveDie && { drive: 0 }) }
  return {
    Kind,
    ...writeCells(STATS, { ...scores, ...values, dodgeDie, driveDie }),
    Weapons: weapons.map(carriedText).join(', '),
    Talents: talents.map(rankedText).join(', '),
    Gear: items.map(packedText).join(', '),
    Stats: [open && 'Open', ...aloftPhrases(sheet)].filter(Boolean).join(', '),
  }
}
