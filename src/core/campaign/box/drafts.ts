/** Makes a line of each force. What is wrong with one goes into its `problem`. */
import { LIMITS } from '../../limits'
import { catchRefusal } from '../../refusal'
import { quoted } from '../../words'
import { newLine } from '../create'
import type { Entry, Line } from '../schema'
import type { Named } from '../shapes'
import { makeVariant } from '../variants'
import type { Context } from './context'
import { joiner, type Force } from './forces'
import { identify } from './identify'
import { addDetails, report, waysOut, type Fix } from './parts'
import { isPlural } from './scanner'
import type { Destination } from './settle'
import { HOW_MANY, HOW_MANY_IN_ALL } from './words'

/** A force on its way to being a line. */
export interface Draft {
  force: Force
  line: Line
  sheet?: Named
  /** The line that it rides in. */
  vehicle?: Line
  notes: string[]
  fixes: Fix[]
  /** It names a line that is there already, as in `2 sentries in the truck`. */
  isReference?: boolean
}

/** Fills in who a force is: an entry, a variant of one, or someone new. */
function cast(context: Context, draft: Draft): void {
  const { catalog, campaign, names, typed } = context
  const { force, line, notes } = draft
  if (!force.name || force.problem) return
  const { stats, name } = force
  const isVehicle = ({ sheet }: Entry) => catalog.seats(sheet).length > 0
  const namesRide = joiner(force, 'vehicle') && stats.length === 0 && !name.isQuoted
  if (namesRide && !names.fitting(name.tokens).entries.some(isVehicle)) {
    const words = { from: force.from, to: name.to }
    const text = quoted(typed.slice(words.from, words.to))
    const problem = `${text} is not known: it is no vehicle in the garage. A place can be a group.`
    return report(force, problem, waysOut(words, typed))
  }
  const who = identify(context, force, name)
  if ('question' in who) {
    const fault = catchRefusal(() => catalog.readSheet(campaign, 'Someone', stats.join(', ')))
    return fault ? report(force, fault) : report(force, who.question, who.fixes)
  }
  draft.fixes = who.fixes

  const grade = force.details.grade ?? force.heading.grade
  const refusal = catchRefusal(() => {
    if ('entry' in who) {
      line.entry = who.entry.id
      draft.sheet = who.entry.sheet
      if (!who.isExact) notes.push('the nearest name')
      if (!grade && stats.length === 0) return
      const { sheet, changes } = makeVariant(catalog, campaign, draft.sheet, { grade, stats })
      draft.sheet = line.sheet = sheet
      line.changes = changes || 'nothing, as no stat can go further'
      notes.push(`changed for this encounter: ${line.changes}`)
    } else {
      const sheet = catalog.readSheet(campaign, who.newName, stats.join(', '))
      draft.sheet = line.sheet = grade
        ? makeVariant(catalog, campaign, sheet, { grade, stats: [] }).sheet
        : sheet
      notes.push(stats.length > 0 ? 'new, from the stats typed' : 'new, with a name and no stats')
    }
  })
  if (refusal) report(force, refusal)
}

/** Checks a rider's seat, and hands its place and time to its vehicle. */
function seat(context: Context, draft: Draft, vehicle: Draft): void {
  const { catalog, typed } = context
  const { force, sheet } = draft
  const { ride, andAfter, details } = force
  if (!ride || !sheet || !vehicle.sheet) return
  if (andAfter && !catalog.canRide(sheet)) return
  if (andAfter && (details.range ?? details.arrives) !== undefined) {
    const aboard = `with ${typed.slice(force.from, force.to)} aboard`
    return report(force, `Are they in the ${vehicle.sheet.name} too?`, [
      { from: andAfter.from, to: force.to, label: 'In it', text: aboard },
      { from: andAfter.from, to: andAfter.to, label: 'On foot', text: 'plus' },
    ])
  }
  if (catalog.seats(vehicle.sheet).length === 0)
    return report(force, `No one can ride in ${quoted(vehicle.sheet.name)}.`)
  if (!catalog.canRide(sheet))
    return report(force, `${quoted(sheet.name)} cannot ride in anything.`)
  if (details.protected) return report(force, 'Someone who is protected cannot ride.')

  const { range, arrives, group, side, isLate } = details
  const shared = Object.entries({ range, arrives, group, side, isLate }).filter(
    ([, value]) => value,
  )
  if (vehicle.isReference && shared.length > 0)
    return report(force, `They go where the ${vehicle.sheet.name} goes. Change its line instead.`)
  addDetails(vehicle.force, Object.fromEntries(shared))
  draft.line.ride = { vehicle: vehicle.line.id, seat: ride.seat }
  draft.vehicle = vehicle.line
}

