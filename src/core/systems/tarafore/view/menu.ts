import { titled } from '../../../definition/stats'
import { canAct, currentActor } from '../../../fight/actors'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../fight/combatants'
import { markAs } from '../../../fight/gm/overrides'
import { sumParts } from '../../../fight/parts'
import type { Id } from '../../../fight/schema'
import { unitAt } from '../../../fight/units'
import { moveButtons, pickFoe, type Acting } from '../../../fight/view/acting'
import { choose, compact, run } from '../../../fight/view/flows'
import {
  button,
  listButton,
  nextRoundMenuItem,
  menuItem,
  someoneElseMenuItem,
} from '../../../fight/view/menu'
import type { Flow, MaybeMenuItem, MenuItem } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { plain } from '../../../words'
import type { Command } from '../engine'
import { MELEE_YARDS } from '../fight/attack'
import { findTurn, initiativePenalties } from '../fight/order'
import {
  fireMode,
  fireModes,
  heldGun,
  isFolded,
  loaded,
  type Fight,
  type Unit,
} from '../fight/state'
import { findZone, isHeldUp } from '../fight/zones'
import { game } from '../game'
import { gunFigures, type Gun } from '../guns'
import { chosenTier } from '../tiers'
import { MODES } from '../words'
import { actionOption, askTest, clubLines, otherStance, setMode } from './attack-lines'
import { coverFlow, sightFlow } from './ground'
import { woundFlow } from './row'
import { coverFireFlow, enterFlow, zoneFlow } from './zones'

export const KEYS = {
  N: 'Start the next round, with the party’s initiative dice',
  Space: 'End the turn, or skip an attack by cover fire',
  '.': 'Someone else acts now',
  F: 'The next fire mode',
  A: 'Aim for a turn (from the Low tier up)',
  G: 'Gunfighting or Marksmanship (from the Moderate tier up)',
  Z: 'Lay down cover fire (from the Low tier up)',
  X: 'Someone moves into cover fire',
  L: 'Reload',
  W: 'Draw a weapon',
  U: 'Unfold or fold the stock',
  Q: 'Strike a blow, with the weapon as a club',
  K: 'Set the actor’s cover and concealment',
  V: 'Set the visibility',
  '<': 'Move toward someone',
  '>': 'Move away from someone',
}

/** Asks each of the party for their dice. The rest are rolled. */
export function initiativeFlow(fight: Fight): Flow<Command> {
  const party = fight.units.filter((unit) => unit.side === 'party' && canAct(game, unit))
  const from = (index: number, dice: Record<Id, number | undefined>): Flow<Command> => {
    const unit = party[index]
    if (!unit) return run({ type: 'nextRound', dice })
    const added = unit.sheet.reaction + sumParts(initiativePenalties(fight, unit))
    const preview = (roll: number) => `Initiative ${plain(added + roll)}`
    const next = (roll: number | undefined) => from(index + 1, { ...dice, [unit.id]: roll })
    return askTest(`${unitLabel(unit)}’s initiative`, added, preview, next)
  }
  return from(0, {})
}

/** Drawing, reloading and the stock. They are on every row's menu too, for use out of turn. */
function handlingMenu(fight: Fight, actor: Unit): MenuItem<Command>[] {
  const unit = actor.id
  const gun = heldGun(actor)
  const figures = gun && gunFigures(gun, fight.rules)
  const others = actor.sheet.weapons.flatMap(({ name }, slot) =>
    slot === actor.held ? [] : actionOption(fight, { type: 'draw', unit, slot }, name),
  )
  const loads = figures?.kinds.map((ammo) =>
    actionOption(fight, { type: 'reload', unit, ammo }, titled(ammo)),
  )
  const folded = isFolded(actor)
  return compact<MenuItem<Command>>([
    figures &&
      button('Reload', 'L', { type: 'reload', unit }, loaded(fight, actor) < figures.capacity),
    loads && menuItem('Load other ammunition', () => choose('Load what', loads)),
    listButton('Draw', 'W', 'Draw what', others),
    gun &&
      gun.stock !== 'fixed' &&
      button(folded ? 'Unfold' : 'Fold the stock', 'U', { type: 'stock', unit }, folded),
  ])
}

