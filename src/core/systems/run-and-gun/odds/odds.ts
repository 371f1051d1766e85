import type { Odds } from '../../../odds/odds'

export const odds: Odds = {}
