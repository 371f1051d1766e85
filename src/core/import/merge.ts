/** Puts what was read into a campaign. The preview and the import itself are the same plan. */
import { dequal } from 'dequal/lite'
import { newMember } from '../campaign/create'
import type { Campaign, Member, Mission, Ride } from '../campaign/schema'
import { at } from '../lookup'
import { catchRefusal } from '../refusal'
import type { RollTable } from '../tables/schema'
import { checkLinks, LINK } from '../tables/tables'
import { counted, listed, quoted } from '../words'
import type { Destination } from './context'
import { isTable, type Found, type Problem, type Thing } from './findings'
import type { Reading } from './reading'
import { SHELVES, type Shelf } from './findings'
import { listContents, sameContent, toRollTable, usualShelf, type Content } from './shelves'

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

export const isStored = ({ fate }: Planned) =>
  fate === 'new' || fate === 'renamed' || fate === 'replaces'

type Shelves = Pick<Campaign, Shelf>

/** Things as a campaign stores them. */
export function toEntries(
  things: readonly Found[],
  members?: ReadonlyMap<string, Member>,
): Shelves {
  const shelves: Shelves = { party: [], roster: [], garage: [], armory: [], tables: [] }
  for (const { id, shelf, thing, notes, tags } of things) {
    const entry = { id, sheet: thing, notes, tags }
    if (isTable(thing)) shelves.tables.push(toRollTable(thing, id))
    else if (shelf === 'party')
      shelves.party.push({ ...(members?.get(id) ?? newMember(id, thing)), ...entry })
    else if (shelf && shelf !== 'tables') shelves[shelf].push(entry)
  }
  return shelves
}

const lookupKey = (shelf: Shelf | undefined, name: string) =>
  `${shelf} ${name.trim().toLowerCase()}`

/** How many entries are planned between two pauses. */
const STRIDE = 500

function* planEntries(
  { found }: Reading,
  into: Destination,
  choices: Choices,
  newId: () => string,
) {
  const here = new Map<string, Found>()
  for (const [index, one] of listContents(into.campaign).entries()) {
    here.set(lookupKey(one.shelf, one.thing.name), one)
    if (index % STRIDE === 0) yield
  }
  const given = new Set<string>()
  const replaced = new Set<Found>()
  const copies = new Map<string, number>()

  /** The thing under a name that nothing on its shelf has. */
  function named(thing: Thing, shelf: Shelf, first: string): Thing {
    let [{ name }, key] = [thing, first]
    while (here.has(key) || given.has(key)) {
      copies.set(first, (copies.get(first) ?? 1) + 1)
      name = `${thing.name} (${copies.get(first)})`
      key = lookupKey(shelf, name)
    }
    given.add(key)
    return name === thing.name ? thing : { ...thing, name }
  }

  function decideFate(read: Content, old: Found | undefined): Planned['fate'] {
    if (!old) return 'new'
    if (sameContent(old, read)) return 'already here'
    if (choices.onClash === 'skip') return 'name taken'
    if (choices.onClash !== 'replace' || replaced.has(old)) return 'new'
    replaced.add(old)
    return 'replaces'
  }

  function plan({ id: source, line, notes, tags, thing: read, shelf: asked }: Found): Planned {
    const choice = choices.each.get(source)
    const shelf = choice?.shelf ?? asked ?? usualShelf(read, into.reader)
    const key = lookupKey(shelf, read.name)
    const old = here.get(key)
    // Text cannot say what a table is for, so it takes that from the one whose name it has.
    const wanted = isTable(read)
      ? {
          ...read,
          use: choice?.use ?? (read.use || (old && isTable(old.thing) ? old.thing.use : '')),
        }
      : read
    const fate = choice?.leaveOut ? 'left out' : decideFate({ thing: wanted, notes, tags }, old)
    const [id, thing] =
      fate === 'new' ? [newId(), named(wanted, shelf, key)] : [old?.id ?? '', wanted]
    return {
      source,
      fate: thing === wanted ? fate : 'renamed',
      clashes: old !== undefined && fate !== 'already here' && fate !== 'left out',
      found: { id, line, thing, notes, tags, shelf },
    }
  }

  const entries: Planned[] = []
  for (const read of found) if (entries.push(plan(read)) % STRIDE === 0) yield
  return entries
}

