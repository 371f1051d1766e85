/** The edits of prep. Each changes a draft. */
import { PARTY_GROUP } from '../fight/battlefield/placing'
import { Refusal } from '../refusal'
import type { Catalog, Choice } from './catalog'
import { newMission } from './create'
import { findPlacement, sheetOfLine } from './muster'
import type { Campaign, Encounter, Entry, Line, Mission, Placement, Ride, Terrain } from './schema'
import type { Named } from './shapes'
import { allEncounters, findEncounter } from './uses'

export function encounterIn(draft: Campaign, id: string): Encounter {
  const found = findEncounter(draft, id)
  if (!found) throw new Refusal('That encounter has been deleted.')
  return found.encounter
}

/** `Encounter 3`: the first such name that is free, counting on from how many there are. */
export function nextName(stem: string, taken: readonly Named[]): string {
  const names = new Set(taken.map(({ name }) => name))
  let number = taken.length + 1
  while (names.has(`${stem} ${number}`)) number++
  return `${stem} ${number}`
}

/** The name itself if no entry has it, and otherwise `Marksman 2` and on. */
export function freeName(name: string, entries: readonly Entry[]): string {
  const taken = new Set(entries.map(({ sheet }) => sheet.name))
  let free = name
  for (let copy = 2; taken.has(free); copy++) free = `${name} ${copy}`
  return free
}

export function nextEncounterName(campaign: Campaign): string {
  return nextName(
    'Encounter',
    allEncounters(campaign).map(({ encounter }) => encounter),
  )
}

export function currentMission(campaign: Campaign): Mission | undefined {
  return campaign.missions.find(({ completed }) => !completed)
}

/** The ids of the encounters that have a recap. */
export function playedEncounters({ recaps }: Campaign): Set<string> {
  return new Set(recaps.map(({ encounter }) => encounter))
}

/** Without a mission under way, it starts one with the id given. */
export function addToCurrentMission(draft: Campaign, encounter: Encounter, spareId: string): void {
  if (!currentMission(draft))
    draft.missions.push(newMission(spareId, nextName('Mission', draft.missions)))
  currentMission(draft)?.encounters.push(encounter)
}

export function copyOfEncounter(encounter: Encounter, newId: () => string): Encounter {
  const ids = new Map(encounter.lines.map(({ id }) => [id, newId()]))
  const renamed = (id: string) => ids.get(id) ?? id
  const mapRide = (ride: Ride | null) => ride && { ...ride, vehicle: renamed(ride.vehicle) }
  return {
    ...encounter,
    id: newId(),
    name: `${encounter.name} (copy)`,
    lines: encounter.lines.map((line) => ({
      ...line,
      id: renamed(line.id),
      ride: mapRide(line.ride),
    })),
    placements: encounter.placements.map((placed) => ({ ...placed, ride: mapRide(placed.ride) })),
  }
}

export function moveBy<T>(list: T[], index: number, by: number): void {
  if (index + by >= 0 && index + by < list.length)
    list.splice(index + by, 0, ...list.splice(index, 1))
}

export function editLines(
  encounter: Encounter,
  ids: readonly string[],
  fields: Partial<Line>,
): void {
  for (const line of encounter.lines) if (ids.includes(line.id)) Object.assign(line, fields)
}

export function removeLine(encounter: Encounter, id: string): void {
  encounter.lines = encounter.lines.filter((line) => line.id !== id)
  for (const rider of [...encounter.lines, ...encounter.placements])
    if (rider.ride?.vehicle === id) rider.ride = null
}

/** Whether two names are of one of the party's groups. */
export const isSameGroup = (one: string, other: string) =>
  (one || PARTY_GROUP).toLowerCase() === (other || PARTY_GROUP).toLowerCase()

export function setRange(
  encounter: Encounter,
  ids: readonly string[],
  group: string,
  range: string,
): void {
  for (const line of encounter.lines.filter(({ id }) => ids.includes(id)))
    line.ranges = [
      ...line.ranges.filter((other) => !isSameGroup(other.group, group)),
      { group, range },
    ]
}

