import { at } from '../lookup'
import { DIFFICULTIES, difficultyRank } from './difficulty'
import type { Legend } from './simulator'
import { byResult, RESULTS, ROUND_CAP, type Result, type Tally } from './tally'

export type Forecast = ReturnType<typeof summarize>
export type MemberForecast = Forecast['party'][number]

const Z_95 = 1.96

/** Wilson's score interval, which unlike the usual one is not empty when every trial agrees. */
export function interval(share: number, trials: number, z = Z_95): [number, number] {
  const weight = (z * z) / trials
  const centre = (share + weight / 2) / (1 + weight)
  const half = (z * Math.sqrt((share * (1 - share) + weight / 4) / trials)) / (1 + weight)
  return [Math.max(0, centre - half), Math.min(1, centre + half)]
}

/** A forecast on screen plays on until its margin of error is this small: one point. */
export const CLOSE_ENOUGH = 0.01

/** Stopping on the width of Wilson's interval keeps its 95% confidence, which a test works out exactly. */
export const isCloseEnough = ({ marginOfError }: Pick<Forecast, 'marginOfError'>) =>
  marginOfError <= CLOSE_ENOUGH

/** The distance from a share to the farther end of its interval. */
export function marginOfError(share: number, trials: number): number {
  const [low, high] = interval(share, trials)
  return Math.max(share - low, high - share)
}

type Estimate = Pick<Forecast, 'partyWins' | 'someoneDown' | 'trials'>

/** The gentlest and the worst rank that an estimate leaves open, at `z` standard errors. */
export function possibleRanks(
  { partyWins, someoneDown, trials }: Estimate,
  z: number,
): [number, number] {
  const wins = interval(partyWins, trials, z)
  const down = interval(someoneDown, trials, z)
  return [difficultyRank(wins[1], down[0]), difficultyRank(wins[0], down[1])]
}

/** Whether more fights could well change the label, as they can even when the party always wins. */
export function isLabelInDoubt(estimate: Estimate): boolean {
  const [gentlest, worst] = possibleRanks(estimate, Z_95)
  return gentlest !== worst
}

export const canStop = (forecast: Forecast) => isCloseEnough(forecast) && !isLabelInDoubt(forecast)

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0)

/** Chances are fractions. */
export function summarize(tally: Tally, { members, measures, policies }: Legend) {
  const { trials } = tally
  const share = (result: Result) => sum(tally.rounds[result]) / trials
  const lengths = tally.rounds.win.map((_, rounds) =>
    sum(RESULTS.map((result) => at(tally.rounds[result], rounds))),
  )
  const partyWins = share('win')
  const stalemates = share('stalemate')
  const someoneDown = tally.someoneDown / trials
  const level = at(DIFFICULTIES, difficultyRank(partyWins, someoneDown))
  const mean = (member: number, column: number) =>
    at(tally.figures, member * (measures.length + 1) + column) / trials

  return {
    trials,
    partyWins,
    /** At 95% confidence, the true chance under these policies is within this of `partyWins`. */
    marginOfError: marginOfError(partyWins, trials),
    partyLoses: share('loss'),
    draws: share('draw'),
    stalemates,
    difficulty: stalemates > 0.5 ? ('stalemate' as const) : level.id,
    someoneDown,
    meanRounds: sum(lengths.map((count, rounds) => count * rounds)) / trials,
    meanAttacks: tally.attacks / trials,
    roundCap: ROUND_CAP,
    /** The chance of each result in exactly so many rounds, from the shortest fight to the longest. */
    rounds: lengths
      .map((_, rounds) => ({
        rounds,
        ...byResult((one) => at(tally.rounds[one], rounds) / trials),
      }))
      .slice(lengths.findIndex(Boolean), lengths.findLastIndex(Boolean) + 1),
    policies,
    measures,
    party: members.map(({ name, size }, member) => ({
      name,
      size,
      /** The chance of being taken out, if only for a moment. For a squad, the share of it. */
      down: mean(member, 0) / size,
      /** Each measure's mean for one fight, by its id. */
      means: Object.fromEntries(measures.map(({ id }, index) => [id, mean(member, index + 1)])),
    })),
  }
}
