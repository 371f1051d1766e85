/** Pasted stat blocks. */
import { distance } from 'fastest-levenshtein'
import type { Findings } from '../../import/findings'
import { looksLikeName, nameOf, type Line } from '../../import/lines'
import { Refusal } from '../../refusal'
import { quoted } from '../../words'
import type { Character, Sheets, Weapon } from '../sheet/sheets'
import * as line from '../sheet/stat-line'
import { loneOptionOf, reversedStatOf } from '../sheet/stats'

const isCharacterStat = (sheets: Sheets, phrase: string) =>
  line.isStat(sheets.character.stats, phrase) || line.isCarried(phrase)
/** Such as `Shotgun` or `Heavy armor`, which may as well be loot. */
export const isGear = (sheets: Sheets, phrase: string) =>
  line.isStock(sheets, phrase) ||
  reversedStatOf(sheets.character.stats, phrase) !== undefined ||
  reversedStatOf(sheets.weapon.stats, phrase) !== undefined
export const isKnown = (sheets: Sheets, phrase: string) =>
  isCharacterStat(sheets, phrase) ||
  line.isStat(sheets.weapon.stats, phrase) ||
  isGear(sheets, phrase)

/** Most of it is in the game's words, leaving aside a name in front. Games share words such as Armor. */
export function isMostlyKnown(sheets: Sheets, text: string): boolean {
  const known = line
    .phrasesOf(text)
    .map(
      (phrase, index) =>
        isKnown(sheets, phrase) || (index > 0 && loneOptionOf(sheets.character.stats, phrase)),
    )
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

export function doubtsOf(sheets: Sheets, { sheet, unknown }: line.Read<Character | Weapon>) {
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
      // Inside a block, a line such as `Caliber: 5.56` is a note, whatever follows it.
      const heads = isStats[index + 1] && !one.bullet && !/^(?!name:)[^:]+: *\S/i.test(one.text)
      const names = looksLikeName(one) && (one.apart || heads)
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

export function readText(sheets: Sheets, lines: readonly Line[], out: Findings): void {
  for (const { line: number, name, stats, notes } of blocksOf(sheets, lines)) {
    out.attempt(number, name ? quoted(name) : 'This', () => {
      if (stats.length === 0) throw new Refusal('It has no stats.')
      const read = readSheet(sheets, name, stats.join('\n'))
      for (const { message } of doubtsOf(sheets, read)) out.doubt(number, message)
      out.add(number, read.sheet, { notes: [...notes, ...read.unknown].join('\n') })
    })
  }
}
