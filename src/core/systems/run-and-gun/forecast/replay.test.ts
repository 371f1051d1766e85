import { freeze } from 'immer'
import { describe, expect, it } from 'vitest'
import { SeededDice, seedState } from '../../../dice/dice'
import { perform } from '../../../fight/engine'
import { Log } from '../../../fight/context'
import { trialDiceState, playTrial } from '../../../forecast/trial'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { runOnDraft } from '../../../testing/play'
import { BANDS } from '../bands'
import { engine } from '../engine'
import type { Command } from '../fight/commands'
import { fight as fightSchema, type Fight } from '../fight/schema'
import { sampleFight } from '../sample'
import { runAndGun } from '..'
import { randomFight } from './testing'

const forecaster = await runAndGun.forecaster()

const SEED = 7
const POLICIES = forecaster.policies.map(({ id }) => id)
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed)

/** The start is frozen, so a trial that changed it would throw. */
function studyOf(start: Fight, turn: number) {
  const policy = (index: number) => POLICIES[index % POLICIES.length] as string
  const policies = { party: policy(turn), enemy: policy(Math.floor(turn / POLICIES.length)) }
  return forecaster.study(freeze(start, true), policies)
}

/** Simulates a fight, and then gives each state that its commands pass through at the table. */
function simulateAndReplay(start: Fight, trial: number) {
  const commands: Command[] = []
  const { fight } = playTrial(forecaster, studyOf(start, trial), SEED, trial, { commands })
  const states: Fight[] = [{ ...start, generator: trialDiceState(SEED, trial) }]
  for (const command of commands)
    states.push(runOnDraft(engine, at(states, states.length - 1), command))
  expect({ ...states.at(-1), generator: start.generator }).toEqual(fight)
  return states
}

describe('a simulated fight, replayed at the table with the same dice', () => {
  it.each(seeds(9))('ends in the same state: the sample fight, trial %i', (trial) => {
    const last = simulateAndReplay(sampleFight('test', 1), trial).at(-1)
    expect(fightSchema.parse(last).ended).not.toBeNull()
  })

  it.each(seeds(40))('ends in the same state: random fight %i', (seed) => {
    fightSchema.parse(simulateAndReplay(randomFight(seed), seed).at(-1))
  })

  it('ends in the same state from any moment of a live fight', () => {
    const moments = [sampleFight('test', 1), ...seeds(25).map(randomFight)]
      .flatMap((start, trial) => simulateAndReplay(start, trial).slice(0, 400))
      .filter(({ ended }) => ended === null)
    const byOpenStep = new Map<string, Fight[]>()
    for (const moment of moments) {
      const open = moment.pending.map((step) =>
        step.kind === 'attack' ? `${step.cause} ${step.stage}` : step.kind,
      )
      byOpenStep.set(open.join(), [...(byOpenStep.get(open.join()) ?? []), moment])
    }
    expect([...byOpenStep.keys()]).toEqual(
      expect.arrayContaining([
        '',
        'dodge',
        'turn payload',
        'move,free roll',
        'round,land',
        'wreck',
      ]),
    )
    for (const alike of byOpenStep.values()) {
      for (const moment of [at(alike, 0), at(alike, alike.length >> 1)])
        simulateAndReplay(moment, 3)
    }
  })
})

/** Something that a GM might do at any moment, by the rules or not. */
function meddle({ units, groups }: Fight, dice: SeededDice): Command {
  const one = <T>(list: readonly T[]) => at(list, dice.roll(1, list.length) - 1)
  const present = units.filter(({ presence }) => presence !== 'removed')
  const [unit, other, group] = [one(present).id, one(present).id, one(groups).id]
  return one<Command>([
    { type: 'remove', units: [unit] },
    { type: 'duplicate', units: [unit] },
    { type: 'regroup', units: [unit], group: one([null, group]) },
    { type: 'setState', units: [unit], state: one(['up', 'down', 'dead', 'fled'] as const) },
    { type: 'edit', units: [unit], edit: { protected: true } },
    { type: 'edit', units: [unit], edit: { fireDice: 9, defence: -3 } },
    { type: 'adjust', units: [unit], amount: one([-30, 30]) },
    { type: 'setDistance', group, other: one(groups).id, distance: one(BANDS) },
    { type: 'mount', unit, vehicle: other, seat: one(['driver', 'gunner'] as const), free: true },
    { type: 'attack', unit, targets: [other], movesAfter: true, total: 9 },
    { type: 'retreat', unit, group },
    { type: 'actNow', unit },
    { type: 'leave', unit },
    { type: 'hold' },
    { type: 'bringIn', group },
  ])
}

describe('the policies', () => {
  it('play on from wherever a GM has left a fight', () => {
    for (const seed of seeds(200)) {
      const dice = new SeededDice(seedState(seed))
      const commands: Command[] = []
      let fight: Fight = { ...randomFight(seed), generator: trialDiceState(SEED, 0) }
      playTrial(forecaster, studyOf(fight, seed), SEED, 0, { commands })
      for (const command of commands.slice(0, Math.min(commands.length - 1, dice.roll(1, 30))))
        fight = perform(engine, fight, command).fight
      for (let times = 0; times < 6; times++) {
        if (fight.units.every(({ presence }) => presence === 'removed')) break
        try {
          fight = perform(engine, fight, meddle(fight, dice)).fight
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
      }
      const play = () => playTrial(forecaster, studyOf(fight, seed), SEED, 1)
      expect.soft(play, `random fight ${seed}`).not.toThrow()
    }
  })

  it('break no rule, in any fight', () => {
    // It tells of what the rules did, and not of a fault in the move.
    const lawful = /That is a retreat from/
    for (const seed of seeds(600)) {
      const log = new Log()
      playTrial(forecaster, studyOf(randomFight(seed), seed), SEED, 0, { log })
      const warnings = log.lines.filter(
        ({ kind, text }) => kind === 'warning' && !lawful.test(text),
      )
      expect.soft(warnings.map(({ text }) => text).slice(0, 1), `random fight ${seed}`).toEqual([])
    }
  })

  it('play a trial the same whatever was played before it', () => {
    for (const seed of seeds(30)) {
      const used = studyOf(randomFight(seed), seed)
      for (const trial of seeds(10)) playTrial(forecaster, used, SEED, trial)
      expect(playTrial(forecaster, used, SEED, 10)).toEqual(
        playTrial(forecaster, studyOf(randomFight(seed), seed), SEED, 10),
      )
    }
  })
})
