/** Copies profiles into a fight. Nothing that a fight changes is shared with the roster. */
import type { Wear } from '../../../definition/gauges'
import { checkRoomFor, labelOf, nextCopy } from '../../../encounter/combatants'
import type { Side } from '../../../encounter/schema'
import type { Table } from '../../../encounter/table'
import { distanceToLatecomers, placeAt, setDistances } from '../../../fight/battlefield'
import { board } from '../../../fight/boarding'
import { applyWear } from '../../../fight/gauges'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { MEDIUM, type Band } from '../bands'
import { sheetGauges } from '../gauges'
import { derive } from '../sheet/derive'
import { checkProfile } from '../sheet/profiles'
import type { Character, Profile, Vehicle } from '../sheet/schema'
import { IMPROVISED } from './arms'
import { askWhereItLands, isWaiting, startDrop } from './arrivals'
import { callForDice } from './dodge'
import { DEFAULT_COVER } from './groups'
import { giveTurns } from './order'
import { rangeThroughAir } from './range'
import type { Fight, Group, Seat, Unit } from './schema'
import { death, groupAt, maxHp } from './units'
import { riding } from './vehicles'

export interface Entrant {
  profile: Profile
  /** The id of the campaign entry that it is. */
  origin?: string
  /** What it brings along from earlier fights. */
  condition?: Wear | null
}

/** One line of a fight's set-up. */
export interface Force extends Entrant {
  side: Side
  count?: number
  /** Its range to the other side. A flyer starts at Long and the rest at Medium. */
  range?: Band
  /** Lines that name the same group share it. Otherwise the party is one group, and each enemy line its own. */
  group?: string
  terrain?: Group['terrain']
  hidden?: boolean
  protected?: boolean
  /** The round in which it arrives, or `on call` for when the GM says. */
  arrives?: number | 'on call'
  /** A vehicle's real crew. An enemy vehicle without a driver has an implied one. */
  crew?: (Entrant & { seat: Seat })[]
}

export const PARTY_GROUP = 'Party'

/** The fields of a unit to which nothing has happened yet. */
export function untouched() {
  return {
    effects: [],
    anchors: [],
    state: 'up',
    lingers: false,
    dodgeRoll: 0,
    driveRoll: 0,
    turn: null,
    movedIn: 0,
    attackedIn: 0,
    retreat: null,
    fire: null,
    pinned: 0,
    crew: [],
    ride: null,
    seat: 'passenger',
    attacks: 0,
    dealt: 0,
    taken: 0,
    kills: 0,
    found: [],
  } satisfies Partial<Unit>
}

function addUnit(
  fight: Fight,
  group: Group,
  sheet: Character | Vehicle,
  entrant: Entrant,
  force: Force,
  alone: boolean,
): Unit {
  const { level, stats, perks, loves } = derive(sheet, fight.talents)
  const unit: Unit = {
    id: fight.units.length,
    ...untouched(),
    name: sheet.name,
    copy: nextCopy(fight, sheet.name, alone),
    side: group.side,
    group: group.id,
    presence: comesLater(fight, force) ? 'waiting' : 'present',
    hidden: force.hidden ?? false,
    notes: '',
    protected: force.protected ?? false,
    origin: entrant.origin ?? '',
    squad: null,
    level,
    stats,
    perks,
    loves,
    talents: sheet.talents.map((talent) => ({ ...talent })),
    damage: 0,
    bp: stats.bp,
    fp: stats.fp,
    weapons: sheet.weapons.map((weapon) => ({ weapon, ammo: weapon.ammo, firedIn: 0 })),
    items: [...sheet.items],
    aim: {
      weapon: { mounted: false, slot: sheet.weapons.length > 0 ? 0 : IMPROVISED },
      targets: [],
      volley: 'one',
      movesAfter: false,
    },
    defenceEdit: 0,
    chassis: sheet.kind === 'vehicle' ? { ...sheet.chassis } : null,
    impliedCrew:
      sheet.kind === 'vehicle' &&
      (group.side === 'enemy' || group.fails !== null) &&
      !force.crew?.some((member) => member.seat === 'driver'),
  }
  fight.units.push(unit)
  group.members.push(unit.id)
  return unit
}

function wearDown(fight: Fight, { profile, condition }: Entrant, units: Unit[]): void {
  if (condition) applyWear(condition, units, sheetGauges(profile, fight.talents), death)
}

