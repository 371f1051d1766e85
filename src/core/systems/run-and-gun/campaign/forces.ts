/** A line-up as the forces of a fight. */
import type { Attendee, Field, Lineup, Mustered } from '../../../campaign/catalog'
import type { Ride } from '../../../campaign/schema'
import { SeededDice } from '../../../dice/dice'
import { setDistance } from '../../../fight/battlefield'
import { LIMITS } from '../../../limits'
import { at } from '../../../lookup'
import { BAND_NAMES, readBand } from '../bands'
import type { Command } from '../fight/commands'
import { createFight } from '../fight/create'
import { rangeBetween } from '../fight/range'
import type { Fight, Group } from '../fight/schema'
import { addForces, PARTY_GROUP, type Entrant, type Force } from '../fight/spawn'
import { groupOf } from '../fight/units'
import { carriesRiders, seatOf } from './seats'
import type { Campaign, Line, Member, Shapes } from './schema'
import { talentBook } from './talent-book'

interface Source {
  id: string
  force: Force
  ride: Ride | null
  line?: Line
  /** A party member who has died, or been wrecked. */
  dead?: boolean
}

function sourceOfLine({ line, sheet, count }: Mustered<Shapes>): Source {
  const force: Force = {
    profile: sheet,
    side: line.protected ? 'party' : line.side,
    count,
    range: readBand(line.range),
    group: line.group || undefined,
    terrain: line.terrain ?? undefined,
    hidden: line.hidden,
    protected: line.protected,
    arrives: line.arrives,
  }
  return { id: line.id, force, ride: line.ride, line }
}

function sourceOfMember({ member, group, ride }: Attendee<Shapes>): Source {
  const force: Force = {
    profile: member.sheet,
    side: 'party',
    origin: member.id,
    condition: member.condition,
    group: group || undefined,
  }
  return { id: member.id, force, ride, dead: member.condition?.dead }
}

/** Puts riders into their vehicles' crews. Each copy gets the whole crew, and a wreck gets none. */
function seated(sources: Source[]): Source[] {
  const vehicles = new Map(sources.map(({ id, force, dead }) => [id, dead ? undefined : force]))
  return sources.filter(({ force, ride, dead }) => {
    const vehicle = ride && vehicles.get(ride.vehicle)
    if (!vehicle || !carriesRiders(vehicle.profile) || force.profile.kind !== 'character')
      return true
    if (vehicle.side !== force.side || force.protected || dead) return true
    // A party member is one person, so only the first of several vehicles could take them.
    if (force.origin && (vehicle.count ?? 1) > 1) return true
    const rider: Entrant = {
      profile: force.profile,
      origin: force.origin,
      condition: force.condition,
    }
    const crew = (vehicle.crew ??= [])
    let driven = crew.some(({ seat }) => seat === 'driver')
    // With its vehicle, a crew of the limit is past it, and the fight refuses it.
    for (let copy = 0; copy < Math.min(force.count ?? 1, LIMITS.combatants); copy++) {
      const seat = seatOf(ride.seat)
      crew.push({ ...rider, seat: seat === 'driver' && driven ? 'gunner' : seat })
      driven ||= seat === 'driver'
    }
    return false
  })
}

export function forcesOf(lines: readonly Mustered<Shapes>[]): Force[] {
  return seated(lines.map(sourceOfLine)).map(({ force }) => force)
}

export function admit(
  _fight: Fight,
  _campaign: Campaign,
  member: Member,
  run: (command: Command) => void,
): void {
  run({ type: 'add', forces: [sourceOfMember({ member, group: '', ride: null }).force] })
}

const sameName = (one: string, other: string) =>
  (one || PARTY_GROUP).toLowerCase() === other.toLowerCase()

/** Fills a fight, the party's side first, and gives the groups that each line went into. */
function deploy(fight: Fight, lineup: Lineup<Shapes>): Map<Line, Group[]> {
  const table = { dice: new SeededDice(fight.generator), log: undefined }
  const sources = seated([
    ...lineup.party.map((attendee) => sourceOfMember(attendee)),
    ...lineup.lines.map(sourceOfLine),
  ])
  const isFoe = ({ force }: Source) => Number(force.side === 'enemy')
  const placed = new Map<Line, Group[]>()
  for (const { force, line } of sources.toSorted((one, other) => isFoe(one) - isFoe(other))) {
    const first = fight.units.length
    addForces(fight, table, [force])
    const groups = new Set(fight.units.slice(first).map((unit) => groupOf(fight, unit)))
    if (line) placed.set(line, [...groups])
  }

  for (const own of fight.groups.filter(({ side }) => side === 'party')) {
    const ground = lineup.encounter.grounds.find(({ group }) => sameName(group, own.name))
    if (ground) own.terrain = { ...ground.terrain }
    for (const [line, groups] of placed) {
      const band = readBand(line.ranges.find(({ group }) => sameName(group, own.name))?.range ?? '')
      if (band !== undefined) for (const group of groups) setDistance(fight, own, group, band)
    }
  }
  return placed
}

export function fightOf(
  campaign: Campaign,
  lineup: Lineup<Shapes>,
  start: { campaign: string; seed: number },
): Fight {
  const { name, table } = lineup.encounter
  const fight = createFight({
    ...start,
    name,
    forces: [],
    rules: campaign.rules,
    tables: campaign.tables.toSorted((a, b) => Number(b.id === table) - Number(a.id === table)),
    armory: campaign.armory.map(({ sheet }) => sheet),
    talents: talentBook(campaign.options),
  })
  deploy(fight, lineup)
  return fight
}

/** Read off a real fight, so that prep shows just what the table will get. */
export function fieldOf(campaign: Campaign, lineup: Lineup<Shapes>): Field {
  const talents = talentBook(campaign.options)
  const fight = createFight({ name: '', campaign: '', seed: 0, forces: [], talents })
  const linesIn = new Map<Group, string[]>()
  for (const [{ id }, groups] of deploy(fight, lineup))
    for (const group of groups) if (!linesIn.get(group)?.push(id)) linesIn.set(group, [id])
  const rows = fight.groups.filter(({ side }) => side === 'party')
  return {
    rows: rows.map(({ name }) => name),
    columns: fight.groups
      .filter(({ side }) => side === 'enemy')
      .map((group) => ({
        name: group.name,
        lines: linesIn.get(group) ?? [],
        ranges: rows.map((row) => at(BAND_NAMES, rangeBetween(fight, row, group)).toLowerCase()),
      })),
  }
}
