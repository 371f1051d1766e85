/** Pasted stat blocks, spreadsheets and printed cards, from the tables of stats. */
import { distance } from 'fastest-levenshtein'
import { narrowed, plainNumber } from '../../import/cell-text'
import type { Findings } from '../../import/findings'
import { looksLikeName, nameOf, type Line } from '../../import/lines'
import type { Card, Column, Reader } from '../../import/reader'
import { Refusal } from '../../refusal'
import { quoted } from '../../words'
import type { Game, Rules } from '../game'
import { kindOf, type Character, type Shapes, type Sheets, type Weapon } from '../sheet/sheets'
import * as line from '../sheet/stat-line'
import { readValue, statsUnder, valueOf, valueText, type Stat } from '../sheet/stats'
import { starterOf, type Starter } from './content'

const isCharacterStat = (sheets: Sheets, phrase: string) =>
  line.isStat(sheets.character.stats, phrase) || line.isCarried(phrase)
const isKnown = (sheets: Sheets, phrase: string) =>
  isCharacterStat(sheets, phrase) ||
  line.isStat(sheets.weapon.stats, phrase) ||
  line.isStock(sheets, phrase)

/** Most of it is in the game's words, leaving aside a name in front. Games share words such as Armor. */
function isMostlyKnown(sheets: Sheets, text: string): boolean {
  const known = line.phrasesOf(text).map((phrase) => isKnown(sheets, phrase))
  const count = known.filter(Boolean).length
  return count > 0 && count * 2 > known.length - (known[0] ? 0 : 1)
}

function readSheet(sheets: Sheets, name: string, text: string): line.Read<Character | Weapon> {
  const ofWeapon = (phrase: string) => line.isStat(sheets.weapon.stats, phrase)
  const fights = line
    .phrasesOf(text)
    .some((phrase) => isCharacterStat(sheets, phrase) && !ofWeapon(phrase))
  return fights
    ? line.readCharacter(sheets, text, name || 'Unnamed')
    : line.readWeapon(sheets, text, name)
}

function doubtsOf(sheets: Sheets, { sheet, unknown }: line.Read<Character | Weapon>) {
  return unknown.map((note) => {
    const near = line.nearestWord(sheets, sheet.kind, note)
    const close =
      distance(
        near.toLowerCase(),
        note
          .slice(0, near.length + 1)
          .replace(/[ :\d]+$/, '')
          .toLowerCase(),
      ) <=
      near.length / 3
    const hint = close ? ` Did you mean ${quoted(near)}?` : ''
    return {
      note,
      message: `${quoted(sheet.name)}: ${quoted(note)} is no known stat, so it is kept as a note.${hint}`,
    }
  })
}

interface Block {
  line: number
  name: string
  stats: string[]
  notes: string[]
}

/** A name, then its stats and notes. A gap, or a name with stats after it, starts the next. */
function blocksOf(sheets: Sheets, lines: readonly Line[]): Block[] {
  const blocks: Block[] = []
  const isStats = lines.map(({ text }) => isMostlyKnown(sheets, text))
  lines.forEach((one, index) => {
    const open = blocks.at(-1)
    const start = (name: string, ...stats: string[]) =>
      void blocks.push({ line: one.number, name, stats, notes: [] })
    if (!isStats[index]) {
      const names = looksLikeName(one) && (one.apart || (isStats[index + 1] && !one.bullet))
      if (names || !open) start(nameOf(one.text))
      else open.notes.push(one.text)
      return
    }
    const [first = '', ...rest] = line.phrasesOf(one.text)
    const [, before, after = ''] = /^([^:]+): *(.+)$/.exec(first) ?? []
    const continues = open && (open.stats.length === 0 || !one.apart)
    if (isKnown(sheets, first) || open?.stats.length === 0) {
      if (continues) open.stats.push(one.text)
      else start('', one.text)
    } else if (before && isKnown(sheets, after)) start(before, after, ...rest)
    else start(first, ...rest)
  })
  return blocks
}

function readText(sheets: Sheets, lines: readonly Line[], out: Findings): void {
  for (const { line: number, name, stats, notes } of blocksOf(sheets, lines)) {
    out.attempt(number, name ? quoted(name) : 'This', () => {
      if (stats.length === 0) throw new Refusal('It has no stats.')
      const read = readSheet(sheets, name, stats.join('\n'))
      for (const { message } of doubtsOf(sheets, read)) out.doubt(number, message)
      out.add(number, read.sheet, { notes: [...notes, ...read.unknown].join('\n') })
    })
  }
}

/** A weapon's stats go in one cell, as its stat line. */
const WEAPONS: Column = { name: 'Weapons', aliases: ['weapon', 'guns', 'gear'], many: true }
const WEAPON_STATS: Column = { name: 'Weapon stats' }

