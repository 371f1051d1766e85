import type { Policies } from '../../../definition/tactics'
import type { Side } from '../../../fight/schema'
import type { SystemTactics } from '../../../forecast/forecaster'
import type { Command } from '../fight/commands'
import type { Fight, Unit } from '../fight/schema'
import { findPilot } from '../fight/units'
import type { Profile } from '../sheet/schema'
import { Expectations } from './expectations'
import { Loadouts } from './loadouts'
import { MEASURES, partyRows } from './measures'
import { Commander, hasHelp, type Briefing } from './player'
import { POLICIES } from './policies'
import { cast, ROLES, SHAPES } from './shapes'
import { rankTargets } from './targets'

function brief(start: Fight, policies: Policies): Briefing {
  const loadouts = new Loadouts(start)
  const idsWhere = (wanted: (unit: Unit) => boolean) =>
    start.units.filter(wanted).map(({ id }) => id)
  const policyFor = (side: Side) => POLICIES.find(({ id }) => id === policies[side]) ?? POLICIES[0]
  const helpersFor = (side: Side) =>
    idsWhere((unit) => unit.side === side && policyFor(side).teamwork && hasHelp(unit))
  return {
    loadouts,
    expectations: new Expectations(),
    targets: rankTargets(start, loadouts),
    policies: { party: policyFor('party'), enemy: policyFor('enemy') },
    friends: { party: helpersFor('party'), enemy: helpersFor('enemy') },
    idle: idsWhere((unit) => !unit.protected && unit.weapons.length > 0 && !findPilot(start, unit)),
    wounded: idsWhere((unit) => unit.damage > 0),
  }
}

export const tactics: SystemTactics<Fight, Command, Profile> = {
  players(start, policies) {
    const briefing = brief(start, policies)
    return (trial) => new Commander(trial, briefing)
  },
  policies: POLICIES,
  measures: MEASURES,
  partyRows,
  cast,
  generator: { shapes: SHAPES, roles: ROLES },
  constantFields: ['stats', 'perks', 'loves', 'talents', 'weapon', 'chassis', 'tables', 'armory'],
}
