/** What Run & Gun's players work out once, for every trial of a fight. */
import type { Policies } from '../../../definition/tactics'
import type { Side } from '../../../fight/schema'
import type { Fight, Unit } from '../fight/schema'
import { findPilot, unitIds } from '../fight/units'
import { Expectations } from './expectations'
import { Loadouts } from './loadouts'
import { rankTargets } from './targets'

export function hasHelp({ fp, items }: Unit): boolean {
  return fp > 0 || items.some(({ use }) => use === 'healing')
}

export function brief(start: Fight, policies: Policies) {
  const loadouts = new Loadouts()
  const idsWhere = (wanted: (unit: Unit) => boolean) => unitIds(start.units.filter(wanted))

  function briefSide(side: Side) {
    const teamwork = policies[side] !== 'careless'
    return {
      /** It picks the target where it does most good. Otherwise it picks any that it can hurt. */
      focuses: policies[side] === 'focus',
      /** It spends points and items, takes hits for allies, and concentrates fire against armor. */
      teamwork,
      /** Those who have an FP or a healing item to give. */
      helpers: idsWhere((unit) => unit.side === side && teamwork && hasHelp(unit)),
    }
  }

  return {
    party: briefSide('party'),
    enemy: briefSide('enemy'),
    loadouts,
    expectations: new Expectations(),
    targets: rankTargets(start, loadouts),
    /** Armed vehicles that have no driver. */
    idle: idsWhere((unit) => !unit.protected && unit.weapons.length > 0 && !findPilot(start, unit)),
    /** Those who are hurt already. */
    wounded: idsWhere((unit) => unit.damage > 0),
  }
}

export type Briefing = ReturnType<typeof brief>
export type SidePolicy = Briefing[Side]
