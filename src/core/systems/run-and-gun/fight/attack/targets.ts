import { unitLabel } from '../../../../fight/combatants'
import type { Id } from '../../../../fight/schema'
import { isSection } from '../../../../fight/vehicles/sections'
import { BAND_NAMES, LONG, type Band } from '../../bands'
import type { Weapon } from '../../sheet/schema'
import { targetLimit } from '../../sheet/weapons'
import { isBetweenStrikes, runRound } from '../movement/flight'
import { rangeBetween, rangeTo } from '../movement/range'
import type { Aim, Fight, Unit, WeaponChoice } from '../schema'
import {
  unitGroup,
  isEnclosed,
  isTargetable,
  isUp,
  rowName,
  squadMembers,
  unitAt,
  unitsAt,
} from '../units'
import { weaponHolder, isLoaded, weaponAt, weaponFor, chosenWeapon } from './arms'

/** Where a unit's aim is kept. A squad has one for all. */
export function aimer(fight: Fight, unit: Unit): Unit {
  return unit.squad === null ? unit : unitAt(fight, unit.squad)
}

/** As many of a target's squad as the weapon can hit at once, the target first. */
export function fillTargets(fight: Fight, attacker: Unit, weapon: Weapon, target: Unit): Id[] {
  const limit = targetLimit(weapon, attacker.perks.rapidTargets)
  const targets = [target.id]
  if (limit === 1 || target.squad === null) return targets
  for (const id of unitGroup(fight, target).members) {
    const mook = unitAt(fight, id)
    if (mook.squad === target.squad && id !== target.id && isUp(mook) && targets.push(id) === limit)
      break
  }
  return targets
}

/** Everyone in sight on the other side, out to a range. `most` cuts the search short. */
export function targetsWithin(fight: Fight, unit: Unit, reach: Band, most = Infinity): Unit[] {
  const own = unitGroup(fight, unit)
  const found: Unit[] = []
  for (let band = 0; band <= reach; band++) {
    for (const group of fight.groups) {
      if (group.side === own.side || rangeBetween(fight, own, group) !== band) continue
      for (const id of group.members) {
        const target = unitAt(fight, id)
        if (isTargetable(fight, target) && !target.hidden && found.push(target) >= most)
          return found
      }
    }
  }
  return found
}

/** The last targets while they are up, or else the next of their squad, or else the nearest enemy. */
function standingTargets(fight: Fight, unit: Unit, last: readonly Id[]): Unit[] {
  const targets = unitsAt(fight, last)
  const standing = targets.filter((target) => isTargetable(fight, target))
  if (standing.length > 0) return standing
  const next =
    targets[0] && squadMembers(fight, targets[0]).find((mook) => isTargetable(fight, mook))
  return next ? [next] : targetsWithin(fight, unit, LONG, 1)
}

/** The targets that a unit would keep, as many as its weapon can hit. */
function keptTargets(fight: Fight, unit: Unit, weapon: Weapon, kept: readonly Unit[]): Id[] {
  const [first] = kept
  if (first && first.squad !== null && kept.every(({ squad }) => squad === first.squad))
    return fillTargets(fight, unit, weapon, first)
  return kept.slice(0, targetLimit(weapon, unit.perks.rapidTargets)).map(({ id }) => id)
}

function weaponAgainst(fight: Fight, unit: Unit, target: Id | undefined): WeaponChoice | undefined {
  if (target === undefined) return undefined
  return weaponFor(fight, unit, rangeTo(fight, unit, unitAt(fight, target)))
}

/** The attack that a unit would make now: what is asked for, and the rest as it was last time. */
export function resolveAim(fight: Fight, unit: Unit, asked: Partial<Aim> = {}): Aim {
  const last = aimer(fight, unit).aim
  const kept = asked.targets ? [] : standingTargets(fight, unit, last.targets)
  const first = asked.targets?.[0] ?? kept[0]?.id
  const weapon = asked.weapon ?? weaponAgainst(fight, unit, first) ?? last.weapon
  return {
    weapon: { mounted: weapon.mounted, slot: weapon.slot },
    targets: asked.targets
      ? asked.targets.filter((id, index, all) => all.indexOf(id) === index)
      : keptTargets(fight, unit, chosenWeapon(fight, unit, weapon), kept),
    volley: asked.volley ?? last.volley,
    movesAfter: asked.movesAfter ?? last.movesAfter,
  }
}

/** What the rules hold against an attack. It can be made all the same. */
export function attackWarnings(
  fight: Fight,
  unit: Unit,
  choice: WeaponChoice,
  targets: readonly Unit[],
): string[] {
  const holder = weaponHolder(fight, unit, choice)
  const weapon = weaponAt(holder, choice.slot)
  const group = unitGroup(fight, unit)
  const reach = `${weapon.name} reaches ${BAND_NAMES[weapon.range]}`
  const warnings = new Set<string>()
  if (!isLoaded(fight, holder, choice.slot)) warnings.add(`${weapon.name} is empty.`)
  for (const target of targets) {
    const range = rangeTo(fight, unit, target)
    const name = rowName(fight, target)
    if (target.side === unit.side) warnings.add(`${name} is an ally.`)
    else if (range > weapon.range)
      warnings.add(`${name} is at ${BAND_NAMES[range]} range, and ${reach}.`)
    if (!isUp(target)) warnings.add(`${unitLabel(target)} is already out of the fight.`)
    if (isEnclosed(fight, target)) warnings.add(`${name} is inside a vehicle.`)
    if (isBetweenStrikes(fight, group, unitGroup(fight, target))) {
      warnings.add(`Round ${runRound(fight, group)} of the run is not a strike round.`)
    }
  }
  const limit = targetLimit(weapon, unit.perks.rapidTargets)
  const groups = new Set(
    targets.map((target) => (isSection(fight, target) ? `section ${target.id}` : target.group)),
  )
  const groupLimit = weapon.qualities.includes('large-blast') ? 2 : 1
  if (targets.length > limit) warnings.add(`${weapon.name} hits at most ${limit} at once.`)
  else if (groups.size > groupLimit) {
    const most = groupLimit === 1 ? 'one group' : 'two groups'
    warnings.add(`${weapon.name} hits ${most} at most, and each section of a boss is a group.`)
  }
  return [...warnings]
}