function comesLater(fight: Fight, { arrives }: Force): boolean {
  return arrives === 'on call' || (arrives !== undefined && arrives > Math.max(1, fight.round))
}

function groupFor(fight: Fight, force: Force, name: string): Group {
  const { profile, side, arrives } = force
  const later = comesLater(fight, force)
  const apart =
    profile.kind === 'boss' || profile.flight !== null || profile.dropSpeed !== null || later
  const wanted = force.group ?? (side === 'party' && !apart ? PARTY_GROUP : undefined)
  const shared =
    wanted !== undefined && !apart
      ? fight.groups.find(
          (group) =>
            group.side === side &&
            group.name.toLowerCase() === wanted.toLowerCase() &&
            group.members.length > 0 &&
            !group.fails &&
            !group.flight &&
            !group.drop &&
            !isWaiting(fight, group),
        )
      : undefined
  if (shared) return shared

  const copy = nextCopy(fight, `group:${wanted ?? name}`, true)
  const id = fight.groups.length
  const group: Group = {
    id,
    name: labelOf({ name: wanted ?? name, copy }),
    side,
    members: [],
    origin: id,
    ...placeAt(force.range ?? MEDIUM),
    terrain: { name: '', cover: DEFAULT_COVER, ...force.terrain },
    arrives: later && typeof arrives === 'number' ? arrives : null,
    fails: profile.kind === 'boss' ? { ...profile.fails } : null,
    flight: profile.flight,
    run: null,
    drop: profile.dropSpeed === null ? null : { speed: profile.dropSpeed, lands: 0 },
    movedIn: 0,
    looted: false,
  }
  fight.groups.push(group)
  setDistances(fight, group, (other) => {
    const throughAir = rangeThroughAir(group, other)
    return group.drop || other.drop || other.flight
      ? (throughAir ?? force.range ?? distanceToLatecomers(other))
      : (force.range ?? throughAir ?? distanceToLatecomers(other))
  })
  if (!later) startDrop(fight, group)
  return group
}

function addCrew(fight: Fight, vehicle: Unit, force: Force): Unit[] {
  return (force.crew ?? []).map((member) => {
    if (member.profile.kind === 'boss')
      throw new Refusal(`${member.profile.name} is too large to ride in anything.`)
    checkProfile(member.profile)
    const unit = addUnit(fight, groupAt(fight, vehicle.group), member.profile, member, force, true)
    board(riding, fight, unit, vehicle, member.seat)
    wearDown(fight, member, [unit])
    return unit
  })
}

/** Mooks that are added together share a row and a turn. */
function addForce(fight: Fight, force: Force): Unit[] {
  const { profile, count = 1 } = force
  const added: Unit[] = []
  let group: Group | undefined
  for (let copy = 0; copy < count; copy++) {
    if (!group || profile.kind === 'boss') group = groupFor(fight, force, profile.name)
    const home = group
    const bodies = (profile.kind === 'boss' ? profile.sections : [profile]).map((sheet) =>
      addUnit(fight, home, sheet, force, force, count === 1),
    )
    wearDown(fight, force, bodies)
    const first = at(bodies, 0)
    const core = group.fails?.when === 'core' ? at(bodies, group.fails.section) : first
    if (group.fails?.when === 'core') group.fails.section = core.id
    if (count > 1 && profile.kind === 'character' && first.level === 'fodder')
      first.squad = added[0]?.id ?? first.id
    added.push(...bodies, ...addCrew(fight, core, force))
  }
  for (const unit of added) {
    if (maxHp(fight, unit) === 0 && unit.crew.length === 0)
      unit.state = unit.chassis ? 'dead' : 'down'
  }
  return added
}

function sizeOf({ profile, count = 1, crew = [] }: Force): number {
  return count * ((profile.kind === 'boss' ? profile.sections.length : 1) + crew.length)
}

export function addForces(fight: Fight, table: Table, forces: readonly Force[]): void {
  for (const { profile } of forces) checkProfile(profile)
  checkRoomFor(
    fight,
    forces.reduce((total, force) => total + sizeOf(force), 0),
  )
  const firstNewGroup = fight.groups.length
  const added = forces.flatMap((force) => addForce(fight, force))
  if (fight.round === 0) return
  for (const { profile, count = 1 } of forces)
    table.log?.say(`Added: ${profile.name}${count === 1 ? '' : ` ×${count}`}`)
  giveTurns(fight, added)
  callForDice(fight, table, added)
  for (const group of fight.groups.slice(firstNewGroup)) askWhereItLands(fight, group)
}
