/** Who could attack whom, and how, for the threat matrix. */
import type { Budget } from '../../../dice/budget'
import { setDistance, withOwnBattlefield } from '../../../fight/battlefield/battlefield'
import { at } from '../../../lookup'
import { findMatchups } from '../../../odds/matchups'
import type { Matchups, Threat } from '../../../odds/odds'
import { BAND_NAMES, clampBand } from '../bands'
import {
  weaponHolder,
  IMPROVISED,
  isLoaded,
  weaponChoices,
  chosenWeapon,
} from '../fight/attack/arms'
import { planAttack } from '../fight/attack/attack'
import { rangeTo } from '../fight/movement/range'
import type { Fight, Unit, WeaponChoice } from '../fight/schema'
import { actingUnits, unitGroup, isTargetable, unitAt } from '../fight/units'
import { game } from '../game'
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

/** A squad is one row. Others share one only if they ride with the same company. */
function likeness(fight: Fight, unit: Unit) {
  if (unit.squad !== null) return unit.squad
  const { stats, talents, weapons, damage, chassis, seat, ride, crew } = unit
  const company = [ride ?? [], crew].flat().map((id) => unitAt(fight, id).origin || id)
  return [stats, talents, weapons, damage, chassis, seat, company]
}

/** Fists or a ram count only for someone with nothing else that is loaded. */
function usableWeapons(fight: Fight, unit: Unit): WeaponChoice[] {
  const loaded = weaponChoices(fight, unit).filter((choice) =>
    isLoaded(fight, weaponHolder(fight, unit, choice), choice.slot),
  )
  return loaded.length > 1 ? loaded.filter(({ slot }) => slot !== IMPROVISED) : loaded
}

/** Each weapon at the range that the two start at, or at its own if that is shorter. */
function threats(fight: Fight, attacker: Unit, target: Unit, budget: Budget): Threat[] {
  const shooters = actingUnits(fight, attacker)
  const start = rangeTo(fight, attacker, target)
  const place = (band: number) =>
    setDistance(fight, unitGroup(fight, attacker), unitGroup(fight, target), clampBand(band))
  const volleys = shooters.length > 1 ? (['one', 'concentrate'] as const) : (['one'] as const)
  try {
    return usableWeapons(fight, attacker).flatMap((weapon) => {
      const { name, range } = chosenWeapon(fight, attacker, weapon)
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

export function matchups(prepared: Fight): Matchups {
  const fight = rehearsal(prepared)
  return findMatchups(game, fight, {
    threats,
    likeness: (unit) => likeness(fight, unit),
    attacksAsOne: ({ squad }) => squad !== null,
    isExposed: isTargetable,
  })
}
