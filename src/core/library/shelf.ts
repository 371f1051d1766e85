/** One of the campaign's lists, as the screens see it whatever it holds. */
import type { Catalog } from '../campaign/catalog'
import { usualFigures } from '../campaign/figures'
import type { Campaign, Entry, Member } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import { standing } from '../campaign/wear'
import type { Builders, EntryList, Listing, ShelfPlan, Workbench } from '../definition/builders'
import { checkedName } from '../forms/fields'
import type { Section } from '../forms/model'
import type { RollTable } from '../tables/schema'
import { counted } from '../words'
import { adding, namer, replacing, type Kept, type ShelfId } from './entries'
import type { Change, Form, Save, Warning } from './form'
import { memberSections, refitted } from './member-form'
import { newTable, renamingTable, tableForm } from './table-form'

export interface Shelf<One extends Kept = Kept> {
  id: ShelfId
  about: string
  sorts: readonly string[]
  /** What can be made here. The first is the usual. */
  makes: { noun: string; make(id: string, name: string): Change }[]
  listing(campaign: Campaign, kept: One): Listing
  rename(kept: One, name: string): Change
  form(bench: Workbench, kept: One): Form
  bulk(bench: Workbench, chosen: readonly One[]): Section<Change>[]
}

function namesakes(entries: readonly Entry[], { id, sheet }: Entry): Warning[] {
  const name = sheet.name.toLowerCase()
  return entries.some((other) => other.id !== id && other.sheet.name.toLowerCase() === name)
    ? [{ text: 'Another entry here has the same name, so naming it may find the other.' }]
    : []
}

/** A sheet's form, with the figures that it would have in a fight at the head of its own. */
function sheetForm(
  builders: Builders,
  catalog: Catalog,
  bench: Workbench,
  entry: Entry & { earned?: number },
  save: Save<Named>,
): Form {
  const final = usualFigures(catalog, bench.campaign, entry.sheet, entry.id)
  const form = builders
    .builderFor(entry.sheet)
    .form(bench, entry.sheet, save, entry.earned ?? 0, final)
  const shown = (final.length === 1 ? final.flat() : []).map(({ label, value, parts }) => ({
    label,
    value: String(value),
    parts: parts.length > 1 ? parts : undefined,
  }))
  const [first, ...others] = form.figures
  return { ...form, figures: [{ figures: [...shown, ...(first?.figures ?? [])] }, ...others] }
}

function entryShelf(
  list: EntryList,
  plan: ShelfPlan,
  builders: Builders,
  catalog: Catalog,
): Shelf<Entry> {
  const each = (chosen: readonly Entry[], next: (sheet: Named) => Named) =>
    replacing<Entry>(
      list,
      chosen.map(({ id }) => id),
      (entry) => ({ ...entry, sheet: next(entry.sheet) }),
    )
  return {
    id: list,
    about: plan.about,
    sorts: plan.sorts,
    makes: plan.templates.map(({ noun, create }) => ({
      noun,
      make: (id, name) => adding(list, id, create(checkedName(name))),
    })),
    listing: (campaign, { sheet }) => builders.builderFor(sheet).listing(campaign, sheet),
    rename(entry, typed) {
      const name = checkedName(typed)
      return each([entry], (sheet) => ({ ...sheet, name }))
    },
    form(bench, entry) {
      const save: Save<Named> = (sheet) => each([entry], () => sheet)
      const form =
        list === 'armory'
          ? builders.builderFor(entry.sheet).form(bench, entry.sheet, save, 0, [])
          : sheetForm(builders, catalog, bench, entry, save)
      return { ...form, warnings: [...namesakes(bench.campaign[list], entry), ...form.warnings] }
    },
    bulk(bench, chosen) {
      const builderFor = ({ sheet }: Entry) => builders.builderFor(sheet)
      return [...new Set(chosen.map(builderFor))].flatMap((builder) => {
        const alike = chosen.filter((entry) => builderFor(entry) === builder)
        const sheets = alike.map(({ sheet }) => sheet)
        return builder.bulk?.(bench, sheets, (next) => each(alike, next)) ?? []
      })
    },
  }
}

function partyShelf(plan: ShelfPlan, builders: Builders, catalog: Catalog): Shelf<Member> {
  const entries = entryShelf('party', plan, builders, catalog)
  return {
    ...entries,
    listing(campaign, member) {
      const { state, gauges } = standing(catalog, campaign, member)
      const left = gauges.slice(0, 3).map(({ label, value, max }) => `${label} ${value}/${max}`)
      const summary = [state, ...left].filter(Boolean).join(' · ')
      return { ...entries.listing(campaign, member), summary }
    },
    form(bench, member) {
      const { campaign } = bench
      const save: Save<Member> = (next) => replacing('party', [member.id], () => next)
      const refit: Save<Named> = (sheet) => save(refitted(catalog, campaign, member, sheet))
      const form = sheetForm(builders, catalog, bench, member, refit)
      const own = memberSections(catalog, campaign, member, save)
      return { ...form, sections: [...own, ...form.sections] }
    },
  }
}

function tableShelf(builders: Builders): Shelf<RollTable> {
  const make =
    (id: string, name: string): Change =>
    (campaign) => {
      const free = namer(campaign, 'tables')(checkedName(name.replace(/[[\]]/g, '')))
      campaign.tables.push(newTable(id, free, builders.tableUses[0]?.value ?? ''))
    }
  return {
    id: 'tables',
    about: 'Tables that you roll on in a fight. A row can roll on another table.',
    sorts: ['Rows'],
    makes: [{ noun: 'table', make }],
    listing(_, { use, dice, rows }) {
      const purpose = builders.tableUses.find(({ value }) => value === use)?.label
      const summary = [purpose, dice, counted(rows.length, 'row')].filter(Boolean).join(' · ')
      return { noun: 'table', summary, sorts: { Rows: rows.length } }
    },
    rename: ({ id }, name) => renamingTable(id, checkedName(name)),
    form: ({ campaign }, table) => tableForm(builders, campaign, table),
    bulk: () => [],
  }
}

/** Undefined where the rule system has no such list. */
export function openShelf(id: ShelfId, builders: Builders, catalog: Catalog): Shelf | undefined {
  if (id === 'tables') return tableShelf(builders)
  const plan = builders.shelves[id]
  if (!plan) return undefined
  return id === 'party'
    ? partyShelf(plan, builders, catalog)
    : entryShelf(id, plan, builders, catalog)
}
