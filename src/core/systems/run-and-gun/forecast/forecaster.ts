import type { Side } from '../../../encounter/schema'
import { hasFighters } from '../../../fight/victory'
import { fightCopier } from '../../../forecast/copy'
import type { Forecaster, Policies, Study } from '../../../forecast/forecaster'
import { engine } from '../engine'
import type { Command } from '../fight/commands'
import type { Fight, Unit } from '../fight/schema'
import { pilotOf } from '../fight/units'
import { game } from '../game'
import { sampleFight } from '../sample'
import type { Profile } from '../sheet/schema'
import { Kits } from './kit'
import { marksOf } from './marks'
import { MEASURES, partyRows } from './measures'
import { Commander, hasHelp, type Briefing } from './player'
import { POLICIES } from './policies'
import { Prospects } from './prospects'
import { castingOf, ROLES, SHAPES } from './shapes'

/** The fields that no rule changes in place, which all trials can share. */
const SHARED = ['stats', 'perks', 'loves', 'talents', 'weapon', 'chassis', 'tables', 'armory']

function brief(start: Fight, policies: Policies): Briefing {
  const kits = new Kits(start)
  const idsOf = (wanted: (unit: Unit) => boolean) => start.units.filter(wanted).map(({ id }) => id)
  const tacticsOf = (side: Side) => POLICIES.find(({ id }) => id === policies[side]) ?? POLICIES[0]
  const friendsOf = (side: Side) =>
    idsOf((unit) => unit.side === side && tacticsOf(side).teamwork && hasHelp(unit))
  return {
    kits,
    prospects: new Prospects(start),
    marks: marksOf(start, kits),
    tactics: { party: tacticsOf('party'), enemy: tacticsOf('enemy') },
    friends: { party: friendsOf('party'), enemy: friendsOf('enemy') },
    idle: idsOf((unit) => !unit.protected && unit.weapons.length > 0 && !pilotOf(start, unit)),
    party: partyRows(start),
    wounded: idsOf((unit) => unit.damage > 0),
  }
}

function study(given: Fight, policies: Policies): Study<Fight, Command> {
  const copy = fightCopier(given, SHARED)
  const start = copy()
  const briefing = brief(start, policies)
  return {
    members: briefing.party.map(({ name, size }) => ({ name, size })),
    copy,
    player: (fight, choices) => new Commander(fight, briefing, choices),
  }
}

export const forecaster: Forecaster<Fight, Command, Profile> = {
  run: engine.run,
  policies: POLICIES,
  measures: MEASURES,
  hasFighters: (fight, side) => hasFighters(game, fight, side),
  study,
  sample: async () => sampleFight('sample', 0),
  shapes: SHAPES,
  roles: ROLES,
  castingOf,
}