/** `old` with each replacement in its place, and the rest of `added` after it. */
function joined<T extends { id: string }>(old: readonly T[], added: readonly T[]): T[] {
  const places = new Map<string, number>()
  const all = [...old]
  all.forEach(({ id }, place) => places.set(id, place))
  for (const entry of added) all[places.get(entry.id) ?? all.length] = entry
  return all
}

/** Imported tables go on rolling on each other, though one has had to take a new name. */
function relink(entries: Planned[], { found }: Reading): void {
  const tables: { entry: Planned; was: string }[] = []
  entries.forEach((entry, index) => {
    if (entry.found.shelf === 'tables') tables.push({ entry, was: at(found, index).thing.name })
  })
  const names = new Map(
    tables.toReversed().map(({ entry, was }) => [lookupKey('tables', was), entry]),
  )
  const follow = (link: string, name: string) => {
    const linked = names.get(lookupKey('tables', name))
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
  const incoming = entries
    .filter(({ found }) => found.shelf === 'tables')
    .flatMap((entry) => {
      const { thing, id } = entry.found
      return isStored(entry) && isTable(thing) ? [{ entry, table: toRollTable(thing, id) }] : []
    })
  const fault = (all: RollTable[]) => catchRefusal(() => checkLinks(all))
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
  if (from.missions.length === 0) return []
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
      const mapRide = (ride: Ride | null) => {
        const vehicle = ride && (lineIds.get(ride.vehicle) ?? idOn(ride.vehicle, 'party'))
        return ride && vehicle ? { ...ride, vehicle } : null
      }
      return {
        ...encounter,
        id: newId(),
        table: idOn(encounter.table, 'tables'),
        placements: encounter.placements
          .map((one) => ({ ...one, member: idOn(one.member, 'party'), ride: mapRide(one.ride) }))
          .filter(({ member }) => member !== ''),
        lines: encounter.lines.map((line) => {
          const entry = idOn(line.entry, 'roster', 'garage')
          // A line whose entry stays behind brings a copy of its sheet.
          const sheet = line.sheet ?? (entry ? null : (planned.get(line.entry)?.thing ?? null))
          return { ...line, id: lineIds.get(line.id) ?? '', entry, sheet, ride: mapRide(line.ride) }
        }),
      }
    }),
  }))
}

/** Party members bring their wounds and seats. One who is replaced from text keeps their own. */
function importedMembers(
  entries: Planned[],
  ours: Campaign,
  theirs?: Campaign,
): Map<string, Member> {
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

/** It pauses often, so that a page can draw while it plans a large import. */
export function* planning(
  reading: Reading,
  into: Destination,
  choices: Choices,
  newId: () => string,
): Generator<undefined, Plan> {
  const { campaign, reader } = into
  const theirs = reading.parcel?.campaign
  const problems = [...reading.problems]
  const entries = yield* planEntries(reading, into, choices, newId)
  relink(entries, reading)
  unlinkCircles(entries, campaign.tables, problems)
  yield

  const stored = entries.filter(isStored).map(({ found }) => found)
  const added = toEntries(stored, importedMembers(entries, campaign, theirs))
  yield
  const missions = theirs ? planMissions(theirs, entries, newId) : []
  const merged = theirs && reader.mergeOptions(campaign.options, theirs.options)
  const replaces = entries.some(({ fate }) => fate === 'replaces')
  const lists = SHELVES.filter((shelf) => added[shelf].length > 0).map((shelf) => {
    const [old, more]: [{ id: string }[], { id: string }[]] = [campaign[shelf], added[shelf]]
    return [shelf, replaces ? joined(old, more) : old.concat(more)] as const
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

export function planImport(...given: Parameters<typeof planning>): Plan {
  const steps = planning(...given)
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}
