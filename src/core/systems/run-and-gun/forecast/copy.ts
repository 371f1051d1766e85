/**
 * A copy of a fight for one trial. Each field is named, so that the type check catches a new one
 * and every copy has the same shape. It shares with the original only what no policy's command
 * changes in place: stats, talents, weapons' profiles, chassis, tables and house rules.
 */
import { copyEffect, deep, each, numbers, sharing } from '../../../forecast/copying'
import type { Carried, Fight, Group, Turn, Unit } from '../fight/schema'

/** For lists that are empty unless the fight is under way. */
function seldom<T>(list: T[]): T[] {
  return list.length === 0 ? [] : deep(list)
}

function copyCarried({ weapon, ammo, firedIn }: Carried): Carried {
  return { weapon, ammo, firedIn }
}

function carriedBy({ weapons }: Unit): Carried[] {
  return weapons.length === 1 ? [copyCarried(weapons[0] as Carried)] : each(weapons, copyCarried)
}

function copyUnit(unit: Unit): Unit {
  const { aim } = unit
  return {
    id: unit.id,
    name: unit.name,
    copy: unit.copy,
    side: unit.side,
    group: unit.group,
    presence: unit.presence,
    hidden: unit.hidden,
    notes: unit.notes,
    effects: unit.effects.length === 0 ? [] : each(unit.effects, copyEffect),
    anchors: numbers(unit.anchors),
    state: unit.state,
    lingers: unit.lingers,
    protected: unit.protected,
    origin: unit.origin,
    squad: unit.squad,
    level: unit.level,
    stats: unit.stats,
    perks: unit.perks,
    loves: unit.loves,
    talents: unit.talents,
    damage: unit.damage,
    bp: unit.bp,
    fp: unit.fp,
    weapons: carriedBy(unit),
    items: unit.items.length === 0 ? unit.items : unit.items.slice(),
    aim: {
      weapon: aim.weapon,
      targets: aim.targets,
      volley: aim.volley,
      movesAfter: aim.movesAfter,
    },
    dodgeRoll: unit.dodgeRoll,
    driveRoll: unit.driveRoll,
    defenceEdit: unit.defenceEdit,
    turn: unit.turn,
    movedIn: unit.movedIn,
    attackedIn: unit.attackedIn,
    retreat: unit.retreat && { ...unit.retreat },
    fire: unit.fire && { ...unit.fire },
    pinned: unit.pinned,
    chassis: unit.chassis,
    impliedCrew: unit.impliedCrew,
    crew: unit.chassis === null ? unit.crew : numbers(unit.crew),
    ride: unit.ride,
    seat: unit.seat,
    dealt: unit.dealt,
    kills: unit.kills,
    found: unit.found,
  }
}

function copyGroup(group: Group): Group {
  return {
    id: group.id,
    name: group.name,
    side: group.side,
    members: group.members.slice(),
    origin: group.origin,
    ranges: group.ranges.length === 0 ? [] : group.ranges.slice(),
    start: group.start,
    terrain: group.terrain,
    arrives: group.arrives,
    fails: group.fails,
    flight: group.flight,
    run: group.run && { target: group.run.target, began: group.run.began },
    drop: group.drop && { speed: group.drop.speed, lands: group.drop.lands },
    movedIn: group.movedIn,
    looted: group.looted,
  }
}

function copyTurn({ id, actors, slot, status, band, near }: Turn): Turn {
  return { id, actors: actors.slice(), slot, status, band, near }
}

/** Two values for each field that play changes only now and then. */
// prettier-ignore
const SELDOM_CHANGED: Partial<Unit>[] = [
  { ride: null, seat: 'driver', pinned: 0, crew: [], presence: 'present', group: 0, lingers: false },
  { ride: 0, seat: 'gunner', pinned: 1, crew: [0], presence: 'waiting', group: 1, lingers: true },
]

/**
 * V8 takes a field that has never changed for a constant, and throws most of its compiled code away
 * when one does, as when the first wreck comes in trial 7,000. So they change once before any trial.
 */
function unsettle(unit: Unit): void {
  const { aim } = Object.assign(copyUnit(unit), ...SELDOM_CHANGED) as Unit
  aim.weapon = { ...aim.weapon }
}

/** The copy that a study works from, and copies again for each trial. */
export function firstCopy(fight: Fight): Fight {
  const copy = copyFight(fight)
  const share = sharing()
  for (const unit of copy.units) {
    unit.stats = share(unit.stats)
    unit.perks = share(unit.perks)
    unit.loves = share(unit.loves)
    unit.chassis &&= share(unit.chassis)
    for (const carried of unit.weapons) carried.weapon = share(carried.weapon)
  }
  if (copy.units[0]) unsettle(copy.units[0])
  return copy
}

export function copyFight(fight: Fight): Fight {
  return {
    system: fight.system,
    campaign: fight.campaign,
    name: fight.name,
    generator: fight.generator,
    round: fight.round,
    ended: fight.ended,
    units: each(fight.units, copyUnit),
    groups: each(fight.groups, copyGroup),
    copies: fight.copies,
    turns: each(fight.turns, copyTurn),
    order: numbers(fight.order),
    passed: fight.passed,
    current: fight.current,
    rules: fight.rules,
    pending: seldom(fight.pending),
    setAside: seldom(fight.setAside),
    wrecks: seldom(fight.wrecks),
    pickUps: seldom(fight.pickUps),
    loot: seldom(fight.loot),
    lastRoll: fight.lastRoll,
    tables: fight.tables,
    armory: fight.armory,
    talents: fight.talents,
  }
}
