/** Puts what was read into a campaign. The preview and the import itself are the same plan. */
import { dequal } from 'dequal'
import { newMember } from '../campaign/create'
import type { Campaign, Member, Mission, Ride } from '../campaign/schema'
import { at } from '../lookup'
import { refusalOf } from '../refusal'
import type { RollTable } from '../tables/schema'
import { checkLinks, LINK } from '../tables/tables'
import { counted, listed, quoted } from '../words'
import type { Destination } from './context'
import { isTable, type Found, type Problem } from './findings'
import type { Reading } from './read'
import { SHELVES, type Shelf } from './reader'
import { contentsOf, sameContent, shelfFor, tableOf } from './shelves'

/** What to do with an entry whose name is taken. */
export type OnClash = 'keep both' | 'replace' | 'skip'

export interface Choice {
  shelf?: Shelf
  /** What a table is for. */
  use?: string
  leaveOut?: boolean
}

export interface Choices {
  onClash: OnClash
  /** The GM's word on single entries, by their id in the reading. */
  each: ReadonlyMap<string, Choice>
}

export interface Planned {
  /** As it will be stored, under its new name if it has one. */
  found: Found & { shelf: Shelf }
  /** Its id in the reading. */
  source: string
  /** The campaign has another of its name. */
  clashes: boolean
  fate: 'new' | 'renamed' | 'replaces' | 'name taken' | 'already here' | 'left out'
}

export interface Plan {
  entries: Planned[]
  missions: Mission[]
  problems: Problem[]
  remarks: string[]
  /** The parts of the campaign that change. */
  changes: Partial<Campaign>
}

export const isStored = ({ fate }: Planned) => ['new', 'renamed', 'replaces'].includes(fate)

type Shelves = Pick<Campaign, Shelf>

/** Things as a campaign stores them. */
export function entriesOf(
  things: readonly Found[],
  members?: ReadonlyMap<string, Member>,
): Shelves {
  const shelves: Shelves = { party: [], roster: [], garage: [], armory: [], tables: [] }
  for (const { id, shelf, thing, notes, tags } of things) {
    const entry = { id, sheet: thing, notes, tags }
    if (isTable(thing)) shelves.tables.push(tableOf(thing, id))
    else if (shelf === 'party')
      shelves.party.push({ ...(members?.get(id) ?? newMember(id, thing)), ...entry })
    else if (shelf && shelf !== 'tables') shelves[shelf].push(entry)
  }
  return shelves
}

const keyOf = (shelf: Shelf | undefined, name: string) => `${shelf} ${name.trim().toLowerCase()}`

function planEntries({ found }: Reading, into: Destination, choices: Choices, newId: () => string) {
  const here = new Map(
    contentsOf(into.campaign).map((one) => [keyOf(one.shelf, one.thing.name), one]),
  )
  const taken = new Set(here.keys())
  const replaced = new Set<Found>()
  const copies = new Map<string, number>()

  return found.map((read): Planned => {
    const choice = choices.each.get(read.id)
    const shelf = choice?.shelf ?? shelfFor(read, into.reader)
    const key = keyOf(shelf, read.thing.name)
    const old = here.get(key)
    // Text cannot say what a table is for, so it takes that from the one whose name it has.
    const use =
      choice?.use ??
      (isTable(read.thing) && (read.thing.use || (old && isTable(old.thing) && old.thing.use)))
    const thing = typeof use === 'string' ? { ...read.thing, use } : read.thing
    const as = (fate: Planned['fate'], id: string, name = thing.name): Planned => {
      const clashes = old !== undefined && fate !== 'already here' && fate !== 'left out'
      return {
        source: read.id,
        fate,
        clashes,
        found: { ...read, id, shelf, thing: { ...thing, name } },
      }
    }

    if (choice?.leaveOut) return as('left out', old?.id ?? '')
    if (old && sameContent(old, { ...read, thing })) return as('already here', old.id)
    if (old && choices.onClash === 'skip') return as('name taken', old.id)
    if (old && choices.onClash === 'replace' && !replaced.has(old)) {
      replaced.add(old)
      return as('replaces', old.id)
    }
    let name = thing.name
    while (taken.has(keyOf(shelf, name))) {
      copies.set(key, (copies.get(key) ?? 1) + 1)
      name = `${thing.name} (${copies.get(key)})`
    }
    taken.add(keyOf(shelf, name))
    return as(name === thing.name ? 'new' : 'renamed', newId(), name)
  })
}

/** `old` with each replacement in its place, and the rest of `added` after it. */
function joined<T extends { id: string }>(old: readonly T[], added: readonly T[]): T[] {
  return [...new Map([...old, ...added].map((entry) => [entry.id, entry])).values()]
}

/** Imported tables go on rolling on each other, though one has had to take a new name. */
function relink(entries: Planned[], { found }: Reading): void {
  const tables = entries.flatMap((entry, index) =>
    isTable(entry.found.thing) ? { entry, was: at(found, index).thing.name } : [],
  )
  const names = new Map(tables.toReversed().map(({ entry, was }) => [keyOf('tables', was), entry]))
  const follow = (link: string, name: string) => {
    const linked = names.get(keyOf('tables', name))
    return linked?.fate === 'renamed' ? `[[${linked.found.thing.name}]]` : link
  }
  for (const { entry } of tables) {
    const { thing } = entry.found
    if (!isTable(thing)) continue
    thing.rows = thing.rows.map((row) => ({ ...row, text: row.text.replace(LINK, follow) }))
  }
}

