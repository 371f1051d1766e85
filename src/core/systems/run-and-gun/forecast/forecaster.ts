import type { Policies } from '../../../definition/tactics'
import type { Side } from '../../../encounter/schema'
import { createForecaster } from '../../../forecast/forecaster'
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
import { cast, ROLES, SHAPES } from './shapes'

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
    wounded: idsOf((unit) => unit.damage > 0),
  }
}

export const forecaster = createForecaster<Fight, Command, Profile>(game, {
  run: engine.run,
  sample: sampleFight,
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
})
