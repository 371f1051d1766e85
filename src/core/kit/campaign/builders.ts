/** Builder forms, drawn from the tables of stats. */
import type { Builders, Workbench } from '../../campaign/builders'
import {
  choice,
  nameField,
  number,
  onOff,
  optionalNumber,
  listRows,
  text,
} from '../../forms/fields'
import type { Action, Field, Picker, Section } from '../../forms/model'
import { adding } from '../../library/entries'
import type { Change, Form, Save } from '../../library/form'
import { at } from '../../lookup'
import { Refusal } from '../../refusal'
import type { Game } from '../game'
import { kindOf, MOST_WEAPONS, type Character, type Shapes, type Weapon } from '../sheet/sheets'
import type { Derived } from '../sheet/sheets'
import { readCharacter, readWeapon, statLine, strictly } from '../sheet/stat-line'
import { readValue, statsUnder, valueOf, valueText, type Stat, type Value } from '../sheet/stats'
import { readTerrain } from './terrain'

type Bench = Workbench<Shapes>

export interface Building<C extends Character> {
  /** What a new party member starts as. Others start blank. */
  hero?(name: string): C
  /** Edits of a whole character, such as rolling its stats. `seed` differs each time. */
  actions?(sheet: C, save: Save<C>, seed: () => number): Action<Change>[]
}

function fieldOf(stat: Stat, value: Value, save: Save<Value>): Field<Change> {
  const { name, hint } = stat
  const typed = (words: string) => save(readValue(stat, words))
  switch (stat.kind) {
    case 'flag':
      return onOff(name, value === true, save, { hint, span: 4 })
    case 'word': {
      const options = stat.options.map(({ id, label }) => ({ value: id, label }))
      return choice(name, String(value), options, save, {
        hint,
        look: options.length > 5 ? 'menu' : 'buttons',
      })
    }
    case 'text':
      return text(name, String(value ?? ''), typed, { hint })
    case 'numbers':
      return text(name, [value ?? []].flat().join('/'), typed, {
        hint,
        placeholder: stat.blank,
        span: 6,
      })
    case 'number': {
      const set = (next: number | null) => typed(valueText(stat, next))
      const extras = { hint, min: stat.min, span: 3 }
      return stat.blank === undefined
        ? number(name, Number(value), set, extras)
        : optionalNumber(name, value === null ? null : Number(value), stat.blank, set, extras)
    }
  }
}

function statSections<Sheet extends object>(
  stats: readonly Stat[],
  sheet: Sheet,
  save: Save<Sheet>,
): Section<Change>[] {
  const titleOf = (stat: Stat) => stat.section ?? 'Stats'
  return [...new Set(stats.map(titleOf))].map((title) => ({
    title,
    fields: stats
      .filter((stat) => titleOf(stat) === title)
      .map((stat) =>
        fieldOf(stat, valueOf(sheet, stat), (value) => save({ ...sheet, [stat.key]: value })),
      ),
  }))
}

function weaponPicker({ sheets }: Game, { campaign }: Bench, give: Save<Weapon>): Picker<Change> {
  const all = () => {
    const armory = campaign.armory.map(({ sheet }) => sheet)
    const names = new Set(armory.map(({ name }) => name))
    return [...armory, ...sheets.stock.filter(({ name }) => !names.has(name))]
  }
  return {
    label: 'Add a weapon',
    empty: 'The armory is empty.',
    options: () =>
      all().map((weapon, index) => ({
        id: String(index),
        label: weapon.name,
        hint: sheets.weapon.summary(weapon, campaign.rules),
      })),
    pick: (id) => give(at(all(), Number(id))),
  }
}

function armed(sheet: Character, weapon: Weapon): Character {
  if (sheet.weapons.length >= MOST_WEAPONS)
    throw new Refusal(`No one carries more than ${MOST_WEAPONS} weapons.`)
  return { ...sheet, weapons: [...sheet.weapons, weapon] }
}

function weaponSection(
  game: Game,
  bench: Bench,
  sheet: Character,
  save: Save<Character>,
): Section<Change> {
  const { stats, summary } = game.sheets.weapon
  const rows = listRows(
    sheet.weapons,
    (weapons) => save({ ...sheet, weapons }),
    (weapon, saveWeapon) => ({
      title: weapon.name,
      summary: summary(weapon, bench.campaign.rules),
      sections: () => [
        {
          title: 'Weapon',
          fields: [nameField(weapon.name, (name) => saveWeapon({ ...weapon, name }))],
          actions: [
            { label: 'Copy to the armory', run: () => adding('armory', bench.newId(), weapon) },
          ],
        },
        ...statSections(statsUnder(stats, bench.campaign.rules), weapon, saveWeapon),
      ],
    }),
    { ordered: true },
  )
  return {
    title: 'Weapons',
    list: { look: 'titled', rows, empty: 'Unarmed. The first weapon is the one in hand.' },
    picker: weaponPicker(game, bench, (weapon) => save(armed(sheet, weapon))),
  }
}