export function setGround(encounter: Encounter, group: string, terrain: Terrain | null): void {
  const others = encounter.grounds.filter((ground) => !isSameGroup(ground.group, group))
  encounter.grounds = terrain ? [...others, { group, terrain }] : others
}

/**
 * For someone who leaves the party's group `from` for `to`. A group that is not among those `inUse`
 * starts with the ranges and terrain of the one that they left, so a new name loses nothing.
 */
export function inheritPosition(
  encounter: Encounter,
  from: string,
  to: string,
  inUse: readonly string[],
): void {
  if (inUse.some((name) => isSameGroup(name, to))) return
  const withCopies = <Item extends { group: string }>(items: Item[]) => [
    ...items.filter(({ group }) => !isSameGroup(group, to)),
    ...items
      .filter(({ group }) => isSameGroup(group, from))
      .map((item) => ({ ...item, group: to || PARTY_GROUP })),
  ]
  encounter.grounds = withCopies(encounter.grounds)
  for (const line of encounter.lines)
    if (line.ranges.length > 0) line.ranges = withCopies(line.ranges)
}

export function place(encounter: Encounter, member: string, fields: Partial<Placement>): void {
  const placed = { ...findPlacement(encounter, member), ...fields }
  const others = encounter.placements.filter((other) => other.member !== member)
  encounter.placements = placed.absent || placed.group || placed.ride ? [...others, placed] : others
}

/** A seat in one of the party's own vehicles is kept for later encounters too. */
export function seatMember(
  draft: Campaign,
  encounter: Encounter,
  id: string,
  ride: Ride | null,
): void {
  const isOwn = ride === null || draft.party.some((member) => member.id === ride.vehicle)
  place(encounter, id, { ride: isOwn ? null : ride })
  const member = draft.party.find((candidate) => candidate.id === id)
  if (member && isOwn) member.ride = ride
}

export interface Vehicle {
  id: string
  name: string
  seats: readonly Choice[]
}

/** What each kind of rider could ride in. */
export function vehiclesIn(catalog: Catalog, campaign: Campaign, encounter: Encounter) {
  const asVehicle = (id: string, sheet: Named | undefined): Vehicle[] => {
    const seats = sheet ? catalog.seats(sheet) : []
    return sheet && seats.length > 0 ? [{ id, name: sheet.name, seats }] : []
  }
  const among = (wanted: (line: Line) => boolean) =>
    encounter.lines
      .filter(wanted)
      .flatMap((line) => asVehicle(line.id, sheetOfLine(campaign, line)))
  const owned = campaign.party
    .filter(({ id }) => !findPlacement(encounter, id).absent)
    .flatMap(({ id, sheet }) => asVehicle(id, sheet))
  return {
    enemy: among(({ side }) => side === 'enemy'),
    party: [...owned, ...among(({ side, count }) => side === 'party' && count === '1')],
  }
}

/** The names of the enemies who have no weapon, and are no vehicle with someone in it. */
export function unarmedEnemies(catalog: Catalog, campaign: Campaign, { lines }: Encounter) {
  const crewed = new Set(lines.map(({ ride }) => ride?.vehicle))
  const names = lines.flatMap((line) => {
    const sheet = sheetOfLine(campaign, line)
    const fights = line.side === 'enemy' && !line.protected && !line.ride && !crewed.has(line.id)
    return sheet && fights && !catalog.statLines.isArmed(sheet) ? sheet.name : []
  })
  return [...new Set(names)]
}

/** Such as `8 × Conscript, Sniper`. */
export function lineupText(campaign: Campaign, { lines }: Encounter): string {
  return lines
    .map(
      (line) =>
        `${line.count === '1' ? '' : `${line.count} × `}${sheetOfLine(campaign, line)?.name ?? '?'}`,
    )
    .join(', ')
}
