/** A profile, a weapon or an item as a row of a spreadsheet, both ways. */
import { headed, readCells, readRow, writeCells, type Cells } from '../../../import/cells'
import type { Column } from '../../../import/reader'
import { Refusal } from '../../../refusal'
import { scanStatLine, withArmory } from '../../../text/grammar'
import { rankedText } from '../../../text/lexicon'
import { listed, quoted } from '../../../words'
import type { Campaign } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { itemText, readItem } from '../sheet/item-line'
import { fighterGrammar } from '../sheet/read-stat-line'
import type { Gear, Profile, Talent } from '../sheet/schema'
import { SHEET_STATS, vocabularyWith } from '../sheet/vocabulary'
import { readWeapon, weaponText } from '../sheet/weapon-line'
import {
  aloftPhrases,
  carriedText,
  packedText,
  statLineText,
  statValues,
} from '../sheet/write-stat-line'
import { gearLine } from './gear-line'

/** A die is written in the column of its Dodge or Drive, and may be read from one of its own. */
const isDie = (key: string) => key.endsWith('Die')
const WRITTEN = SHEET_STATS.filter(({ key }) => !isDie(key))
const DEFENCES = ['dodge', 'drive']
/** Spellings that are only found in headings. */
const HEADINGS: Record<string, string[]> = {
  level: ['lvl'],
  gd: ['gunner', 'gun die'],
  bd: ['beater', 'melee die'],
}

export const COLUMNS: Column[] = [
  { name: 'Kind' },
  ...SHEET_STATS.map(({ key, name, aliases = [] }) => ({
    name,
    keys: DEFENCES.includes(key) ? [key, `${key}Die`] : [key],
    aliases: [...aliases, ...(HEADINGS[key] ?? [])],
    unwritten: isDie(key),
  })),
  { name: 'Weapons', key: 'weapons', aliases: ['weapon'], many: true },
  { name: 'Talents', key: 'talents', aliases: ['talent'], many: true },
  { name: 'Gear', key: 'items', aliases: ['equipment', 'items', 'item'], many: true },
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

export function fromCells(name: string, cells: Cells, { options, armory }: Campaign) {
  const talents = talentBook(options)
  const kind = rowKind(cells, talents)
  if (kind === 'weapon' || kind === 'item')
    return {
      thing: gearFrom(name, kind, cells),
      doubts: [],
      stated: cells.size > 1 || !cells.has('Kind') ? ['thing'] : [],
    }

  const [weapons, gear] = ['Weapons', 'Gear'].map((list) => headed(list, cells.get(list)))
  const text = [cells.get('Talents'), weapons, gear, cells.get('Stats')].join('\n')
  const given = readCells(SHEET_STATS, cells)
  if (kind === 'vehicle') given.vehicle = true
  const grammar = withArmory(fighterGrammar(talents), armory)
  const { thing: profile, doubts, stated } = readRow(grammar, name, text, given)
  if (cells.has('Kind') && kind !== profile.kind) {
    const why = KINDS.includes(kind) ? 'does not fit its stats' : `is not ${listed(KINDS, 'or')}`
    const message = `${quoted(name)} is read as a ${profile.kind}: its kind, ${quoted(kind)}, ${why}.`
    doubts.push({ note: `Kind: ${cells.get('Kind')}`, message })
  }
  return { thing: profile, doubts, stated: kind === profile.kind ? [...stated, 'kind'] : stated }
}

export function toCells(sheet: Profile | Gear): Record<string, string> {
  const Kind = sheet.kind
  if (sheet.kind === 'weapon') return { Kind, Stats: weaponText(sheet) }
  if (sheet.kind === 'item') return { Kind, Stats: itemText(sheet) }
  if (sheet.kind === 'boss') return { Kind, Stats: statLineText(sheet) }

  const { talents, weapons, items } = sheet
  const values = statValues(sheet)
  // A die without a score is written as one with a score of 0.
  if (values.dodgeDie) values.dodge ??= 0
  if (values.driveDie) values.drive ??= 0
  return Object.assign(writeCells(WRITTEN, values), {
    Kind,
    Weapons: weapons.map(carriedText).join(', '),
    Talents: talents.map(rankedText).join(', '),
    Gear: items.map(packedText).join(', '),
    Stats: [values.open && 'Open', ...aloftPhrases(sheet)].filter(Boolean).join(', '),
  })
}
