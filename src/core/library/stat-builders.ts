/** The builders of characters and weapons that are tables of stats. */
import type { Campaign } from '../campaign/schema'
import type { SheetBuilder } from '../definition/builders'
import { MOST_WEAPONS, type Derived, type GameWithSheets } from '../definition/sheets'
import type { Character, Shapes, SheetKind, Weapon } from '../definition/sheets'
import { statsUnder, statValue, type Stat, type Value } from '../definition/stats'
import { choice, number, onOff, optionalNumber, text } from '../forms/fields'
import type { Field } from '../forms/model'
import { readSheet, withArmory, type Grammar } from '../text/grammar'
import { lexicon } from '../text/lexicon'
import { strictly } from '../text/problems'
import { characterGrammar, statLine, weaponGrammar } from '../text/sheet-lines'
import { readValue, valueText } from '../text/values'
import type { Change, Save } from './form'
import { gearList } from './gear-list'
import { bulkFields, sheetFields, type Property } from './properties'

function statField(stat: Stat, value: Value, save: Save<Value>): Field<Change> {
  const { name, hint } = stat
  const typed = (words: string) => save(readValue(stat, words))
  switch (stat.kind) {
    case 'flag':
      return onOff(name, value === true, save, { hint, span: 4 })
    case 'word': {
      const options = stat.options.map(({ id, label }) => ({ value: id, label }))
      const look = options.length > 5 ? 'menu' : 'buttons'
      return choice(name, String(value), options, save, { hint, look })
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

const statProperty = (stat: Stat): Property<object, Value> => ({
  get: (sheet) => statValue(sheet, stat),
  with: (sheet, value) => ({ ...sheet, [stat.key]: value }),
  field: (value, set) => statField(stat, value, set),
})

const sectionTitle = (stat: Stat) => stat.section ?? 'Stats'

/** A tile has room for a short number under a short label. Anything longer takes a line. */
const fitted = (one: Derived) => ({ ...one, wide: one.value.length > 7 || one.label.length > 10 })

/** A list can be sorted by the first few stats that always have a number. */
const sortable = (stats: readonly Stat[]) =>
  stats.filter((stat) => stat.kind === 'number' && stat.blank === undefined).slice(0, 4)

/** What characters and weapons have alike. */
function statBuilder<Sheet extends Character | Weapon>(
  game: GameWithSheets,
  table: SheetKind<Sheet>,
  grammar: Grammar<Sheet>,
) {
  const armed = ({ armory }: Campaign) =>
    grammar.vocabulary.armory ? withArmory(grammar, armory) : grammar
  const sortsBy = sortable(table.stats)
  return {
    blank: table.blank,
    summary: (sheet, { rules }) => table.summary(sheet, rules),
    sorts: (sheet) =>
      Object.fromEntries(sortsBy.map((stat) => [stat.name, Number(statValue(sheet, stat))])),
    line: {
      example: table.example,
      write: (sheet, { armory }) => statLine(game.sheets, sheet, armory),
      words: (campaign) => lexicon(armed(campaign).vocabulary).words,
      read: (typed, { name }, campaign) => strictly(readSheet(armed(campaign), typed, name)),
    },
    sections(sheet, save, { campaign }) {
      const stats = statsUnder(table.stats, campaign.rules)
      return [...new Set(stats.map(sectionTitle))].map((title) => {
        const own = stats.filter((stat) => sectionTitle(stat) === title)
        return { title, fields: sheetFields(own.map(statProperty), sheet, save) }
      })
    },
    readouts: (sheet, { rules }) => (table.derived?.(sheet, rules) ?? []).map(fitted),
    warnings: table.warnings,
    bulk(sheets, saveEach, { campaign }) {
      const properties = statsUnder(table.stats, campaign.rules).map(statProperty)
      return [{ title: 'Set for all', fields: bulkFields<Sheet>(properties, sheets, saveEach) }]
    },
  } satisfies Partial<SheetBuilder<Shapes, Sheet>>
}

export function statBuilders(game: GameWithSheets): SheetBuilder[] {
  const { sheets } = game
  const weapon = {
    ...statBuilder(game, sheets.weapon, weaponGrammar(sheets)),
    kind: 'weapon',
    lists: ['armory'],
    carriedIn: 'weapons',
    stock: sheets.stock,
    most: MOST_WEAPONS,
  } as const
  const unarmed = statBuilder(game, sheets.character, characterGrammar(sheets))
  const character: SheetBuilder<Shapes, Character> = {
    ...unarmed,
    kind: 'character',
    lists: ['party', 'roster'],
    sections: (sheet, save, bench) => [
      ...unarmed.sections(sheet, save, bench),
      gearList(weapon, bench).section(sheet, save, 'Unarmed. The first weapon is the one in hand.'),
    ],
    bulk: (chosen, saveEach, bench) => [
      ...unarmed.bulk(chosen, saveEach, bench),
      gearList(weapon, bench).bulkSection(saveEach),
    ],
  }
  return [character, weapon]
}
