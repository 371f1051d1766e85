import { canAct, turnActor } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { markAs, set } from '../../../fight/gm/overrides'
import type { Id } from '../../../fight/schema'
import { askPool } from '../../../fight/success-pool'
import { unitAt } from '../../../fight/units'
import { moveButtons, pickFoe, weaponOptions, type Acting } from '../../../fight/view/acting'
import { askNumber, chooseIfSeveral, option, run } from '../../../fight/view/flows'
import { button, listButton, menuItem, someoneElseMenuItem } from '../../../fight/view/menu'
import type { Ask, Flow, MaybeMenuItem } from '../../../fight/view/view'
import { shotsSpent } from '../../../fight/weapons'
import { capitalised, counted } from '../../../words'
import type { Command } from '../engine'
import { crawls, metresFor } from '../fight/actions'
import { grappleDice } from '../fight/grapple'
import { inOrder } from '../fight/order'
import { actionsLeft, heldGun, isJammed, type Fight, type Unit } from '../fight/state'
import { game } from '../game'

export const KEYS = {
  Space: 'End the turn. Actions that are left keep their cover dice',
  '.': 'Someone else acts now',
  A: 'Aim, for one more die on the next shot',
  C: 'Call the next shot: two dice fewer, 1 damage, and it incapacitates',
  H: 'Hunker down for one action',
  L: 'Reload, clear a jam, or pick a lost gun up',
  W: 'Draw another gun',
  K: 'Take cover',
  P: 'Drop prone, or stand up',
  G: 'Grapple',
  B: 'Break free of a grapple',
  '<': 'Move toward someone',
  '>': 'Move away from someone',
  '(': 'Move the selected row earlier in the order',
  ')': 'Move the selected row later in the order',
}

export function askGrapple(fight: Fight, actor: Unit, target: Id, escape = false): Ask<Command> {
  const other = unitAt(fight, target)
  return askPool(`${unitLabel(actor)} grapples`, grappleDice(fight, actor), (mine) =>
    askPool(`${unitLabel(other)} resists`, grappleDice(fight, other), (theirs) =>
      run<Command>({ type: 'grapple', unit: actor.id, target, mine, theirs, escape }),
    ),
  )
}

function howFar(actor: Unit, target: Id, away: boolean): Flow<Command> {
  const most = crawls(actor) ? 1 : Math.max(1, actionsLeft(actor))
  const move = { type: 'move', unit: actor.id, target, away } as const
  const options = [1, 2, 3]
    .slice(0, most)
    .map((actions) =>
      option(`${metresFor(actor, actions)} m`, { ...move, actions }, counted(actions, 'action')),
    )
  return chooseIfSeveral('How far', options)
}

export function actionMenu(acting: Acting<Fight>): MaybeMenuItem<Command>[] {
  const { fight, actor } = acting
  const { id: unit, held, lost, called, prone, grappling } = actor
  const gun = heldGun(actor)
  const otherShot = called ? 'plain shot' : 'called shot'
  const otherGuns = weaponOptions<Fight, Command>(
    acting,
    (slot) => slot !== held && slot !== lost && { type: 'draw', unit, slot },
  )
  const grapple = (foe: Id) => askGrapple(fight, actor, foe)
  // The nearest foe comes first, whoever is aimed at.
  const pickGrappled = () => pickFoe({ ...acting, target: undefined }, 'Grapple whom', grapple)
  return [
    gun && button('Aim', 'A', { type: 'aim', unit }),
    gun && button(capitalised(otherShot), 'C', set(actor, otherShot, { called: !called }, true)),
    gun &&
      (isJammed(actor)
        ? button('Clear the jam', 'L', { type: 'clearJam', unit })
        : button('Reload', 'L', { type: 'reload', unit }, shotsSpent(actor) > 0)),
    lost !== null && button('Pick the gun up', gun ? undefined : 'L', { type: 'pickUp', unit }),
    listButton('Draw', 'W', 'Draw which gun', otherGuns),
    button('Hunker', 'H', { type: 'hunker', unit }, actor.inCover),
    !actor.inCover && button('Take cover', 'K', { type: 'takeCover', unit }),
    button(prone ? 'Stand' : 'Prone', 'P', { type: prone ? 'stand' : 'goProne', unit }),
    ...moveButtons(acting, (foe, away) => howFar(actor, foe, away)),
    button('Grapple', 'G', grappling === null ? pickGrappled : () => grapple(grappling)),
    grappling !== null &&
      button('Break free', 'B', () => askGrapple(fight, actor, grappling, true)),
    button(actor.used > 0 ? 'End turn' : 'Skip', 'Space', { type: 'endTurn' }),
  ]
}

export function menu(fight: Fight): MaybeMenuItem<Command>[] {
  const yetToAct = () =>
    fight.turns
      .filter(({ id, status }) => status !== 'done' && id !== fight.current)
      .map((turn) => turnActor(fight, turn))
      .filter((unit) => canAct(game, unit))
  return [fight.round > 0 && someoneElseMenuItem(yetToAct)]
}

export function rowMenu(fight: Fight, unit: Unit): MaybeMenuItem<Command>[] {
  const { id, inCover, prone, incapacitated, held, jammed } = unit
  const acts = canAct(game, unit)
  const to = (place: number): Command => ({ type: 'reorder', unit: id, place })
  const shift = (by: number) => () => run(to(inOrder(fight).indexOf(unit) + 1 + by))
  const askPlace = () => askNumber(`${unitLabel(unit)}’s place, from 1`, to)
  return [
    acts && fight.round > 0 && menuItem('Act now', { type: 'actNow', unit: id }),
    acts && menuItem('Earlier in the order', shift(-1), { key: '(' }),
    acts && menuItem('Later in the order', shift(1), { key: ')' }),
    acts && menuItem('Set the place in the order', askPlace),
    markAs(unit, inCover ? 'in the open' : 'behind cover', { inCover: !inCover }),
    markAs(unit, prone ? 'standing' : 'prone', { prone: !prone }),
    markAs(unit, incapacitated ? 'able to move' : 'incapacitated', {
      incapacitated: !incapacitated,
    }),
    held !== null && !isJammed(unit) && markAs(unit, 'jammed', { jammed: [...jammed, held] }),
  ]
}
