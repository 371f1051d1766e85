import type { Fight } from '../fight/schema'
import type { Outcome } from './casualties'

/** A fight that has run this many rounds without a winner is a stalemate. */
export const ROUND_CAP = 30

export const RESULTS = ['win', 'loss', 'draw', 'stalemate'] as const
/** How a fight went for the party. In a draw, both sides fell together. */
export type Result = (typeof RESULTS)[number]

const RESULT_BY_WINNER = { party: 'win', enemy: 'loss', neither: 'draw' } as const

export function partyResult({ ended }: Fight): Result {
  return ended === null ? 'stalemate' : RESULT_BY_WINNER[ended]
}

/** Sums over trials. They are whole numbers, so the order of adding them cannot change them. */
export type Tally = ReturnType<typeof emptyTally>

export function byResult<T>(make: (result: Result) => T): Record<Result, T> {
  return { win: make('win'), loss: make('loss'), draw: make('draw'), stalemate: make('stalemate') }
}

export function emptyTally() {
  // For each result, how many fights took each number of rounds.
  const rounds = byResult(() => Array.from({ length: ROUND_CAP + 1 }, () => 0))
  return { trials: 0, rounds, someoneDown: 0, attacks: 0, figures: [] as number[] }
}

function addEach(sums: number[], more: readonly number[]): void {
  more.forEach((value, index) => (sums[index] = (sums[index] ?? 0) + value))
}

export function addTrial(tally: Tally, result: Result, rounds: number, outcome: Outcome): void {
  const lengths = tally.rounds[result]
  lengths[rounds] = (lengths[rounds] ?? 0) + 1
  tally.trials += 1
  tally.attacks += outcome.attacks
  if (outcome.someoneDown) tally.someoneDown += 1
  addEach(tally.figures, outcome.figures)
}

export function addTally(tally: Tally, more: Tally): void {
  tally.trials += more.trials
  tally.attacks += more.attacks
  tally.someoneDown += more.someoneDown
  for (const result of RESULTS) addEach(tally.rounds[result], more.rounds[result])
  addEach(tally.figures, more.figures)
}
