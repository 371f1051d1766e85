/** What Run & Gun adds to new combatants and groups: its stats, squads, flight and drops. */
import type { Force as AnyForce, Spawning } from '../../../definition/spawning'
import type { Combatant, Group as AnyGroup } from '../../../fight/schema'
import type { HouseRules } from '../rulings'
import { derive } from '../sheet/derive'
import { impossibility } from '../sheet/profiles'
import type { Character, Profile, Vehicle } from '../sheet/schema'
import { TALENTS } from '../sheet/talents'
import { IMPROVISED } from './attack/arms'
import { startDrop } from './movement/arrivals'
import { DEFAULT_COVER } from './movement/groups'
import { isAloft, rangeThroughAir } from './movement/range'
import type { Fight, Group, Unit } from './schema'
import { unitGroup, maxHp } from './units'

export type Force = AnyForce<Profile>

/** The fields of a unit to which nothing has happened yet. */
export function untouched() {
  return {
    state: 'up',
    lingers: false,
    damage: 0,
    dodgeRoll: 0,
    driveRoll: 0,
    turn: null,
    movedIn: 0,
    attackedIn: 0,
    retreat: null,
    fire: null,
    pinned: 0,
    found: [],
  } satisfies Partial<Unit>
}

/** A boss is spawned section by section, so the sheet is never a whole boss. */
function newUnit(
  { sheet, ...unit }: Combatant & { sheet: Character | Vehicle },
  fight: Fight,
): Unit {
  const { level, stats, perks, loves } = derive(sheet, fight.talents)
  return {
    ...unit,
    ...untouched(),
    squad: null,
    level,
    stats,
    perks,
    loves,
    talents: sheet.talents.map((talent) => ({ ...talent })),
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
  }
}

function newGroup(group: AnyGroup, { flight, dropSpeed }: Profile): Group {
  const drop = dropSpeed === null ? null : { speed: dropSpeed, lands: 0 }
  return { ...(group as Group), flight, run: null, drop, movedIn: 0, looted: false }
}

/** Mooks that are added together share a row and a turn. */
function afterSpawning(fight: Fight, units: Unit[]): void {
  const [first] = units
  const isSquad = units.length > 1 && first?.level === 'fodder' && first.chassis === null
  for (const unit of units) {
    if (isSquad) unit.squad = first.id
    if (maxHp(fight, unit) === 0 && unit.crew.length === 0)
      unit.state = unit.chassis ? 'dead' : 'down'
    if (unit.presence === 'present') startDrop(fight, unitGroup(fight, unit))
  }
}

export const spawning: Omit<Spawning<Fight, Unit, Profile>, 'gauges'> = {
  newFight: (fight) => ({
    ...fight,
    system: 'run-and-gun',
    rules: fight.rules as HouseRules,
    pending: [],
    setAside: [],
    wrecks: [],
    pickUps: [],
    loot: [],
    lastRoll: null,
    tables: [],
    armory: [],
    talents: [...TALENTS],
  }),
  newUnit,
  hasSeats: ({ kind }) => kind !== 'character',
  inSections: (sheet) => (sheet.kind === 'boss' ? sheet : undefined),
  sheetFault: impossibility,
  usualCover: DEFAULT_COVER,
  newGroup,
  standsApart: isAloft,
  /** Only a flyer that is being added can be put where the air would not have it. */
  startingDistance: (group, other, wanted) =>
    wanted === undefined || group.drop || isAloft(other) ? rangeThroughAir(group, other) : wanted,
  afterSpawning,
}
