import { describe, expect, it } from 'vitest'
import { drawAll, playAtRandom } from '../../testing/play'
import { RandomPlayer } from '../../testing/random-player'
import { runAndGun } from '.'
import { EFFECT } from './fight/effects'
import { fight as fightSchema } from './fight/schema'
import { canAct } from './fight/units'
import { LINES, motorPool } from './motor-pool'

const tracker = await runAndGun.tracker()

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 8) }, (_, seed) => seed + 1)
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
