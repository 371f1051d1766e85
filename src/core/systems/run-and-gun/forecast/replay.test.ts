import { freeze } from 'immer'
import { describe, expect, it } from 'vitest'
import { perform } from '../../../encounter/engine'
import { Log } from '../../../encounter/table'
import { diceStateOf, playTrial } from '../../../forecast/trial'
import { at } from '../../../lookup'
import { engine } from '../engine'
import type { Command } from '../fight/commands'
import { fight as fightSchema, type Fight } from '../fight/schema'
import { sampleFight } from '../sample'
import { forecaster } from './forecaster'
import { randomFight } from './testing'

const SEED = 7
const POLICIES = forecaster.policies.map(({ id }) => id)
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed)

/** The start is frozen, so a copy that shares anything which the rules change throws. */
function studyOf(start: Fight, turn: number) {
  const policy = (index: number) => POLICIES[index % POLICIES.length] as string
  const policies = { party: policy(turn), enemy: policy(Math.floor(turn / POLICIES.length)) }
  return forecaster.study(freeze(start, true), policies)
}

/** Simulates a fight, and then gives each state that its commands pass through at the table. */
function simulateAndReplay(start: Fight, trial: number) {
  const commands: Command[] = []
  const { fight } = playTrial(forecaster, studyOf(start, trial), SEED, trial, { commands })
  const states: Fight[] = [{ ...start, generator: diceStateOf(SEED, trial) }]
  for (const command of commands)
    states.push(perform(engine, at(states, states.length - 1), command).fight)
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

describe('the policies', () => {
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
