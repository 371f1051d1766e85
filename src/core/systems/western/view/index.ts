import { currentActor, currentTarget, isUp } from '../../../fight/actors'
import { unitAt } from '../../../fight/units'
import type { View } from '../../../fight/view/tracker'
import { at } from '../../../lookup'
import { oddsText, percent } from '../../../odds/format'
import { shotOdds } from '../chances'
import type { Command } from '../engine'
import { planShot, reaches } from '../fight/shot'
import { heldGun, type Fight } from '../fight/state'
import { game } from '../game'
import { card } from './card'
import { KEYS, offers, rowOffers } from './offers'
import { row } from './row'

/** Past this, the odds would cost a frame. */
const LARGEST_POOL = 300

export const view: View<Fight, Command> = {
  keys: KEYS,
  columns: ['Cover dice', 'Dice', 'Health', 'Gun'],
  row: (fight, { units }) => row(fight, unitAt(fight, at(units, 0))),
  card,
  offers,
  rowOffers,
  odds(fight, id) {
    const actor = currentActor(fight)
    const gun = actor && heldGun(actor)
    if (!actor || !gun) return undefined
    const target = id === undefined ? currentTarget(game, fight, actor) : unitAt(fight, id)
    if (
      !target ||
      target.side === actor.side ||
      !isUp(game, target) ||
      !reaches(fight, actor, gun, target)
    )
      return undefined
    const shot = planShot(fight, actor, gun, target)
    if (shot.count > LARGEST_POOL) return undefined
    const chances = shotOdds(shot, target)
    return { short: percent(chances.hitChance), text: oddsText(chances) }
  },
}
