import { describe, expect, it } from 'vitest'
import { SeededDice, seedState } from '../../dice/dice'
import { drawAll, playAtRandom } from '../../testing/play'
import { RandomPlayer } from '../../testing/random-player'
import { createFight } from './fight/create'
import { EFFECT } from './fight/effects'
import { fight as fightSchema } from './fight/schema'
import { canAct } from './fight/units'
import { HOUSE_RULES } from './rulings'
import { sampleSetup } from './sample'
import { enemy, party } from './testing'
import { tracker } from './view/tracker'

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 8) }, (_, seed) => seed + 1)
const GUN = 'Long Arm, Medium 6/*/6'
const LINES = [
  `3 Raider, ${GUN}`,
  `Kite, Vehicle, HP 20, Hover Length 2, Strike round 1 Every Other, ${GUN}`,
  'Pod, Drop Speed 0, HP 10, Dodge d6',
  'Hulk, Fails with any 1, HP 10, Section Left, Section Right',
  '+3 armor',
]

const crew = (seat, line) => ({ seat, profile: party(line).profile })

/** Everything that can ride, fly, drop, burn or fall apart, at ranks that tie. */
function motorPool(seed) {
  const dice = new SeededDice(seedState(seed))
  const rules = Object.fromEntries(
    Object.entries(HOUSE_RULES).map(([id, { readings }]) => [
      id,
      readings[dice.roll(1, readings.length) - 1].id,
    ]),
  )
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

const fights = (seed) => [tracker.sample('test', seed, {}), motorPool(seed)]
const changingRound = (fight) => fight.pending.some(({ kind }) => kind === 'round')

/** Next round. But each escape from a Deathtrap costs one more attack than is given up already. */
function latestEnd(before, fight, unit, { kind }) {
  const earlier = before.units[unit]?.effects.find((effect) => effect.kind === kind)
  return Math.max(fight.round, (kind === EFFECT.noAttack && earlier?.ends.round) || 0) + 1
}

function checkLinks(fight) {
  for (const unit of fight.units) {
    const groups = fight.groups
      .filter(({ members }) => members.includes(unit.id))
      .map(({ id }) => id)
    expect(groups).toEqual(unit.presence === 'removed' ? [] : [unit.group])
    for (const member of unit.crew)
      expect([fight.units[member].ride, fight.units[member].group]).toEqual([unit.id, unit.group])
    if (unit.ride !== null) expect(fight.units[unit.ride].crew).toContain(unit.id)
  }
}

describe.each(SEEDS)('random play with vehicles, bosses and flyers (seed %i)', (seed) => {
  it('gives everyone who can act one turn a round, and one attack', () => {
    for (const start of fights(seed)) {
      const attacks = new Set()
      for (const { command, before, fight } of playAtRandom(
        tracker,
        start,
        new RandomPlayer(tracker, seed, 0),
        400,
      )) {
        if (changingRound(fight) || fight.round === 0) continue
        const placed = fight.turns.flatMap(({ actors }) => actors)
        expect(placed).toEqual([...new Set(placed)])
        expect(
          fight.units.filter((unit) => canAct(fight, unit) && !placed.includes(unit.id)),
        ).toEqual([])
        expect(fight.order.toSorted((a, b) => a - b)).toEqual(fight.turns.map(({ id }) => id))
        if (fight.pending.length === 0 && fight.current === null)
          expect(fight.turns.filter(({ status }) => status !== 'done')).toEqual([])

        if (before.round !== fight.round || changingRound(before)) continue
        expect(fight.order.filter((id) => id < before.turns.length)).toEqual(before.order)
        for (const turn of before.turns)
          if (turn.status === 'done') expect(fight.turns[turn.id].status).toBe('done')
        if (command.type !== 'attack') continue
        for (const { attacker } of fight.pending.at(-1).shots) {
          expect(attacks).not.toContain(`${attacker} in ${fight.round}`)
          attacks.add(`${attacker} in ${fight.round}`)
        }
      }
      expect(attacks.size).toBeGreaterThan(0)
    }
  })

  it('stays sound whatever the GM changes, and lets nothing outlast its round', () => {
    for (const start of fights(seed)) {
      for (const { before, fight } of playAtRandom(
        tracker,
        start,
        new RandomPlayer(tracker, seed, 30, LINES),
        300,
      )) {
        fightSchema.parse(fight)
        drawAll(tracker, fight)
        checkLinks(fight)
        const ends = [
          ...fight.units.flatMap(({ id, effects }) =>
            effects.map((effect) => [effect.ends.round, latestEnd(before, fight, id, effect)]),
          ),
          ...fight.setAside.map(({ due }) => [due, fight.round + 1]),
        ]
        expect(ends.filter(([round, latest]) => round < fight.round || round > latest)).toEqual([])
        if (fight.pending.length > 0) continue
        const lingering = fight.units.filter(
          ({ lingers, presence }) => lingers && presence === 'present',
        )
        if (fight.current === null) expect([...lingering, ...fight.wrecks]).toEqual([])
      }
    }
  })
})
