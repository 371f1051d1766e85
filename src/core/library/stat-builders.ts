/** The builders of a system whose characters and weapons are tables of stats. */
import type { Builders, SheetBuilder } from '../definition/builders'
import {
  MOST_WEAPONS,
  type Character,
  type Derived,
  type Shapes,
  type SheetKind,
  type Sheets,
  type Weapon,
} from '../definition/sheets'
import { statsUnder, statValue, type Stat, type Value } from '../definition/stats'
import { readTerrain } from '../fight/battlefield/terrain'
import { choice, number, onOff, optionalNumber, setters, text } from '../forms/fields'
import type { Action, Field, Section } from '../forms/model'
import { strictly } from '../text/problems'
import { readCharacter, readWeapon, statLine } from '../text/sheet-lines'
import { readValue, valueText } from '../text/values'
import { bulkField } from './bulk-field'
import { lineUnderName, type Change, type Save } from './form'
import { gearList } from './gear-list'
import { terrainTables } from './table-form'

/** What a game's rules for making characters add to the form. */
export interface CharacterCreation<C extends Character> {
  /** The stat line that a new party member starts with. Others start blank. */
  hero?: string
  /** Edits of a whole character, such as rolling its stats. `seed` differs each time. */
  actions?(sheet: C, save: Save<C>, seed: () => number): Action<Change>[]
}

function statField(stat: Stat, value: Value, save: Save<Value>): Field<Change> {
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
  const title = (stat: Stat) => stat.section ?? 'Stats'
  return [...new Set(stats.map(title))].map((name) => ({
    title: name,
    fields: stats
      .filter((stat) => title(stat) === name)
      .map((stat) =>
        statField(stat, statValue(sheet, stat), (value) => save({ ...sheet, [stat.key]: value })),
      ),
  }))
}

/** A tile has room for a short number under a short label. Anything longer takes a line. */
const fitted = (one: Derived) => ({ ...one, wide: one.value.length > 7 || one.label.length > 10 })

/** A list can be sorted by the first few stats that always have a number. */
const sortable = (stats: readonly Stat[]) =>
  stats.filter((stat) => stat.kind === 'number' && stat.blank === undefined).slice(0, 4)

/** What characters and weapons have alike. `read` gives the sheet that a stat line describes. */
function statBuilder<Sheet extends Character | Weapon>(
  sheets: Sheets,
  kind: SheetKind<Sheet>,
  read: (line: string, name: string) => Sheet,
): SheetBuilder<Shapes, Sheet> {
  return {
    listing: ({ rules }, sheet) => ({
      noun: sheet.kind,
      summary: kind.summary(sheet, rules),
      sorts: Object.fromEntries(
        sortable(kind.stats).map((stat) => [stat.name, Number(statValue(sheet, stat))]),
      ),
    }),
    form: ({ campaign: { rules } }, sheet, save) => ({
      sections: statSections(statsUnder(kind.stats, rules), sheet, save),
      figures: [{ figures: (kind.derived?.(sheet, rules) ?? []).map(fitted) }],
      warnings: (kind.warnings?.(sheet) ?? []).map((warning) => ({ text: warning })),
      line: lineUnderName(sheet.name, {
        text: statLine(sheets, sheet),
        example: kind.example,
        read: (typed) => save(read(typed, sheet.name)),
      }),
      weapon: sheet.kind === 'weapon' ? statLine(sheets, sheet) : undefined,
    }),
    bulk({ campaign: { rules } }, chosen, saveEach) {
      const fields = statsUnder(kind.stats, rules).map((stat) =>
        bulkField(
          chosen.map((sheet) => statValue(sheet, stat)),
          (value) =>
            statField(stat, value, (next) => saveEach((sheet) => ({ ...sheet, [stat.key]: next }))),
        ),
      )
      return [{ title: 'Set for all', fields }]
    },
  }
}

/** Core has no randomness of its own, so a seed is made from a new id, which is the screen's. */
const seedFrom = (id: string) =>
  [...id].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0)

export function buildersFromStats(
  sheets: Sheets,
  creation: CharacterCreation<Character> = {},
): Builders<Shapes> {
  const weapon = statBuilder(sheets, sheets.weapon, (line, name) =>
    strictly(readWeapon(sheets, line, name)),
  )
  const unarmed = statBuilder(sheets, sheets.character, (line, name) =>
    strictly(readCharacter(sheets, line, name)),
  )
  const weapons = {
    kind: 'weapon' as const,
    builder: weapon,
    create: sheets.weapon.blank,
    stock: sheets.stock,
    most: MOST_WEAPONS,
  }
  const character: SheetBuilder<Shapes, Character> = {
    listing: unarmed.listing,
    form(bench, sheet, save, earned, final) {
      const form = unarmed.form(bench, sheet, save, earned, final)
      const carried = gearList(bench, weapons).section(
        sheet.weapons,
        setters(sheet, save)('weapons'),
        'Unarmed. The first weapon is the one in hand.',
      )
      const actions = creation.actions?.(sheet, save, () => seedFrom(bench.newId()))
      return { ...form, actions, sections: [...form.sections, carried] }
    },
    bulk: (bench, chosen, saveEach) => [
      ...(unarmed.bulk?.(bench, chosen, saveEach) ?? []),
      gearList(bench, weapons).bulkSection((edit) =>
        saveEach((sheet) => ({ ...sheet, weapons: edit(sheet.weapons) })),
      ),
    ],
  }
  const shelf = (noun: 'character' | 'weapon', about: string, create = sheets[noun].blank) => ({
    about,
    templates: [{ noun, create }],
    sorts: sortable(sheets[noun].stats).map(({ name }) => name),
  })
  return {
    shelves: {
      party: shelf(
        'character',
        'The players’ characters. Their wounds and ammo carry from fight to fight.',
        (name) => strictly(readCharacter(sheets, creation.hero ?? '', name)),
      ),
      roster: shelf(
        'character',
        'The enemies and allies that you build encounters from. A fight never changes them.',
      ),
      armory: shelf('weapon', 'Weapons to hand to anyone.'),
    },
    builderFor: ({ kind }) => ({ character, weapon })[kind],
    tableUses: [terrainTables(readTerrain)],
  }
}
