import type { RuleSystem } from '../definition/system'
import type { Fight } from '../fight/schema'
import { Log } from '../fight/context'
import { Refusal } from '../refusal'
import { loadForecaster, type Forecaster, type Study } from './forecaster'
import { loadStarts, type Job, type Source } from './job'
import { addTrial, emptyTally, partyResult, ROUND_CAP, type Result, type Tally } from './tally'
import { playTrial } from './trial'

/** What the figures of a job's tallies stand for. */
export type Legend = Awaited<ReturnType<Simulator['load']>>

/** One simulated fight, as the table's log would tell it. */
export type Story = ReturnType<Simulator['tell']>

function checkSides(forecaster: Forecaster, fight: Fight): void {
  if (fight.ended !== null) throw new Refusal('This fight has ended.')
  const party = forecaster.hasFighters(fight, 'party')
  const enemy = forecaster.hasFighters(fight, 'enemy')
  if (!party && !enemy) throw new Refusal('A forecast needs a party and some enemies.')
  if (!party) throw new Refusal('No one in the party can fight, so there is nothing to forecast.')
  if (!enemy) throw new Refusal('There is no enemy to fight, so there is nothing to forecast.')
}

function findPolicy({ policies }: Forecaster, id: string | undefined): string {
  if (id === undefined) return policies[0].id
  if (policies.some((policy) => policy.id === id)) return id
  const known = policies.map((policy) => policy.id).join(', ')
  throw new Refusal(`There is no policy “${id}”. Choose one of: ${known}.`)
}

/** It is given the job's fight or campaign too, so that it can build a system that is defined there. */
export type FindSystem = (
  id: string,
  source: Source,
) => Pick<RuleSystem, 'name' | 'forecaster' | 'catalog'>

/** A study is kept for each way that an encounter's counts can fall, up to this many combatants in all. */
const COMBATANTS_KEPT = 20_000

/** Plays trials of one job at a time. Each thread has one. */
export class Simulator {
  private loaded?: { forecaster: Forecaster; seed: number; studyFor(trial: number): Study }

  constructor(private readonly findSystem: FindSystem) {}

  async load(job: Job) {
    const source = JSON.parse(job.source) as Source
    const system = this.findSystem(job.system, source)
    const forecaster = await loadForecaster(system)
    const starts = await loadStarts(system, source, job.seed)
    const typical = starts.typical()
    checkSides(forecaster, typical)
    const policies = {
      party: findPolicy(forecaster, job.policies?.party),
      enemy: findPolicy(forecaster, job.policies?.enemy),
    }
    const first = forecaster.study(typical, policies)
    const studies = new Map<string, Study>()
    const studyFor = (trial: number) => {
      const start = starts.forTrial?.(trial)
      if (!start) return first
      const study = studies.get(start.key) ?? forecaster.study(start.fight(), policies)
      if (studies.size * typical.units.length < COMBATANTS_KEPT) studies.set(start.key, study)
      return study
    }
    this.loaded = { forecaster, studyFor, seed: job.seed }
    const { measures } = forecaster
    return { members: first.members, measures, policies, combatants: typical.units.length }
  }

  private trial(trial: number, log?: Log) {
    if (!this.loaded) throw new Error('No job is loaded')
    const { forecaster, studyFor, seed } = this.loaded
    return playTrial(forecaster, studyFor(trial), seed, trial, log && { log })
  }

  play(from: number, count: number): Tally {
    const tally = emptyTally()
    for (let trial = from; trial < from + count; trial++) {
      const { fight, rounds, outcome } = this.trial(trial)
      addTrial(tally, partyResult(fight), rounds, outcome)
    }
    return tally
  }

  /** The first of these trials that ends in the wanted way. */
  find(from: number, count: number, wanted: Result): number | undefined {
    for (let trial = from; trial < from + count; trial++) {
      if (partyResult(this.trial(trial).fight) === wanted) return trial
    }
    return undefined
  }

  tell(trial: number) {
    const log = new Log()
    const { fight, rounds } = this.trial(trial, log)
    const result = partyResult(fight)
    if (result === 'stalemate') log.heading(`Stalemate: no winner after ${ROUND_CAP} rounds`)
    return { trial, result, rounds, lines: log.lines }
  }
}
