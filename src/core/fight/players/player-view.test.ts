import { describe, expect, it } from 'vitest'
import { runAndGun } from '../../systems/run-and-gun'
import { createFight } from '../../systems/run-and-gun/fight/create'
import { enemy, party } from '../../systems/run-and-gun/testing'
import { playAtRandom } from '../../testing/play'
import { RandomPlayer } from '../../testing/random-player'
import { TESTED_SYSTEMS } from '../../testing/systems'
import { perform } from '../engine'
import { aroundLastAttack, playerAttack, playerView } from './player-view'

const tracker = await runAndGun.tracker()

const GUN = 'Long Arm, Long 6/*/6'

function start(...forces) {
  const table = {
    fight: createFight({ name: 'Test', campaign: 'test', seed: 1, forces }),
    past: [],
    do(...commands) {
      for (const command of commands) {
        const { fight, step } = perform(tracker.engine, table.fight, command)
        table.fight = fight
        table.past.push(step)
      }
      return table
    },
    shoot: (unit, target, total, payload) =>
      table.do(
        { type: 'attack', unit, targets: [target], total },
        { type: 'payload', total: payload },
        { type: 'apply' },
      ),
    disclose: (more) =>
      table.do({
        type: 'disclose',
        disclosure: { enemies: 'word', units: {}, revealOnActing: true, ...more },
      }),
    row: (name) => playerView(tracker, table.fight).rows.find((row) => row.name === name),
    attack: () =>
      playerAttack(tracker, ...aroundLastAttack(table.fight, table.past).states(), table.fight),
  }
  return table.do({ type: 'nextRound' })
}

describe('an enemy’s health', () => {
  const shotAt = () =>
    start(party(`Ana, Rank 9, HP 60, ${GUN}`), enemy('Brute, HP 50')).shoot(0, 1, 6, 27)

  it('is a word unless the GM says otherwise, with a bar that tells no more', () => {
    expect(shotAt().row('Brute').health).toEqual({ text: 'Badly hurt', share: 0.4 })
    expect(shotAt().attack()).toEqual({
      attacker: 'Ana',
      results: [{ name: 'Brute', text: 'hit' }],
    })
  })

  it('can be left out, or given in numbers for one enemy', () => {
    expect(shotAt().disclose({ enemies: 'name' }).row('Brute').health).toBeUndefined()
    const exact = shotAt().disclose({ enemies: 'name', units: { 1: 'numbers' } })
    expect(exact.row('Brute').health.text).toBe('23 / 50')
    expect(exact.attack().results).toEqual([{ name: 'Brute', text: '−27' }])
  })
})

describe('a hidden unit', () => {
  const ambush = () =>
    start(party('Ana, HP 60'), enemy(`Sniper, Rank 20, HP 20, ${GUN}`, { hidden: true }))

  it('stays hidden while it passes, and is revealed when it attacks', () => {
    expect(ambush().do({ type: 'endTurn' }).row('Sniper')).toBeUndefined()
    expect(ambush().shoot(1, 0, 3, 10).row('Sniper')).toBeDefined()
  })

  it('shoots unseen where the GM has turned that off', () => {
    const table = ambush().disclose({ revealOnActing: false }).shoot(1, 0, 3, 10)
    expect(table.attack()).toEqual({
      attacker: 'Someone unseen',
      results: [{ name: 'Ana', text: '−10' }],
    })
  })

  it('takes its crew out of sight with it', () => {
    const table = start(
      party('Ana'),
      enemy('Truck, Vehicle', { crew: [{ seat: 'driver', sheet: enemy('Driver').sheet }] }),
    )
    table.do({ type: 'edit', units: [1], edit: { hidden: true } })
    expect(playerView(tracker, table.fight).rows.map(({ name }) => name)).toEqual(['Ana'])
  })
})

describe.each(TESTED_SYSTEMS)('secrets in $name', async (system) => {
  const own = await system.tracker()

  it.each([1, 2, 3])('never reach the players, whatever is played (seed %i)', (seed) => {
    const fight = structuredClone(own.sample('SECRET', seed, {}))
    fight.name = 'SECRET'
    fight.disclosure = { enemies: 'numbers', units: {}, revealOnActing: false }
    fight.marks = fight.units.map(({ id }) => ({
      unit: id,
      kind: 'condition',
      label: 'SECRET',
      value: 1,
      public: false,
      ends: { at: 'never', unit: id, round: 0 },
    }))
    const enemies = fight.groups.filter(({ side }) => side === 'enemy')
    for (const unit of fight.units) unit.notes = 'SECRET'
    for (const group of enemies.filter((_, index) => index % 2 === seed % 2)) {
      group.name = 'SECRET'
      for (const id of group.members)
        Object.assign(fight.units[id], { name: 'SECRET', hidden: true })
    }

    const past = []
    let shown = ''
    for (const played of playAtRandom(own, fight, new RandomPlayer(own, seed, 0), 150)) {
      if (played.fight.units.some(({ name, hidden }) => name === 'SECRET' && !hidden)) break
      past.push(played.step)
      const states = aroundLastAttack(played.fight, past)?.states()
      shown += JSON.stringify([
        playerView(own, played.fight),
        states && playerAttack(own, ...states, played.fight),
      ])
    }
    expect(shown).toContain(fight.units.find(({ side }) => side === 'party').name)
    expect(shown).not.toContain('SECRET')
  })
})
