import type { SystemTactics } from '../../../forecast/forecaster'
import { describePolicies } from '../../../forecast/policies'
import type { Command } from '../fight/commands'
import type { Fight, Unit } from '../fight/schema'
import { rowName } from '../fight/units'
import type { Profile } from '../sheet/schema'
import { brief } from './briefing'
import { Commander } from './player'
import { cast, ROLES, SHAPES } from './shapes'
import { isPerson, squadsInFight } from './targets'

const UNIT_CONSTANTS = ['stats', 'perks', 'loves', 'talents', 'weapon', 'aim', 'chassis']

function ammoLeft({ weapons }: Unit): number {
  return weapons.reduce((rounds, { ammo }) => rounds + (ammo === 'infinite' ? 0 : ammo), 0)
}

export const tactics: SystemTactics<Fight, Command, Profile> = {
  players(start, policies) {
    const briefing = brief(start, policies)
    return (trial) => new Commander(trial, briefing)
  },
  policies: describePolicies({
    focus: 'Everyone shoots where it removes the most danger, and the side works as a team.',
    spread:
      'Everyone picks at random among the targets that they can hurt, and the side works as a team.',
    careless:
      'Random targets and no teamwork: no points, no items, no concentrated fire, no hits taken.',
  }),
  measures: [
    { id: 'damageTaken', name: 'Damage taken', total: ({ taken }) => taken },
    { id: 'damageDealt', name: 'Damage dealt', total: ({ dealt }) => dealt },
    { id: 'ammoSpent', name: 'Ammo spent', total: (unit) => 0 - ammoLeft(unit) },
    { id: 'pointsSpent', name: 'BP and FP spent', total: ({ bp, fp }) => 0 - bp - fp },
  ],
  partyRows: (start) =>
    squadsInFight(start)
      .filter(([first]) => first.side === 'party')
      .map((units) => ({ name: rowName(start, units[0]), units, isPerson: isPerson(units[0]) })),
  cast,
  generator: { shapes: SHAPES, roles: ROLES },
  constantFields: [...UNIT_CONSTANTS, 'flight', 'terrain', 'tables', 'armory'],
}
