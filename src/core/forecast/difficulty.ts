/**
 * From the gentlest to the worst. A fight has the first whose two conditions it meets: the party
 * wins at least as often as `wins`, and someone goes down less often than `down`.
 */
// prettier-ignore
export const DIFFICULTIES = [
  { id: 'trivial', name: 'Trivial', wins: 0.99, down: 0.1, text: 'The party wins 99% or more, and someone goes down in under 10%.' },
  { id: 'easy', name: 'Easy', wins: 0.95, down: 0.5, text: 'The party wins 95% or more, and someone goes down in under half.' },
  { id: 'fair', name: 'Fair', wins: 0.85, down: Infinity, text: 'The party wins 85% or more, at a cost.' },
  { id: 'hard', name: 'Hard', wins: 0.6, down: Infinity, text: 'The party wins from 60% to 85%.' },
  { id: 'deadly', name: 'Deadly', wins: 0.25, down: Infinity, text: 'The party wins from 25% to 60%.' },
  { id: 'hopeless', name: 'Hopeless', wins: 0, down: Infinity, text: 'The party wins under 25%.' },
] as const

export type DifficultyId = (typeof DIFFICULTIES)[number]['id']

const STALEMATE = {
  id: 'stalemate',
  name: 'Stalemate',
  text: 'Most fights reach the round cap with no winner.',
} as const

/** The position in `DIFFICULTIES` of a fight with these chances. */
export function difficultyRank(wins: number, down: number): number {
  return DIFFICULTIES.findIndex((level) => Math.max(0, wins) >= level.wins && down < level.down)
}

export function difficultyLabel(id: DifficultyId | 'stalemate'): { name: string; text: string } {
  return DIFFICULTIES.find((level) => level.id === id) ?? STALEMATE
}
