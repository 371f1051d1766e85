/** The reader of a system whose sheets are tables of stats, made from those tables. */
import { newCampaign } from '../campaign/create'
import type { Character, GameWithSheets, Shapes, Sheets, Weapon } from '../definition/sheets'
import type { Reading } from '../definition/vocabulary'
import { findStat } from '../text/lexicon'
import { strictly } from '../text/problems'
import * as line from '../text/sheet-lines'
import { readCells, withDoubts, writeCells, type Cells } from './cells'
import type { BlockFormat } from './line-kinds'
import type { Column, Reader } from './reader'
import { sheetCard } from './sheet-card'
import { withStarter, type Starter } from './starter'

const WEAPONS: Column = { name: 'Weapons', aliases: ['weapon', 'guns', 'gear'], many: true }
/** In a roster, a weapon's stats go in one cell, as its stat line. */
const WEAPON_STATS: Column = { name: 'Weapon stats' }

/** Most of it is in the game's words, leaving aside a name in front. Games share words such as Armor. */
function isMostlyKnown(sheets: Sheets, phrases: string[]): boolean {
  const { character } = line.vocabularies(sheets)
  const known = phrases.map(
    (phrase, index) =>
      line.phraseOwner(sheets, phrase) ??
      (index > 0 && findStat(character, phrase)?.order === 'alone'),
  )
  const count = known.filter(Boolean).length
  return count > 0 && count * 2 > known.length - (known[0] ? 0 : 1)
}

function blockFormat(sheets: Sheets): BlockFormat {
  return {
    isCompact: true,
    classify(text) {
      const phrases = line.sheetPhrases(text)
      if (!isMostlyKnown(sheets, phrases)) return { is: 'prose' }
      const named = !line.phraseOwner(sheets, phrases[0] ?? '')
      return { is: 'stats', keys: [], named, startsSection: false }
    },
    read(text, name) {
      const phrases = line.sheetPhrases(text)
      // In `Lookout: Gunplay 2`, the first stat hides behind the name.
      const behindName = phrases[0]?.replace(/^[^:]*: */, '') ?? ''
      const fights = [behindName, ...phrases].some(
        (one) => line.phraseOwner(sheets, one) === 'character',
      )
      const isNameless = line.phraseOwner(sheets, phrases[0] ?? '') !== undefined
      if (fights)
        return line.readCharacter(sheets, text, name ?? (isNameless ? 'Unnamed' : undefined))
      return line.readWeapon(sheets, text, name ?? (isNameless ? '' : undefined))
    },
  }
}

export function sheetReader(
  game: GameWithSheets,
  loadStarter: () => Promise<Starter>,
): Reader<Shapes> {
  const { id, sheets } = game
  const { character, weapon } = sheets
  const withCells = ({ sheet, problems }: Reading<Character | Weapon>, cells: Cells) =>
    withDoubts({ sheet: { ...sheet, ...readCells(sheets[sheet.kind].stats, cells) }, problems })
  const readWeapon = (name: string, cells: Cells) =>
    line.readWeapon(sheets, cells.get(WEAPON_STATS.name) ?? '', name)
  return {
    example: ['Lookout', character.example, '', 'Old Reliable', weapon.example].join('\n'),
    tableUses: [{ id: 'terrain', label: 'Terrain' }],
    shelfOf: ({ kind }) => (kind === 'weapon' ? 'armory' : 'roster'),
    record: (sheet) => ({ ...sheet, text: line.statLine(sheets, sheet) }),
    isStats(text) {
      const phrases = line.sheetPhrases(text)
      const owners = phrases.map((phrase) => line.phraseOwner(sheets, phrase))
      return owners.some((owner) => owner && owner !== 'gear') && isMostlyKnown(sheets, phrases)
    },
    knows: (phrase) => line.phraseOwner(sheets, phrase) !== undefined,
    blocks: () => blockFormat(sheets),
    columns: [...character.stats, WEAPONS, WEAPON_STATS],
    fromCells: (name, cells) =>
      cells.has(WEAPON_STATS.name)
        ? withDoubts(readWeapon(name, cells))
        : withCells(line.readCharacter(sheets, cells.get(WEAPONS.name) ?? '', name), cells),
    weapons: {
      columns: [...weapon.stats, WEAPON_STATS],
      fromCells: (name, cells) => withCells(readWeapon(name, cells), cells),
    },
    toCells(sheet) {
      if (sheet.kind === 'weapon') return { [WEAPON_STATS.name]: line.weaponLine(sheets, sheet) }
      const carried = sheet.weapons.map((one) => line.carriedLine(sheets, one))
      return { ...writeCells(character.stats, sheet), [WEAPONS.name]: carried.join(', ') }
    },
    mergeOptions: (options) => ({ options, remarks: [] }),
    card: (sheet, { rules }) => sheetCard(game, sheet, rules),
    async starter(title) {
      const empty = newCampaign<Shapes>({ system: id, newOptions: () => ({}) }, title)
      return withStarter(empty, await loadStarter(), {
        stock: sheets.stock,
        gear: (stats, name) => strictly(line.readWeapon(sheets, stats, name)),
        fighter(stats, name, carried) {
          const sheet = strictly(line.readCharacter(sheets, stats, name))
          return { ...sheet, weapons: [...sheet.weapons, ...carried] }
        },
      })
    },
  }
}
