import type { Question } from '../odds/odds'

/** What a system's `sampling.ts` exports, for the check of its exact odds. */
export interface Sampling {
  questions: readonly Question[]
  /** Plays the attack once by the table's rules. */
  attack(question: Question, seed: number): { hit: boolean; dropped: boolean }
}
