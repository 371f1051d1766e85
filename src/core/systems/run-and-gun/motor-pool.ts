/** A fight for tests that has a little of everything. */
import { SeededDice, seedState } from '../../dice/dice'
import { createFight } from './fight/create'
import type { Seat } from './fight/schema'
import { sampleSetup } from './sample'
import { enemy, party, randomRules } from './testing'

const GUN = 'Long Arm, Medium 6/*/6'
/** Stat lines for a GM to add in the middle of it. */
export const LINES = [
  `3 Raider, ${GUN}`,
  `Kite, Vehicle, HP 20, Hover Length 2, Strike round 1 Every Other, ${GUN}`,
  'Pod, Drop Speed 0, HP 10, Dodge d6',
  'Hulk, Fails with any 1, HP 10, Section Left, Section Right',
  '+3 armor',
]

const crew = (seat: Seat, line: string) => ({ seat, sheet: party(line).sheet })

/** Everything that can ride, fly, drop, burn or fall apart, at ranks that tie. */
export function motorPool(seed: number) {
  const rules = randomRules(new SeededDice(seedState(seed)))
  const { tables, armory } = sampleSetup()
  const forces = [
    party(
      `Ace, Rookie, Rank 15, HP 90, Dodge 2+d6, Tactical Mover 2, Fearless Charger 2, Immortal, Gatherer 2, Bodyguard, Heavy, Long 8R/*/6FD`,
    ),
    party(`Bike, Tiny, Open, Quick Escape, HP 15`, {
      crew: [crew('driver', `Rider, Soldier, Rank 15, Dodge 1+d8, ${GUN}`)],
    }),
    party(`Truck, Deathtrap, Ultra Mobile, HP 25, Heavy, Long 8/*/8L`, {
      crew: [
        crew('driver', 'Driver, Soldier, Rank 15, Drive 2+d4, Vehicle Maintainer'),
        crew('gunner', 'Gunner, Soldier, Rank 3'),
      ],
    }),
    party(`Wasp, Stable, HP 30, Strafe Length 2, Strike round 1 and 2, ${GUN}`, {
      crew: [crew('driver', 'Pilot, Soldier, Rank 15'), crew('gunner', 'Spotter, Soldier')],
    }),
    party('Envoy, HP 30', { protected: true }),
    enemy(`Mook, Rank 15, Dodge d4, ${GUN}`, { count: 6 }),
    enemy(`Jumper, Drop Speed 1, ${GUN}`, { count: 3, arrives: 2 }),
    enemy('Demon, Rank 15, HP 70, Bd d10, Strafe Length 3, Strike round 2, Melee, Intimate 8M/*/8'),
    enemy(`Drone, Vehicle, Rank 15, HP 40, Hover Length 1, Strike round 1 Every, ${GUN}`, {
      count: 2,
    }),
    enemy('Turret, Mobility None, HP 60, Heavy, Long 8/*/8TF', { range: 3 }),
    enemy(
      `Crab, Fails with any 2, Rank 15, HP 70, ${GUN}, Section Shell, Section Claw, Medium, Section Eye, Mobility None`,
    ),
  ]
  return createFight({ name: 'Motor pool', campaign: 'test', seed, forces, rules, tables, armory })
}
