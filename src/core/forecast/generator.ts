/** Builds an encounter from the roster, and tunes it by forecast until it has the difficulty asked for. */
import { newLine } from '../campaign/create'
import type { Campaign, Encounter, Entry, Line } from '../campaign/schema'
import type { Policies, Shape } from '../definition/tactics'
import { SeededDice, seedState } from '../dice/dice'
import { at } from '../lookup'
import { percent } from '../odds/format'
import { Refusal } from '../refusal'
import {
  drawCast,
  keptLines,
  buildLadder,
  findOpenings,
  type Slot,
  type StrengthRange,
} from './casting'
import { DIFFICULTIES, difficultyLabel, difficultyRank, type DifficultyId } from './difficulty'
import type { Forecaster } from './forecaster'
import { encounterSubject } from './job'
import type { Pool } from './pool'
import { possibleRanks, type Forecast } from './summary'

export interface EncounterRequest {
  difficulty: DifficultyId
  shape: Shape
  /** An entry needs one of these, if there are any. */
  tags: readonly string[]
  policies?: Partial<Policies> | undefined
  seed: number
}

export interface Generated {
  /** The new lines, to follow those that are kept. */
  picks: { entry: Entry; count: number }[]
  forecast: Forecast
  /** Why this is only the nearest that was found, if it is. */
  miss?: string
}

export interface SearchTools {
  forecaster: Forecaster
  pool: Pool
  signal?: AbortSignal | undefined
  /** Lets the screen draw. */
  pause(): Promise<void>
}

const MOST_TRIALS = 640
const FEWEST_TO_ACCEPT = 150
/** The search ends after this many attacks and combatants, so that it is quick without a clock. */
const BUDGET = 300_000
/** What it costs to set one forecast up, counted in attacks. */
const SETTING_UP = 800
const MOST_CASTS = 40
/** A fight that stalls this often is no use, whoever wins the rest. */
const STALLS = 0.1

/** Below 0 for too easy, above 0 for too hard, and 0 for safely within the difficulty. */
function leaning(forecast: Forecast, wanted: number): number {
  if (forecast.stalemates > STALLS) return 1
  const [gentlest, worst] = possibleRanks(forecast, 1.5)
  const rank = difficultyRank(forecast.partyWins, forecast.someoneDown)
  return rank !== wanted ? rank - wanted : worst > wanted ? 1 : gentlest < wanted ? -1 : 0
}

function isSettled(forecast: Forecast, wanted: number): boolean {
  const [gentlest, worst] = possibleRanks(forecast, 2)
  if (gentlest > wanted || worst < wanted) return true
  return gentlest === worst && forecast.trials >= FEWEST_TO_ACCEPT
}

/** How far a forecast is from the difficulty, to choose the best of those that miss. */
function distance(forecast: Forecast, wanted: number): number {
  const { partyWins, someoneDown, stalemates } = forecast
  const ranks = difficultyRank(partyWins, someoneDown) - wanted
  const danger = (1 - partyWins + someoneDown / 10) / 2
  return (
    Math.abs(ranks) + Math.sign(ranks) * danger + (stalemates > STALLS ? DIFFICULTIES.length : 0)
  )
}

/** Two slots of one entry are one line. */
function mergeSlots(slots: readonly Slot[], counts: readonly number[]): Generated['picks'] {
  const totals = new Map<Entry, number>()
  slots.forEach(({ entry }, slot) => totals.set(entry, (totals.get(entry) ?? 0) + at(counts, slot)))
  return [...totals].filter(([, count]) => count > 0).map(([entry, count]) => ({ entry, count }))
}

export function generatedLines(picks: Generated['picks'], newId: () => string): Line[] {
  return picks.map(({ entry, count }) => newLine(newId(), { entry: entry.id, count: `${count}` }))
}

const wantedRank = ({ difficulty }: EncounterRequest) =>
  DIFFICULTIES.findIndex(({ id }) => id === difficulty)

function missText(request: EncounterRequest, nearest: Forecast, locked: boolean): string {
  const { difficulty, shape, tags } = request
  const tooEasy = difficultyRank(nearest.partyWins, nearest.someoneDown) < wantedRank(request)
  const remedies = [
    `add ${tooEasy ? 'stronger' : 'weaker'} enemies`,
    ...(locked ? ['unlock a line'] : []),
    ...(tags.length > 0 ? ['drop a tag'] : []),
  ]
  return (
    `This roster does not reach ${difficultyLabel(difficulty).name} as “${shape.name}”. ` +
    `The nearest is ${difficultyLabel(nearest.difficulty).name}, which the party wins ${percent(nearest.partyWins)} of the time. ` +
    `Pick another shape, or ${remedies.join(', or ')}.`
  )
}

class Search {
  spent = 0
  best: Generated | undefined
  private readonly seen = new Map<string, number>()

