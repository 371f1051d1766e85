import { currentActor, currentTarget, isUp } from '../../../fight/actors'
import type { Id } from '../../../fight/schema'
import { unitAt } from '../../../fight/units'
import { rangeGrid } from '../../../fight/view/range-grid'
import type { View } from '../../../fight/view/tracker'
import { at } from '../../../lookup'
import { percent } from '../../../odds/format'
import { planOdds } from '../chances'
import type { Command } from '../engine'
import { planClub, planShot } from '../fight/plan'
import { heldGun, type Fight } from '../fight/state'
import { isHeldUp, owingZone } from '../fight/zones'
import { game } from '../game'
import { settings } from '../rulings'
import { chosenTier } from '../tiers'
import { card } from './card'
import { sightFlow, sightText } from './ground'
import { KEYS, offers, rowOffers } from './offers'
import { row } from './row'
import { zoneItems } from './zones'

/** The actor, where this is a foe that they could aim at. */
function aimerAt(fight: Fight, id: Id) {
  const actor = isHeldUp(fight) ? undefined : currentActor(fight)
  const unit = unitAt(fight, id)
  return actor && actor.side !== unit.side && isUp(game, unit) ? actor : undefined
}

function odds(fight: Fight, id?: Id) {
  if (fight.blow) return undefined
  const zone = id === undefined ? owingZone(fight) : undefined
  const current = currentActor(fight)
  const aimedAt = id ?? zone?.owed[0] ?? (current && currentTarget(game, fight, current)?.id)
  if (aimedAt === undefined) return undefined
  const actor = zone ? unitAt(fight, zone.unit) : aimerAt(fight, aimedAt)
  if (!actor) return undefined
  const [gun, target] = [heldGun(actor), unitAt(fight, aimedAt)]
  if (!gun && id !== undefined) return undefined
  const plan = gun ? planShot(fight, actor, gun, target, zone) : planClub(fight, actor, target)
  const { hitChance, landChance, dropChance } = planOdds(
    settings(fight.rules),
    plan,
    target.sheet.strength,
  )
  const past = plan.absorbs > 0 ? ` · ${percent(landChance)} past cover` : ''
  return {
    short: percent(landChance),
    text: `${percent(hitChance)} to hit${past} · ${percent(dropChance)} to drop`,
  }
}

export const view: View<Fight, Command> = {
  keys: KEYS,
  columns: ['Initiative', 'Str', 'Health', 'Weapon'],
  row: (fight, { units }) => row(fight, unitAt(fight, at(units, 0))),
  card,
  offers,
  rowOffers,
  odds,
  target(fight, target) {
    const actor = aimerAt(fight, target)
    return actor && { type: 'target', unit: actor.id, target }
  },
  tray(fight) {
    const sight = {
      key: 'sight',
      label: 'Visibility',
      text: sightText(fight.sight),
      flow: () => sightFlow(fight),
    }
    const clear = Object.values(fight.sight).every((penalty) => penalty === 0)
    return [...zoneItems(fight), ...(clear ? [] : [sight])]
  },
  grid(fight) {
    const grid = rangeGrid(game, fight)
    if (!chosenTier(fight.rules).opposed) return grid
    // The Lowest tier has no names for its ranges, so a cell is only its yards.
    return {
      ...grid,
      cell(row, column) {
        const cell = grid.cell(row, column)
        return { ...cell, letter: cell.letter.replace(/^\D+/, '') }
      },
    }
  },
}