function shootingMenu(acting: Acting<Fight>, gun: Gun, yards: number): MaybeMenuItem<Command>[] {
  const { fight, actor } = acting
  const tier = chosenTier(fight.rules)
  const modes = fireModes(fight, actor, gun)
  const now = fireMode(fight, actor, gun)
  const mode = at(modes, (modes.indexOf(now) + 1) % modes.length)
  const stance = otherStance(fight, actor, yards)
  const canCover = actor.sheet.trained && modes.includes('auto')
  return [
    mode !== now && button(MODES[mode], 'F', setMode(actor, mode)),
    tier.gunfighting && button(stance.label, 'G', stance.command),
    tier.mostAim > 0 &&
      button('Aim', 'A', { type: 'aim', unit: actor.id }, actor.aim < tier.mostAim),
    tier.coverFire && button('Cover fire', 'Z', () => coverFireFlow(acting), canCover),
  ]
}

export function actionMenu(acting: Acting<Fight>): MaybeMenuItem<Command>[] {
  const { fight, actor } = acting
  const unit = actor.id
  const gun = heldGun(actor)
  const yards = acting.target ? distanceBetween(fight, actor, acting.target) : Infinity
  const strike = (foe: Id) => clubLines(fight, actor, unitAt(fight, foe)).ask
  const pickStruck = () => pickFoe(acting, 'Strike whom', strike)
  const move = (target: Id, away: boolean) => run<Command>({ type: 'move', unit, target, away })
  const [closeIn, backOff] = moveButtons(acting, move)
  return [
    ...(gun ? shootingMenu(acting, gun, yards) : []),
    ...handlingMenu(fight, actor),
    button('Strike a blow', 'Q', pickStruck, yards <= MELEE_YARDS),
    button('Cover', 'K', () => coverFlow(fight, actor)),
    closeIn,
    { ...backOff, shown: false },
    button('Skip', 'Space', { type: 'skip', unit }),
  ]
}

export function menu(fight: Fight): MaybeMenuItem<Command>[] {
  const held = isHeldUp(fight)
  const actor = currentActor(fight)
  const yetToAct = () =>
    fight.units.filter(
      (unit) => unit !== actor && canAct(game, unit) && findTurn(fight, unit)?.status !== 'done',
    )
  return [
    held && !fight.blow && button('Skip', 'Space', { type: 'waive' }),
    !held && fight.zones.length > 0 && button('Into the fire', 'X', () => enterFlow(fight)),
    !held && fight.round > 0 && someoneElseMenuItem(yetToAct),
    button('Visibility', 'V', () => sightFlow(fight), !held),
    nextRoundMenuItem(() => initiativeFlow(fight)),
  ]
}

export function rowMenu(fight: Fight, unit: Unit): MaybeMenuItem<Command>[] {
  const { dazed, stunned, unconscious } = unit
  const acts = canAct(game, unit)
  const zone = findZone(fight, unit)
  return [
    menuItem('Set cover and concealment', () => coverFlow(fight, unit)),
    menuItem('Set the wound', () => woundFlow(unit)),
    acts && fight.round > 0 && menuItem('Act now', { type: 'actNow', unit: unit.id }),
    ...(acts ? handlingMenu(fight, unit).map(({ label, flow }) => ({ label, flow })) : []),
    zone && menuItem('Change or end the cover fire', () => zoneFlow(fight, zone)),
    unit.held !== null && markAs(unit, 'empty-handed', { held: null }),
    markAs(unit, dazed ? 'not dazed' : 'dazed', { dazed: !dazed }),
    markAs(unit, stunned ? 'not stunned' : 'stunned', { stunned: !stunned }),
    markAs(unit, unconscious ? 'awake' : 'unconscious', { unconscious: !unconscious }),
  ]
}