  constructor(
    private readonly tools: SearchTools,
    private readonly campaign: Campaign,
    private readonly base: Encounter,
    private readonly request: EncounterRequest,
  ) {}

  get isOver(): boolean {
    return this.spent >= BUDGET || this.tools.signal?.aborted === true
  }

  /** Forecasts one line-up, only for as long as it takes to tell which way it leans. */
  async weigh(picks: Generated['picks']): Promise<number> {
    const key = picks
      .map(({ entry, count }) => `${count} ${entry.id}`)
      .sort()
      .join()
    const known = this.seen.get(key)
    if (known !== undefined) return known
    if (picks.length === 0 && !this.base.lines.some(({ side }) => side === 'enemy')) return -1

    const { policies, seed } = this.request
    const { pool, signal } = this.tools
    const wanted = wantedRank(this.request)
    let made = 0
    const lines = [...this.base.lines, ...generatedLines(picks, () => `generated ${made++}`)]
    const roster = [...new Set([...this.campaign.roster, ...picks.map(({ entry }) => entry)])]
    const subject = encounterSubject({ ...this.campaign, roster }, { ...this.base, lines })
    const combatants = picks.reduce((sum, { count }) => sum + count, this.campaign.party.length)
    const cost = ({ trials, meanAttacks }: Forecast) => trials * (meanAttacks + combatants)
    const enough = (soFar: Forecast) => isSettled(soFar, wanted) || cost(soFar) > BUDGET / 3
    const job = { ...subject, policies, seed }
    const forecast = await pool.forecast(job, MOST_TRIALS, { signal, enough })
    if (!forecast) return 1
    this.spent += SETTING_UP + cost(forecast)
    const lean = leaning(forecast, wanted)
    const nearer = !this.best || distance(forecast, wanted) < distance(this.best.forecast, wanted)
    if (lean === 0 || nearer) this.best = { picks, forecast }
    this.seen.set(key, lean)
    return lean
  }

  /** Bisects a cast's ladder. It gives 0 on a find, and otherwise which way the whole cast leans. */
  async climb(slots: readonly Slot[], ladder: readonly number[][]): Promise<number | 'gap'> {
    let low = 0
    let high = ladder.length - 1
    // Small line-ups are the cheapest to forecast, so the first try is low on the ladder.
    for (let rung = high >> 2; low <= high && !this.isOver; rung = (low + high) >> 1) {
      const lean = await this.weigh(mergeSlots(slots, at(ladder, rung)))
      if (lean === 0) return 0
      if (lean < 0) low = rung + 1
      else high = rung - 1
    }
    return high < 0 ? 1 : low >= ladder.length ? -1 : 'gap'
  }
}

/** Moves the range towards the stronger or the weaker entries, and widens it after a near miss. */
function shiftRange({ from, to }: StrengthRange, lean: number | 'gap'): StrengthRange {
  if (lean === 'gap') return { from: Math.max(0, from - 0.2), to: Math.min(1, to + 0.1) }
  return lean < 0
    ? { from: from + (1 - from) * 0.4, to: Math.min(1, to + 0.25) }
    : { from: Math.max(0, from - 0.25), to: to * 0.6 }
}

/** It gives nothing if it is cancelled, and throws a `Refusal` if the roster lacks a role. */
export async function generate(
  tools: SearchTools,
  whole: Campaign,
  encounter: Encounter,
  request: EncounterRequest,
): Promise<Generated | undefined> {
  const kept = keptLines(encounter)
  const openings = await findOpenings(tools.forecaster, whole, kept, request, tools.pause)
  if (openings.every(({ lines }) => lines[1] === 0))
    throw new Refusal(
      `The locked lines fill “${request.shape.name}” already. Unlock one, or pick another shape.`,
    )

  const used = new Set(kept.map(({ entry }) => entry))
  const roster = [...whole.roster, ...whole.garage].filter(({ id }) => used.has(id))
  const base = { ...encounter, lines: kept }
  const search = new Search(tools, { ...whole, roster, garage: [] }, base, request)
  const dice = new SeededDice(seedState(request.seed))
  let strength: StrengthRange = { from: 0, to: 1 }
  for (let cast = 0; cast < MOST_CASTS && !search.isOver; cast++) {
    const slots = drawCast(openings, strength, dice)
    const lean = await search.climb(slots, buildLadder(slots, dice))
    if (lean === 0) break
    strength = shiftRange(strength, lean)
    if (strength.from > strength.to) strength = { from: strength.to, to: strength.from }
  }

  const { best } = search
  if (!best || tools.signal?.aborted) return undefined
  const landed =
    best.forecast.difficulty === request.difficulty && best.forecast.stalemates <= STALLS
  const locked = kept.some((line) => line.locked)
  return landed ? best : { ...best, miss: missText(request, best.forecast, locked) }
}
