/** What a combatant can do. Most of it takes the turn's one action, and the rest costs initiative. */
import type { CommandIn } from '../../../definition/commands'
import { defineActions, moveText } from '../../../fight/actions'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { moveBy } from '../../../fight/battlefield/groups'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { gunFigures } from '../guns'
import { costText, drawCost, reloadCost, stockCost, type Cost } from '../handling'
import { settings } from '../rulings'
import type { actions } from '../schemas'
import { chosenTier } from '../tiers'
import { club, gunInHand, shoot } from './attack'
import { breakOut, keepUp, layDown, stopCoverFire } from './cover-fire'
import { delay, endTurn } from './order'
import { isFolded, loaded, type Fight, type Rule } from './state'
import { findZone } from './zones'

export type Action = CommandIn<typeof actions>

const reload: Rule<'reload'> = (fight, unit, { ammo }) => {
  const gun = gunInHand(unit)
  const slot = unit.held ?? 0
  const { holds, capacity } = gunFigures(gun, fight.rules)
  unit.spent[slot] = loaded(fight, unit) === 0 ? holds - capacity : 0
  if (ammo) unit.sheet = { ...unit.sheet, weapons: unit.sheet.weapons.with(slot, { ...gun, ammo }) }
}

const move: Rule<'move'> = (fight, unit, action) => {
  const target = unitAt(fight, action.target)
  const { stride } = settings(fight.rules)
  const room = Math.max(0, distanceBetween(fight, unit, target) - 1)
  moveBy(fight, unit, target, action.away ? stride : -Math.min(stride, room))
  unit.cover = 0
  unit.concealment = 0
  breakOut(fight, unit)
}

const swingStock: Rule<'stock'> = (_, unit) => {
  const { swung } = unit
  const slot = unit.held ?? 0
  unit.swung = swung.includes(slot) ? swung.filter((one) => one !== slot) : [...swung, slot]
}

const aim: Rule<'aim'> = (fight, unit) => {
  unit.aim = Math.min(chosenTier(fight.rules).mostAim, unit.aim + 1)
  unit.stance = 'marksmanship'
}

const keepFiring: Rule<'keepFiring'> = (fight, unit, _, ctx) => {
  const zone = findZone(fight, unit)
  if (zone) keepUp(fight, zone, ctx)
}

/** `delays` labels what it takes off initiative. A `quiet` one gets no log line but its own. */
type Traits = { delays?: string; quiet?: true }

export const { actionKind, actionText, actionHandlers } = defineActions<Fight, Action, Traits>({
  shoot: { text: 'shoots at', quiet: true, reopens: true, run: shoot },
  club: { text: 'strikes at', quiet: true, reopens: true, run: club },
  coverFire: { text: 'lays down cover fire on', quiet: true, run: layDown },
  keepFiring: { text: 'keeps up the cover fire', quiet: true, run: keepFiring },
  move: { text: moveText, run: move },
  draw: {
    text: ({ slot }, { sheet }) => `draws the ${at(sheet.weapons, slot).name}`,
    delays: 'drawing',
    run: (_, unit, { slot }) => Object.assign(unit, { held: slot, mode: null }),
  },
  reload: {
    text: ({ ammo }) => `reloads${ammo ? ` with ${ammo}` : ''}`,
    delays: 'reloading',
    run: reload,
  },
  stock: {
    text: (_, unit) => `${isFolded(unit) ? 'unfolds' : 'folds'} the stock`,
    delays: 'stock',
    run: swingStock,
  },
  aim: { text: 'aims', run: aim },
  skip: { text: 'lets the turn pass', quiet: true },
})

export function actionCost(fight: Fight, action: Action): Cost {
  const unit = unitAt(fight, action.unit)
  if (action.type === 'draw') return drawCost(at(unit.sheet.weapons, action.slot), fight.rules)
  if (action.type === 'reload') return reloadCost(gunInHand(unit), fight.rules)
  return action.type === 'stock' ? stockCost(fight.rules) : 'turn'
}

export function act(fight: Fight, action: Action, ctx: RuleContext): void {
  const { type } = action
  const unit = unitAt(fight, action.unit)
  const cost = actionCost(fight, action)
  const { delays = '', quiet, run } = actionKind(action)
  if (type !== 'keepFiring') stopCoverFire(fight, unit, ctx)
  if (!quiet)
    ctx.log?.say(actionText(fight, action) + (cost === 'turn' ? '' : `: ${costText(cost)}`))
  run?.(fight, unit, action, ctx)
  if (type !== 'aim' && type !== 'skip') unit.aim = 0
  if (cost !== 'turn') return delay(fight, unit, delays, cost)
  // Cover fire's attacks come after its action, and still need the stance.
  if (unit.aim === 0 && !findZone(fight, unit)) unit.stance = null
  endTurn(fight, unit, ctx)
}
