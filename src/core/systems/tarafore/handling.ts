/** What it costs to draw, reload and unfold: initiative, or the whole turn. */
import type { Rules } from '../../definition/game'
import { gunFigures, type Gun } from './guns'
import { settings } from './rulings'
import { chosenTier } from './tiers'
import { SPEEDS } from './words'

export type Cost = number | 'turn'

const DRAW = 6
const RELOAD = 10
const STRIPPER_CLIP = 15
const COUPLER = 3

export function drawCost(gun: Gun, rules: Rules): number {
  const tier = chosenTier(rules)
  if (!tier.holsterGrades) return tier.handling ? DRAW : 0
  return settings(rules)[gun.holster === 'quality' ? 'qualityHolster' : 'otherHolster']
}

export function reloadCost(gun: Gun, rules: Rules): Cost {
  const { handling, accessories } = chosenTier(rules)
  const { feed, speed } = gunFigures(gun, rules)
  if (!handling) return feed === 'arrow' ? 0 : 'turn'
  switch (feed) {
    case 'arrow':
      return DRAW
    case 'breech':
      return RELOAD
    case 'loose':
      return 'turn'
    case 'clip':
      return accessories ? STRIPPER_CLIP : 'turn'
    case 'magazine':
      return accessories ? SPEEDS[speed] - (gun.coupler ? COUPLER : 0) : RELOAD
  }
}

export const stockCost = (rules: Rules): Cost => chosenTier(rules).unfolding ?? 'turn'

export function costText(cost: Cost): string {
  return cost === 'turn' ? 'takes the turn' : cost === 0 ? 'free' : `−${cost} initiative`
}
