/** What an update changes, field by field, for the preview. */
import { dequal } from 'dequal/lite'
import type { Campaign, Encounter, Mission } from '../campaign/schema'
import { groupsByKey } from '../lookup'
import type { Destination } from './context'
import { isTable, type Found, type Thing } from './findings'
import { spanText } from './tables'
import { kindName } from './update'

/** '' is a field that is not filled. */
export interface Change {
  field: string
  before: string
  after: string
}

/** A change of fewer characters is shown whole. */
const SHORT = 60

type Field = [name: string, text: string]

/** For a difference that no field shows, such as a comma in a tag. */
const details = (field: string): Change => ({ field, before: 'your details', after: 'the file’s' })

function compare(before: Field[], after: Field[]): Change[] {
  const [old, next] = [groupsByKey(before, ([name]) => name), groupsByKey(after, ([name]) => name)]
  const text = (fields: Field[] = []) => fields.map(([, one]) => one).join(' / ')
  return [...new Set([...next.keys(), ...old.keys()])]
    .map((field) => ({ field, before: text(old.get(field)), after: text(next.get(field)) }))
    .filter(({ before, after }) => before !== after)
}

/** A boss's stats have a line for each section, which starts with its name. */
function lineByLine([name, text]: Field): Field[] {
  const [first = '', ...others] = text.split('\n')
  const sections = others.map((line): Field => {
    const [title = '', ...stats] = line.split(', ')
    return [title, stats.join(', ')]
  })
  return [[name, first], ...sections]
}

function thingFields(thing: Thing, { reader, campaign }: Destination): Field[] {
  if (kindName(thing) === 'weapon') return Object.entries(reader.weapons.toCells(thing))
  if (!isTable(thing)) return Object.entries(reader.toCells(thing, campaign)).flatMap(lineByLine)
  return [
    ['Dice', thing.dice],
    ['Use', reader.tableUses.find(({ id }) => id === thing.use)?.label ?? thing.use],
    ...thing.rows.map(({ from, to, text }): Field => [`Row ${spanText(from, to)}`, text]),
  ]
}

/** What the rules give for a stat that a sheet does not list, such as HP by level. */
function usualValue({ thing }: Found, field: string, { reader, campaign }: Destination): string {
  if (isTable(thing)) return ''
  const figures: Record<string, unknown> = { ...reader.record(thing, campaign) }
  const printed = reader.card(thing, campaign).stats.find(({ label }) => label === field)
  const figure = figures[field.toLowerCase()]
  const value = printed?.value ?? (typeof figure === 'number' ? `${figure}` : '')
  return value && `${value} by default`
}

export function entryChanges(mine: Found, next: Found, into: Destination): Change[] {
  const fields = ({ thing, tags, notes, earned }: Found): Field[] => [
    ...thingFields(thing, into),
    ['Points earned', `${earned ?? ''}`],
    ['Tags', tags.join(', ')],
    ['Notes', notes],
  ]
  const changes = compare(fields(mine), fields(next)).map(({ field, before, after }) => ({
    field,
    before: before || usualValue(mine, field, into),
    after: after || usualValue(next, field, into),
  }))
  return changes.length > 0 ? changes : [details('Sheet')]
}

/** `campaign` is as the import leaves it, so it has the entries of both. */
export function missionChanges(mine: Mission, next: Mission, campaign: Campaign): Change[] {
  const sheets = new Map([...campaign.roster, ...campaign.garage].map((one) => [one.id, one.sheet]))
  const forces = ({ lines }: Encounter) =>
    lines
      .map(({ count, sheet, entry }) => `${count} ${(sheet ?? sheets.get(entry))?.name ?? '?'}`)
      .join(', ') || 'no forces'
  const encounters = next.encounters.flatMap((encounter, place) => {
    const { name, lines, notes, ...setting } = encounter
    const old = mine.encounters[place]
    if (!old) return { field: name, before: '', after: forces(encounter) }
    const fields = (one: Encounter): Field[] => [
      [name, forces(one)],
      [`${name}: notes`, one.notes],
    ]
    const changes = compare(fields(old), fields(encounter))
    const linesAreTold = forces(old) !== forces(encounter)
    const told = { ...setting, name, notes: old.notes, lines: linesAreTold ? old.lines : lines }
    return dequal(told, old) ? changes : [...changes, details(`${name}: ranges and setting`)]
  })
  return [...compare([['Notes', mine.notes]], [['Notes', next.notes]]), ...encounters]
}

/** How many phrases two lists start with alike, leaving each at least one. */
function shared(one: string[], other: string[]): number {
  const most = Math.min(one.length, other.length) - 1
  return one.findIndex((phrase, place) => place === most || phrase !== other[place])
}

/** A change to a long list, without the phrases that stay as they are at its two ends. */
export function shortened({ field, before, after }: Change): Change {
  const [old, next] = [before.split(', '), after.split(', ')]
  if (before.length + after.length < SHORT) return { field, before, after }
  const start = shared(old, next)
  const end = shared(old.slice(start).reverse(), next.slice(start).reverse())
  const cut = (phrases: string[]) =>
    [start > 0 && '…', phrases.slice(start, phrases.length - end).join(', '), end > 0 && '…']
      .filter(Boolean)
      .join(' ')
  return { field, before: cut(old), after: cut(next) }
}
