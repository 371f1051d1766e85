/** What a combatant can do. Most of it takes the turn's one action, and the rest costs initiative. */
import type { CommandIn } from '../../../definition/commands'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { moveBy } from '../../../fight/battlefield/groups'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { Table } from '../../../fight/table'
import { unitAt } from '../../../fight/units'
import { at } from '../../../lookup'
import { gunFigures } from '../guns'
import { costText, drawCost, reloadCost, stockCost, type Cost } from '../handling'
import { settings } from '../rulings'
import type { actions } from '../schemas'
import { chosenTier } from '../tiers'
import type { Ammo } from '../words'
import { club, gunInHand, shoot } from './attack'
import { breakOut, keepUp, layDown, stopCoverFire } from './cover-fire'
import { delay, endTurn } from './order'
import { isFolded, loaded, type Fight, type Unit } from './state'
import { findZone } from './zones'

export type Action = CommandIn<typeof actions>

export function actionCost(fight: Fight, action: Action): Cost {
  const unit = unitAt(fight, action.unit)
  if (action.type === 'draw') return drawCost(at(unit.sheet.weapons, action.slot), fight.rules)
  if (action.type === 'reload') return reloadCost(gunInHand(unit), fight.rules)
  return action.type === 'stock' ? stockCost(fight.rules) : 'turn'
}

/** `Ana reloads`. */
export function actionText(fight: Fight, action: Action): string {
  const unit = unitAt(fight, action.unit)
  const who = unitLabel(unit)
  const whom = 'target' in action ? unitName(fight, action.target) : ''
  switch (action.type) {
    case 'shoot':
      return `${who} shoots at ${whom}`
    case 'club':
      return `${who} strikes at ${whom}`
    case 'coverFire':
      return `${who} lays down cover fire on ${whom}`
    case 'keepFiring':
      return `${who} keeps up the cover fire`
    case 'move':
      return `${who} moves ${action.away ? 'away from' : 'toward'} ${whom}`
    case 'draw':
      return `${who} draws the ${at(unit.sheet.weapons, action.slot).name}`
    case 'reload':
      return `${who} reloads${action.ammo ? ` with ${action.ammo}` : ''}`
    case 'stock':
      return `${who} ${isFolded(unit) ? 'unfolds' : 'folds'} the stock`
    case 'aim':
      return `${who} aims`
    case 'skip':
      return `${who} lets the turn pass`
  }
}

function reload(fight: Fight, unit: Unit, ammo: Ammo | undefined): void {
  const gun = gunInHand(unit)
  const slot = unit.held ?? 0
  const { holds, capacity } = gunFigures(gun, fight.rules)
  unit.spent[slot] = loaded(fight, unit) === 0 ? holds - capacity : 0
  if (ammo) unit.sheet = { ...unit.sheet, weapons: unit.sheet.weapons.with(slot, { ...gun, ammo }) }
}

function move(fight: Fight, unit: Unit, target: Unit, away: boolean): void {
  const { stride } = settings(fight.rules)
  const room = Math.max(0, distanceBetween(fight, unit, target) - 1)
  moveBy(fight, unit, target, away ? stride : -Math.min(stride, room))
  unit.cover = 0
  unit.concealment = 0
  breakOut(fight, unit)
}

function perform(fight: Fight, unit: Unit, action: Action, table: Table): void {
  const slot = unit.held ?? 0
  switch (action.type) {
    case 'shoot':
      return shoot(fight, unit, unitAt(fight, action.target), action.roll, table)
    case 'club':
      return club(fight, unit, unitAt(fight, action.target), action, table)
    case 'coverFire':
      return layDown(fight, unit, unitAt(fight, action.target), action.feet, action.shots, table)
    case 'keepFiring': {
      const zone = findZone(fight, unit)
      return zone && keepUp(fight, zone, table)
    }
    case 'move':
      return move(fight, unit, unitAt(fight, action.target), action.away)
    case 'reload':
      return reload(fight, unit, action.ammo)
    case 'draw':
      unit.held = action.slot
      unit.mode = null
      return
    case 'stock':
      unit.swung = unit.swung.includes(slot)
        ? unit.swung.filter((one) => one !== slot)
        : [...unit.swung, slot]
      return
    case 'aim':
      unit.aim = Math.min(chosenTier(fight.rules).mostAim, unit.aim + 1)
      unit.stance = 'marksmanship'
      return
    case 'skip':
  }
}

const DELAYS: Partial<Record<Action['type'], string>> = {
  draw: 'drawing',
  reload: 'reloading',
  stock: 'stock',
}
const SPEAK_FOR_THEMSELVES: readonly Action['type'][] = [
  'shoot',
  'club',
  'coverFire',
  'keepFiring',
  'skip',
]

export function act(fight: Fight, action: Action, table: Table): void {
  const { type } = action
  const unit = unitAt(fight, action.unit)
  const cost = actionCost(fight, action)
  if (type !== 'keepFiring') stopCoverFire(fight, unit, table)
  if (!SPEAK_FOR_THEMSELVES.includes(type))
    table.log?.say(actionText(fight, action) + (cost === 'turn' ? '' : `: ${costText(cost)}`))
  perform(fight, unit, action, table)
  if (type !== 'aim' && type !== 'skip') unit.aim = 0
  if (cost !== 'turn') return delay(fight, unit, DELAYS[type] ?? '', cost)
  // Cover fire's attacks come after its action, and still need the stance.
  if (unit.aim === 0 && !findZone(fight, unit)) unit.stance = null
  endTurn(fight, unit, table)
}
