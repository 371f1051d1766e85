/** Who could attack whom, and how, for the threat matrix. */
import type { Budget } from '../../../dice/budget'
import { labelOf } from '../../../encounter/combatants'
import { setDistance, withOwnBattlefield } from '../../../fight/battlefield'
import { at } from '../../../lookup'
import type { Contender, Matchups, Threat } from '../../../odds/odds'
import { BAND_NAMES, clampBand } from '../bands'
import { holderOf, IMPROVISED, isLoaded, weaponChoices, weaponOf } from '../fight/arms'
import { planAttack } from '../fight/attack'
import { rangeTo } from '../fight/range'
import type { Fight, Unit, WeaponChoice } from '../fight/schema'
import { actorsOf, canAct, groupOf, isTargetable, isUp, unitAt } from '../fight/units'
import { briefOdds } from './attack-odds'

/** A copy whose ranges can be moved, with every reinforcement on the field. */
function rehearsal(fight: Fight): Fight {
  return {
    ...withOwnBattlefield(fight),
    // Round 0 also stands for “never”, so in it everyone would seem to have moved.
    round: Math.max(1, fight.round),
    units: fight.units.map((unit) =>
      unit.presence === 'waiting' ? { ...unit, presence: 'present' } : unit,
    ),
  }
}

/** What must be the same for two units to share a row. */
function likeness(fight: Fight, unit: Unit): string {
  if (unit.squad !== null) return `squad ${unit.squad}`
  const { name, origin, group, stats, talents, weapons, damage, chassis, seat, ride, crew } = unit
  const company = [ride ?? [], crew].flat().map((id) => unitAt(fight, id).origin || id)
  return JSON.stringify([
    name,
    origin,
    group,
    stats,
    talents,
    weapons,
    damage,
    chassis,
    seat,
    company,
  ])
}

/** A squad attacks as one volley. Others who are alike attack one by one. */
function rowLabel(unit: Unit, count: number): string {
  if (count === 1) return labelOf(unit)
  return unit.squad === null ? `${unit.name} (each of ${count})` : `${unit.name} ×${count}`
}

/** Fists or a ram count only for someone with nothing else that is loaded. */
function usableWeapons(fight: Fight, unit: Unit): WeaponChoice[] {
  const loaded = weaponChoices(fight, unit).filter((choice) =>
    isLoaded(fight, holderOf(fight, unit, choice), choice.slot),
  )
  return loaded.length > 1 ? loaded.filter(({ slot }) => slot !== IMPROVISED) : loaded
}

/** Each weapon at the range that the two start at, or at its own if that is shorter. */
function threatsOf(fight: Fight, attacker: Unit, target: Unit, budget: Budget): Threat[] {
  const shooters = actorsOf(fight, attacker)
  const start = rangeTo(fight, attacker, target)
  const place = (band: number) =>
    setDistance(fight, groupOf(fight, attacker), groupOf(fight, target), clampBand(band))
  const volleys = shooters.length > 1 ? (['one', 'concentrate'] as const) : (['one'] as const)
  try {
    return usableWeapons(fight, attacker).flatMap((weapon) => {
      const { name, range } = weaponOf(fight, attacker, weapon)
      place(Math.min(start, range))
      const where = `${name} at ${BAND_NAMES[rangeTo(fight, attacker, target)]}`
      return volleys.map((volley) => {
        const aim = { weapon, targets: [target.id], volley, movesAfter: false }
        const attack = planAttack(fight, shooters, aim, 'turn')
        const { target: _, ...odds } = at(briefOdds(fight, attack, budget), 0)
        const special = volley === 'concentrate'
        const how = special ? ', concentrated' : shooters.length > 1 ? ', as a volley' : ''
        return { ...odds, label: where + how, special }
      })
    })
  } finally {
    place(start)
  }
}

export function matchupsOf(prepared: Fight): Matchups {
  const fight = rehearsal(prepared)
  const kinds = new Map<string, { unit: Unit; count: number }>()
  for (const unit of fight.units) {
    if (!isUp(unit)) continue
    const key = likeness(fight, unit)
    const kind = kinds.get(key)
    if (kind) kind.count++
    else kinds.set(key, { unit, count: 1 })
  }
  const rows = [...kinds.values()]
  const contenders = rows.map(({ unit, count }): Contender => ({
    name: rowLabel(unit, count),
    side: unit.side,
    attacks: canAct(fight, unit),
    exposed: isTargetable(fight, unit),
  }))
  return {
    contenders,
    threats: (attacker, target, budget) =>
      threatsOf(fight, at(rows, attacker).unit, at(rows, target).unit, budget),
  }
}