/** A tile has room for a short number under a short label. Anything longer takes a line. */
const fitted = (one: Derived) => ({ ...one, wide: one.value.length > 7 || one.label.length > 10 })

function formOf(
  game: Game,
  own: Building<Character>,
  bench: Bench,
  sheet: Character | Weapon,
  save: Save<Character | Weapon>,
): Form {
  const { sheets } = game
  const kind = kindOf(sheets, sheet)
  const line = statLine(sheets, sheet)
  const read = (typed: string) =>
    sheet.kind === 'weapon'
      ? strictly(sheets, readWeapon(sheets, typed, sheet.name))
      : strictly(sheets, readCharacter(sheets, typed, sheet.name))
  // Core has no randomness of its own, and a new id is the screen's.
  const seed = () =>
    [...bench.newId()].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0)
  return {
    actions: sheet.kind === 'character' ? own.actions?.(sheet, save, seed) : undefined,
    sections: [
      ...statSections(statsUnder(kind.stats, bench.campaign.rules), sheet, save),
      ...(sheet.kind === 'character' ? [weaponSection(game, bench, sheet, save)] : []),
    ],
    figures: [{ figures: kind.derived(sheet, bench.campaign.rules).map(fitted) }],
    warnings: (kind.warnings?.(sheet) ?? []).map((warning) => ({ text: warning })),
    line: {
      text: line,
      whole: `${sheet.name}\n${line}`,
      example: kind.example,
      read: (typed) => save(read(typed)),
    },
    weapon: sheet.kind === 'weapon' ? line : undefined,
  }
}

export function buildersOf(game: Game, own: Building<Character> = {}): Builders<Shapes> {
  const { sheets } = game
  const sorted = (stats: readonly Stat[]) =>
    stats.filter((stat) => stat.kind === 'number' && stat.blank === undefined).slice(0, 4)
  const shelf = (
    noun: 'character' | 'weapon',
    about: string,
    create: (name: string) => Character | Weapon,
  ) => ({
    about,
    templates: [{ noun, create }],
    sorts: sorted(sheets[noun].stats).map(({ name }) => name),
  })
  return {
    shelves: {
      party: shelf(
        'character',
        'The players’ characters. Their wounds and ammo carry from fight to fight.',
        own.hero ?? sheets.character.blank,
      ),
      roster: shelf(
        'character',
        'The enemies and allies that you build encounters from. A fight never changes them.',
        sheets.character.blank,
      ),
      armory: shelf('weapon', 'Weapons to hand to anyone.', sheets.weapon.blank),
    },
    listing({ rules }, sheet) {
      const kind = kindOf(sheets, sheet)
      const sorts = sorted(kind.stats).map((stat) => [stat.name, Number(valueOf(sheet, stat))])
      return {
        noun: sheet.kind,
        summary: kind.summary(sheet, rules),
        sorts: Object.fromEntries(sorts),
      }
    },
    form: (bench, sheet, save) => formOf(game, own, bench, sheet, save),
    bulk(bench, chosen, saveEach) {
      const [first] = chosen
      if (!first) return []
      const fields = statsUnder(kindOf(sheets, first).stats, bench.campaign.rules).map((stat) => {
        const value = valueText(stat, valueOf(first, stat))
        const alike = chosen.every((sheet) => valueText(stat, valueOf(sheet, stat)) === value)
        const set = (typed: string) => {
          const next = readValue(stat, typed)
          return saveEach((sheet) => ({ ...sheet, [stat.key]: next }))
        }
        return text(stat.name, alike ? value : '', set, { placeholder: 'Mixed', span: 3 })
      })
      const give = (weapon: Weapon) =>
        saveEach((sheet) => (sheet.kind === 'character' ? armed(sheet, weapon) : sheet))
      return [
        {
          title: 'Set for all',
          fields,
          picker: first.kind === 'character' ? weaponPicker(game, bench, give) : undefined,
        },
      ]
    },
    tableUses: [
      {
        value: 'terrain',
        label: 'Terrain',
        hint: 'Rolled for a group’s ground. A row can give its cover, as in “Low wall, +2 cover”.',
      },
    ],
    rowReader: (_, use) => (row) =>
      use === 'terrain' && !row.includes('[[') ? `cover ${readTerrain(row).cover}` : undefined,
  }
}