function fillIn({ force, line, notes }: Draft, round: number): void {
  const said = { ...force.heading, ...force.details }
  const { count = '1', range = '', group = '', side = 'enemy', hidden = false } = said
  const wanted = said.arrives ?? (said.isLate ? 'on call' : 1)
  const arrives = wanted !== 'on call' && wanted <= round ? 1 : wanted
  if (arrives !== wanted) notes.push(`round ${wanted} has come, so it joins now`)
  Object.assign(line, { count, hidden, side, protected: said.protected ?? false })
  if (!line.ride) Object.assign(line, { range, group, arrives })

  if (!said.count && said.isSquad) report(force, HOW_MANY)
  const lastWord = force.name?.tokens.at(-1)?.key ?? ''
  const isMany = isPlural(lastWord) && !force.name?.isQuoted
  if (!said.count && isMany) notes.push('no count was given, so it is one')
  if (side === 'party' && line.range && !group && arrives === 1) {
    line.range = ''
    notes.push('it stands with the party, so its range is not used')
  } else if (side === 'party' && line.range) notes.push('an enemy’s own range goes before this one')
}

/** Each copy of a vehicle gets the whole crew, so a count for all of them is shared out. */
function shareCrew({ force, line, vehicle }: Draft): void {
  if (!vehicle) return
  line.side = vehicle.side
  if (vehicle.count === '1' || !force.ride?.countsAll || force.details.inEach) return
  const each = Number(line.count) / Number(vehicle.count)
  if (Number.isInteger(each)) line.count = String(each)
  else report(force, 'They do not share out evenly. Say how many are in each: “2 sentries each”.')
}

/** Reads `2 sentries with a dog each`, and points out what else an `and` or a `with` may mean. */
function pair({ catalog }: Context, { force, line, sheet, notes, fixes }: Draft, other: Draft) {
  if (!sheet || !other.sheet || line.ride) return
  const link = joiner(force, 'with')
  if (force.details.inEach ?? (link && !other.vehicle && other.force.details.inEach)) {
    const all = Number(line.count) * Number(other.line.count)
    if (link && all <= LIMITS.combatants) line.count = String(all)
    else if (other.line.count !== '1') report(force, HOW_MANY_IN_ALL)
  }
  if (link && catalog.seats(other.sheet).length > 0 && catalog.canRide(sheet)) {
    notes.push(`on foot, beside the ${other.sheet.name}`)
    fixes.push({ from: link.from, to: link.to, label: 'In it', text: 'crewed by' })
  }
  const { arrives, range } = { ...other.force.heading, ...other.force.details }
  const isPlaced = arrives ?? range ?? other.vehicle ?? force.details.isMore
  if (force.details.arrives && line.arrives !== 1 && !isPlaced) {
    notes.push(`${other.sheet.name} is there from the start`)
    fixes.push({ from: force.to, to: force.to, label: 'Both late', text: ' both' })
  }
}

/** `in the truck` is the last line of that entry, if there is one. */
function findReference({ typed }: Context, { force, line }: Draft, earlier: readonly Line[]) {
  const isDefinite =
    joiner(force, 'vehicle') && /\bthe\s*$/i.test(typed.slice(force.from, force.name?.from))
  const isBare = line.entry && !line.sheet && Object.keys(force.details).length === 0
  return isDefinite && isBare ? earlier.findLast(({ entry }) => entry === line.entry) : undefined
}

/** Without `newId`, a line's id is its position in the encounter. */
export function draftLines(
  context: Context,
  forces: readonly Force[],
  { encounter, fight }: Destination,
  newId?: () => string,
): Draft[] {
  const lines = [...(encounter?.lines ?? [])]
  const drafts = new Map<Force, Draft>()
  for (const force of forces) {
    const line = newLine(newId?.() ?? String(lines.length), {})
    const draft: Draft = { force, line, notes: [], fixes: [] }
    cast(context, draft)
    const known = findReference(context, draft, lines)
    drafts.set(force, known ? { ...draft, line: known, isReference: true } : draft)
    if (!known) lines.push(line)
  }

  const added = [...drafts.values()].filter(({ isReference }) => !isReference)
  for (const draft of added) {
    const vehicle = draft.force.ride && drafts.get(draft.force.ride.vehicle)
    if (vehicle) seat(context, draft, vehicle)
  }
  for (const draft of added) fillIn(draft, fight?.round || 1)
  added.forEach(shareCrew)
  for (const draft of added) {
    const other = draft.force.beside && drafts.get(draft.force.beside)
    if (other) pair(context, draft, other)
  }
  return added
}
