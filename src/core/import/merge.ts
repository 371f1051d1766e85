/** Puts what was read into a campaign. The preview and the import itself are the same plan. */
import { dequal } from 'dequal/lite'
import { newMember } from '../campaign/create'
import type { Campaign, Member } from '../campaign/schema'
import { groupsByKey } from '../lookup'
import { counted, listed, quoted } from '../words'
import type { Destination } from './context'
import { isTable, SHELVES, type Found, type Problem, type Shelf, type Thing } from './findings'
import { findMatches, STRIDE, withUse } from './matches'
import { planMissions } from './merge-missions'
import { relink, unlinkCircles } from './merge-tables'
import { CLASH_FATES, isStored, joined, type Choices, type Plan, type Planned } from './plan'
import type { ImportResult } from './reading'
import {
  listContents,
  nameKey,
  sameContent,
  shelvesFor,
  toRollTable,
  usualShelf,
  type Shelved,
} from './shelves'
import { updated } from './update'

const LEFT_ALONE =
  'Whatever the file leaves out stays as you have it, even where a cell is empty. A dash in a cell clears it.'

type Shelves = Pick<Campaign, Shelf>

/** Things as a campaign stores them. */
export function toEntries(
  things: readonly Found[],
  members?: ReadonlyMap<string, Member>,
): Shelves {
  const shelves: Shelves = { party: [], roster: [], garage: [], armory: [], tables: [] }
  for (const { id, shelf, thing, notes, tags, earned = 0 } of things) {
    const entry = { id, sheet: thing, notes, tags }
    if (isTable(thing)) shelves.tables.push(toRollTable(thing, id))
    else if (shelf === 'party')
      shelves.party.push({ ...(members?.get(id) ?? newMember(id, thing)), ...entry, earned })
    else if (shelf && shelf !== 'tables') shelves[shelf].push(entry)
  }
  return shelves
}

/** Gives each new thing a name that nothing on its shelf has, nor anything else in the file. */
function namer(ours: readonly Found[], inFile: ReadonlyMap<string, unknown>) {
  const taken = new Set(ours.map(({ shelf, thing }) => `${shelf} ${nameKey(thing.name)}`))
  const copies = new Map<string, number>()
  return (thing: Thing, shelf: Shelf): Thing => {
    const first = `${shelf} ${nameKey(thing.name)}`
    let [{ name }, key] = [thing, first]
    while (taken.has(key) || (key !== first && inFile.has(nameKey(name)))) {
      copies.set(first, (copies.get(first) ?? 1) + 1)
      name = `${thing.name} (${copies.get(first)})`
      key = `${shelf} ${nameKey(name)}`
    }
    taken.add(key)
    return name === thing.name ? thing : { ...thing, name }
  }
}

function* planEntries(
  reading: ImportResult,
  { campaign, reader }: Destination,
  choices: Choices,
  newId: () => string,
) {
  const things = reading.found.map((read) => {
    const joins = choices.toParty && shelvesFor(read, reader).includes('party')
    const shelf = choices.each.get(read.id)?.shelf ?? (joins ? 'party' : undefined)
    return shelf ? { ...read, shelf } : read
  })
  const byName = groupsByKey(things, ({ thing }) => nameKey(thing.name))
  yield
  const ours = listContents(campaign)
  const matches = yield* findMatches(byName, ours, reader)
  const named = namer(ours, byName)
  const problems: Problem[] = []
  let leavesSomeAlone = false

  /** `read` as an entry of its own. */
  function asRead(read: Found, id: string, thing = read.thing): Shelved {
    const { line, notes, tags, earned, shelf = usualShelf(thing, reader) } = read
    return { id, line, thing, notes, tags, earned, shelf }
  }

  function add(read: Found, mine?: Shelved): Planned {
    const thing = named(read.thing, read.shelf ?? usualShelf(read.thing, reader))
    const fate = thing === read.thing ? 'new' : 'renamed'
    return { source: read.id, mine, fate, found: asRead(read, newId(), thing) }
  }

  function plan(found: Found): Planned {
    const source = found.id
    const { leaveOut, use, onClash = choices.onClash } = choices.each.get(source) ?? {}
    const mine = matches.get(found)
    const read = withUse(found, mine, use)
    const next = mine && updated(mine, read)
    if (next) leavesSomeAlone ||= !sameContent(next, read)
    if (next && sameContent(mine, next) && mine.earned === next.earned)
      return { source, fate: 'already here', found: next }
    if (leaveOut) return { source, mine, fate: 'left out', found: next ?? asRead(read, '') }
    if (!mine || onClash === 'keep both') return add(read, mine)
    if (next) return { source, mine, fate: CLASH_FATES[onClash], found: next }
    const message = `${quoted(read.thing.name)} was not updated: yours has sections, and these stats do not say which one they are for.`
    problems.push({ line: read.line, message, skipped: true })
    return { source, mine, fate: 'mine kept', found: mine }
  }

  const entries: Planned[] = []
  for (const read of things) if (entries.push(plan(read)) % STRIDE === 0) yield
  return { entries, problems, remarks: leavesSomeAlone && !reading.parcel ? [LEFT_ALONE] : [] }
}

/** New party members bring their wounds and seats. One who is updated keeps their own. */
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
  return new Map([...brought, ...ours.party].map((member) => [member.id, member]))
}

function leftBehind({ parcel }: ImportResult, ours: Campaign): string[] {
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
  reading: ImportResult,
  into: Destination,
  choices: Choices,
  newId: () => string,
): Generator<undefined, Plan> {
  const { campaign, reader } = into
  const { parcel } = reading
  const { entries, remarks, ...planned } = yield* planEntries(reading, into, choices, newId)
  const problems = [...reading.problems, ...planned.problems]
  relink(entries, reading.found)
  unlinkCircles(entries, campaign.tables, problems)
  yield

  const stored = entries.filter(isStored).map(({ found }) => found)
  const shelves = toEntries(stored, importedMembers(entries, campaign, parcel?.campaign))
  yield
  const missions = parcel ? planMissions(parcel, campaign.missions, entries, choices, newId) : []
  const added = { ...shelves, missions: missions.filter(isStored).map(({ mission }) => mission) }
  const merged = parcel && reader.mergeOptions(campaign.options, parcel.campaign.options)
  const lists = [...SHELVES, 'missions' as const]
    .filter((list) => added[list].length > 0)
    .map((list) => [list, joined<{ id: string }>(campaign[list], added[list])] as const)
  return {
    entries,
    missions,
    problems,
    remarks: reading.remarks.concat(remarks, merged?.remarks ?? [], leftBehind(reading, campaign)),
    changes: {
      ...Object.fromEntries(lists),
      ...(merged && merged.options !== campaign.options && { options: merged.options }),
    },
  }
}

export function planImport(...given: Parameters<typeof planning>): Plan {
  const steps = planning(...given)
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}
