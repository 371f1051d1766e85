import type { Scale } from '../../definition/battlefield'
import type { Rules } from '../../definition/game'
import { remembering } from '../../remember'
import { BRACKET_NAMES, settings } from './rulings'

export const CLOSE = 1

export const bracketName = (bracket: number, rules: Rules) =>
  settings(rules).bracketNames[bracket - 1] ?? `Bracket ${bracket}`

/** Encounters keep a bracket's id, which stays the same whatever it is called. */
export const rangeScale = remembering((rules: Rules): Scale => ({
  usual: 2,
  bands: Array.from({ length: settings(rules).brackets }, (_, index) => ({
    id: BRACKET_NAMES[index]?.toLowerCase() ?? String(index + 1),
    label: bracketName(index + 1, rules),
    upTo: index + 1,
    at: index + 1,
  })),
}))