function readCell(stat: Stat, cell: string) {
  if (stat.kind === 'text') return readValue(stat, cell)
  // In a list, a comma parts two numbers.
  return readValue(stat, stat.kind === 'numbers' ? narrowed(cell) : plainNumber(narrowed(cell)))
}

function fromCells(sheets: Sheets, name: string, cells: ReadonlyMap<string, string>) {
  const asWeapon = cells.get(WEAPON_STATS.name)
  const read = asWeapon
    ? line.readWeapon(sheets, asWeapon, name)
    : line.readCharacter(sheets, cells.get(WEAPONS.name) ?? '', name)
  for (const stat of asWeapon ? [] : sheets.character.stats) {
    const cell = cells.get(stat.name)
    if (cell) Object.assign(read.sheet, { [stat.key]: readCell(stat, cell) })
  }
  return { thing: read.sheet, doubts: doubtsOf(sheets, read) }
}

const filled = (stats: readonly Stat[], sheet: object) =>
  stats
    .filter((stat) => valueOf(sheet, stat) !== null && valueOf(sheet, stat) !== '')
    .map((stat) => ({ label: stat.name, value: valueText(stat, valueOf(sheet, stat)) }))

function toCells(sheets: Sheets, sheet: Character | Weapon): Record<string, string> {
  if (sheet.kind === 'weapon') return { [WEAPON_STATS.name]: line.weaponLine(sheets, sheet) }
  const weapons = sheet.weapons.map((weapon) => line.carriedLine(sheets, weapon)).join(', ')
  return {
    ...Object.fromEntries(
      filled(sheets.character.stats, sheet).map(({ label, value }) => [label, value]),
    ),
    [WEAPONS.name]: weapons,
  }
}

/** Something that a character has or lacks, which a card lists rather than boxes. */
const isTrait = (stat: Stat) =>
  stat.kind === 'text' ||
  stat.kind === 'flag' ||
  (stat.kind === 'number' && stat.bare !== undefined)

function cardOf(game: Game, sheet: Character | Weapon, rules: Rules): Card {
  const { sheets } = game
  const kind = kindOf(sheets, sheet)
  const derived = kind.derived(sheet, rules).map(({ label, value }) => ({ label, value }))
  const card = { title: sheet.name, subtitle: '', stats: derived, tracks: [], lists: [], parts: [] }
  if (sheet.kind === 'weapon') return card
  const stats = statsUnder(kind.stats, rules)
  const own = filled(
    stats.filter((stat) => !isTrait(stat)),
    sheet,
  ).filter(({ label }) => !derived.some((one) => one.label === label))
  const traits = filled(
    stats.filter((stat) => isTrait(stat) && valueOf(sheet, stat)),
    sheet,
  ).map(({ label, value }) => ({ name: label, text: value === 'yes' ? '' : value }))
  const rows = sheet.weapons.map((weapon) => ({
    name: weapon.name,
    text: sheets.weapon.summary(weapon, rules),
  }))
  return {
    ...card,
    stats: [...own, ...derived],
    tracks: game.gauges(sheet, rules).map(({ label, max }) => ({ label, max })),
    lists: [
      { title: 'Weapons', rows },
      { title: 'Traits', rows: traits },
    ].filter((list) => list.rows.length > 0),
  }
}

export function readerOf(game: Game, starter: () => Promise<{ default: Starter }>): Reader<Shapes> {
  const { sheets } = game
  return {
    example: ['Lookout', sheets.character.example, '', 'Old Reliable', sheets.weapon.example].join(
      '\n',
    ),
    tableUses: [{ id: 'terrain', label: 'Terrain' }],
    shelfOf: ({ kind }) => (kind === 'weapon' ? 'armory' : 'roster'),
    record: (sheet) => ({ ...sheet, text: line.statLine(sheets, sheet) }),
    // Weapons' names alone may as well be a list of loot.
    isStats: (text) =>
      isMostlyKnown(sheets, text) &&
      !line
        .phrasesOf(text)
        .every((phrase) => line.isStock(sheets, phrase) || !isKnown(sheets, phrase)),
    knows: (phrase) => isKnown(sheets, phrase),
    readText: (lines, _, out) => readText(sheets, lines, out),
    columns: [
      ...sheets.character.stats.map(({ name, aliases }) => ({ name, aliases })),
      WEAPONS,
      WEAPON_STATS,
    ],
    fromCells: (name, cells) => fromCells(sheets, name, cells),
    toCells: (sheet) => toCells(sheets, sheet),
    mergeOptions: (options) => ({ options, remarks: [] }),
    card: (sheet, { rules }) => cardOf(game, sheet, rules),
    starter: async (name) => starterOf(game, (await starter()).default, name),
  }
}
