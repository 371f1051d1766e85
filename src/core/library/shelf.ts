/** One of the campaign's lists, as the screens see it whatever it holds. */
import type { Catalog } from '../campaign/catalog'
import { newCampaign } from '../campaign/create'
import type { Campaign, Entry, Member } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import { standing } from '../campaign/wear'
import type { Builders, EntryList, Listing, Workbench } from '../definition/builders'
import { checkedName } from '../forms/fields'
import type { Section } from '../forms/model'
import type { RollTable } from '../tables/schema'
import { counted } from '../words'
import { adding, namer, replacing, type Kept, type ShelfId } from './entries'
import type { BuilderPage, Change, Save, Warning } from './form'
import { memberSections, refitted } from './member-form'
import { builderFor, sheetPage } from './sheet-page'
import { newTable, renamingTable, tableForm } from './table-form'

export interface Shelf<One extends Kept = Kept> {
  id: ShelfId
  about: string
  sorts: readonly string[]
  /** What can be made here. The first is the usual. */
  makes: { noun: string; make(id: string, name: string): Change }[]
  listing(campaign: Campaign, kept: One): Listing
  rename(kept: One, name: string): Change
  form(bench: Workbench, kept: One): BuilderPage
  bulk(bench: Workbench, chosen: readonly One[]): Section<Change>[]
}

function namesakes(entries: readonly Entry[], { id, sheet }: Entry): Warning[] {
  const name = sheet.name.toLowerCase()
  return entries.some((other) => other.id !== id && other.sheet.name.toLowerCase() === name)
    ? [{ text: 'Another entry here has the same name, so naming it may find the other.' }]
    : []
}

function entryShelf(
  list: EntryList,
  about: string,
  builders: Builders,
  catalog: Catalog,
): Shelf<Entry> {
  const kinds = builders.kinds.filter(({ lists }) => lists.includes(list))
  const numbers = kinds.map(
    ({ blank, sorts }) => sorts?.(blank(''), newCampaign(catalog, '')) ?? {},
  )
  const hero = list === 'party' && builders.hero
  function each(chosen: readonly Entry[], next: (sheet: Named) => Named) {
    const ids = chosen.map(({ id }) => id)
    return replacing<Entry>(list, ids, (entry) => ({ ...entry, sheet: next(entry.sheet) }))
  }
  return {
    id: list,
    about,
    sorts: [...new Set(numbers.flatMap(Object.keys))],
    makes: kinds.map(({ kind, blank }) => ({
      noun: kind,
      make(id, typed) {
        const name = checkedName(typed)
        const isHero = hero && kind === 'character'
        return adding(list, id, isHero ? catalog.game.readSheet(hero, name) : blank(name))
      },
    })),
    listing(campaign, { sheet }) {
      const { kind, summary, sorts } = builderFor(builders, sheet)
      const numbers = sorts?.(sheet, campaign) ?? {}
      return { noun: kind, summary: summary(sheet, campaign, numbers), sorts: numbers }
    },
    rename(entry, typed) {
      const name = checkedName(typed)
      return each([entry], (sheet) => ({ ...sheet, name }))
    },
    form(bench, entry) {
      const page = sheetPage(builders, catalog, bench, entry, (sheet) => each([entry], () => sheet))
      return { ...page, warnings: [...namesakes(bench.campaign[list], entry), ...page.warnings] }
    },
    bulk(bench, chosen) {
      const bulkFor = ({ sheet }: Entry) => builderFor(builders, sheet).bulk
      return [...new Set(chosen.map(bulkFor))].flatMap((bulk) => {
        const alike = chosen.filter((entry) => bulkFor(entry) === bulk)
        const sheets = alike.map(({ sheet }) => sheet)
        return bulk?.(sheets, (next) => each(alike, next), bench) ?? []
      })
    },
  }
}

function partyShelf(about: string, builders: Builders, catalog: Catalog): Shelf<Member> {
  const entries = entryShelf('party', about, builders, catalog)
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
      const form = sheetPage(builders, catalog, bench, member, refit)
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
  const about = builders.shelves[id]
  if (!about) return undefined
  return id === 'party'
    ? partyShelf(about, builders, catalog)
    : entryShelf(id, about, builders, catalog)
}