/** Leaves out the tables that would close a circle of links, or make too long a chain. */
function unlinkCircles(entries: Planned[], tables: RollTable[], problems: Problem[]): void {
  const incoming = entries.flatMap((entry) => {
    const { thing, id } = entry.found
    return isStored(entry) && isTable(thing) ? [{ entry, table: tableOf(thing, id) }] : []
  })
  const fault = (all: RollTable[]) => refusalOf(() => checkLinks(all))
  const added = incoming.map(({ table }) => table)
  if (!fault(joined(tables, added))) return
  for (const { entry, table } of incoming) {
    const next = joined(tables, [table])
    const why = fault(next)
    if (!why) tables = next
    else {
      entry.fate = 'left out'
      problems.push({
        line: entry.found.line,
        message: `${quoted(table.name)} was left out. ${why}`,
        skipped: true,
      })
    }
  }
}

/** Missions with ids of their own, whose lines point at the entries as they will be stored. */
function planMissions(from: Campaign, entries: Planned[], newId: () => string): Mission[] {
  const planned = new Map(entries.map((entry) => [entry.source, entry.found]))
  return from.missions.map((mission) => ({
    ...mission,
    id: newId(),
    encounters: mission.encounters.map((encounter) => {
      const lineIds = new Map(encounter.lines.map(({ id }) => [id, newId()]))
      const idOn = (id: string, ...shelves: Shelf[]) => {
        const found = planned.get(id)
        return found && shelves.includes(found.shelf) ? found.id : ''
      }
      const rideOf = (ride: Ride | null) => {
        const vehicle = ride && (lineIds.get(ride.vehicle) ?? idOn(ride.vehicle, 'party'))
        return ride && vehicle ? { ...ride, vehicle } : null
      }
      return {
        ...encounter,
        id: newId(),
        table: idOn(encounter.table, 'tables'),
        placements: encounter.placements
          .map((one) => ({ ...one, member: idOn(one.member, 'party'), ride: rideOf(one.ride) }))
          .filter(({ member }) => member !== ''),
        lines: encounter.lines.map((line) => {
          const entry = idOn(line.entry, 'roster', 'garage')
          // A line whose entry stays behind brings a copy of its sheet.
          const sheet = line.sheet ?? (entry ? null : (planned.get(line.entry)?.thing ?? null))
          return { ...line, id: lineIds.get(line.id) ?? '', entry, sheet, ride: rideOf(line.ride) }
        }),
      }
    }),
  }))
}

/** Party members bring their wounds and seats. One who is replaced from text keeps their own. */
function membersOf(entries: Planned[], ours: Campaign, theirs?: Campaign): Map<string, Member> {
  const ids = new Map(
    entries
      .filter(({ found }) => found.shelf === 'party')
      .map(({ source, found }) => [source, found.id]),
  )
  const brought = (theirs?.party ?? []).map((member) => {
    const vehicle = member.ride && ids.get(member.ride.vehicle)
    const ride = member.ride && vehicle ? { ...member.ride, vehicle } : null
    return { ...member, id: ids.get(member.id) ?? '', ride }
  })
  return new Map([...ours.party, ...brought].map((member) => [member.id, member]))
}

function leftBehind({ parcel }: Reading, ours: Campaign): string[] {
  if (!parcel) return []
  const { notes, recaps, rules, portraits = [] } = parcel.campaign
  const parts = [
    notes !== '' && 'notes',
    recaps.length > 0 && counted(recaps.length, 'recap'),
    portraits.length > 0 && counted(portraits.length, 'portrait'),
    parcel.fights.length > 0 && counted(parcel.fights.length, 'fight'),
    !dequal(rules, ours.rules) && 'house rules',
  ].filter((part) => part !== false)
  return parts.length > 0 ? [`Only an import as a new campaign brings its ${listed(parts)}.`] : []
}

export function planImport(
  reading: Reading,
  into: Destination,
  choices: Choices,
  newId: () => string,
): Plan {
  const { campaign, reader } = into
  const theirs = reading.parcel?.campaign
  const problems = [...reading.problems]
  const entries = planEntries(reading, into, choices, newId)
  relink(entries, reading)
  unlinkCircles(entries, campaign.tables, problems)

  const stored = entries.filter(isStored).map(({ found }) => found)
  const added = entriesOf(stored, membersOf(entries, campaign, theirs))
  const missions = theirs ? planMissions(theirs, entries, newId) : []
  const merged = theirs && reader.mergeOptions(campaign.options, theirs.options)
  const lists = SHELVES.filter((shelf) => added[shelf].length > 0).map((shelf) => {
    return [shelf, joined<{ id: string }>(campaign[shelf], added[shelf])] as const
  })
  return {
    entries,
    missions,
    problems,
    remarks: [...reading.remarks, ...(merged?.remarks ?? []), ...leftBehind(reading, campaign)],
    changes: {
      ...Object.fromEntries(lists),
      ...(missions.length > 0 && { missions: [...campaign.missions, ...missions] }),
      ...(merged && { options: merged.options }),
    },
  }
}
