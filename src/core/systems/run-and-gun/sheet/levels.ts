import { at, tableIds } from '../../../lookup'

/** What each level starts with. `points` is both BP and FP. */
export const LEVELS = {
  fodder: { hp: 1, points: 0, talentPoints: 1 },
  rookie: { hp: 20, points: 1, talentPoints: 15 },
  soldier: { hp: 40, points: 2, talentPoints: 30 },
  veteran: { hp: 60, points: 4, talentPoints: 45 },
  'super soldier': { hp: 80, points: 7, talentPoints: 60 },
  legend: { hp: 100, points: 13, talentPoints: 75 },
}

export type Level = keyof typeof LEVELS
export const LEVEL_NAMES = tableIds(LEVELS)
export const RANKS_PER_LEVEL = 15

/** A level for every 15 ranks, never below the starting level. */
export function levelAt(rank: number, start: Level): Level {
  const earned = Math.min(LEVEL_NAMES.length - 1, Math.floor(rank / RANKS_PER_LEVEL))
  return at(LEVEL_NAMES, Math.max(earned, LEVEL_NAMES.indexOf(start)))
}
