import { canAct, currentActor, currentTarget } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { askPool } from '../../../fight/success-pool'
import { unitAt } from '../../../fight/units'
import { pickFoe } from '../../../fight/view/cards'
import {
  askNumber,
  choose,
  option,
  pick,
  run,
  offer,
  type MaybeOffer,
} from '../../../fight/view/flows'
import type { Ask, Flow } from '../../../fight/view/view'
import { counted } from '../../../words'
import type { Command, Override } from '../engine'
import { crawls, metresFor, type Simple } from '../fight/actions'
import { grappleDice } from '../fight/grapple'
import { inOrder } from '../fight/order'
import { actionsLeft, heldGun, isJammed, type Fight, type Unit } from '../fight/state'
import { game } from '../game'
import { gun as guns } from '../guns'
import { set } from './row'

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

export function askGrapple(fight: Fight, actor: Unit, target: Unit, escape = false): Ask<Command> {
  return askPool(`${unitLabel(actor)} grapples`, grappleDice(fight, actor), (mine) =>
    askPool(`${unitLabel(target)} resists`, grappleDice(fight, target), (theirs) =>
      run<Command>({ type: 'grapple', unit: actor.id, target: target.id, mine, theirs, escape }),
    ),
  )
}

function moveFlow(fight: Fight, actor: Unit, away: boolean): Flow<Command> {
  const howFar = (target: Id) => {
    const move = (actions: number): Command => ({
      type: 'move',
      unit: actor.id,
      target,
      away,
      actions,
    })
    const counts = crawls(actor) ? [1] : [1, 2, 3].slice(0, actionsLeft(actor))
    if (counts.length < 2) return run(move(1))
    return choose(
      'How far',
      counts.map((actions) =>
        option(`${metresFor(actor, actions)} m`, move(actions), counted(actions, 'action')),
      ),
    )
  }
  return pickFoe(
    game,
    fight,
    actor,
    away ? 'Away from whom' : 'Toward whom',
    howFar,
    currentTarget(game, fight, actor),
  )
}

function actionOffers(fight: Fight, actor: Unit): MaybeOffer<Command>[] {
  const unit = actor.id
  const gun = heldGun(actor)
  const simple = (label: string, key: string | undefined, type: Simple, shown = true) =>
    offer<Command>(label, { type, unit }, { key, shown })
  const others = actor.sheet.weapons.flatMap((other, slot) =>
    slot === actor.held || slot === actor.lost
      ? []
      : option<Command>(other.name, { type: 'draw', unit, slot }, guns.summary(other, fight.rules)),
  )
  const holder = actor.grappling === null ? undefined : unitAt(fight, actor.grappling)
  const grapple = (foe: Id) => askGrapple(fight, actor, unitAt(fight, foe))
  return [
    gun && simple('Aim', 'A', 'aim'),
    gun &&
      offer(
        actor.called ? 'Plain shot' : 'Called shot',
        set(actor, actor.called ? 'plain shot' : 'called shot', { called: !actor.called }, true),
        { key: 'C', shown: true },
      ),
    gun &&
      (isJammed(actor)
        ? simple('Clear the jam', 'L', 'clearJam')
        : simple('Reload', 'L', 'reload', (actor.spent[actor.held ?? 0] ?? 0) > 0)),
    actor.lost !== null && simple('Pick the gun up', gun ? undefined : 'L', 'pickUp'),
    others.length > 0 && {
      label: 'Draw',
      key: 'W',
      shown: true,
      flow: () => choose('Draw which gun', others),
    },
    simple('Hunker', 'H', 'hunker', actor.inCover),
    !actor.inCover && simple('Take cover', 'K', 'takeCover'),
    actor.prone ? simple('Stand', 'P', 'stand') : simple('Prone', 'P', 'goProne'),
    { label: 'Close in', key: '<', shown: true, flow: () => moveFlow(fight, actor, false) },
    { label: 'Back off', key: '>', shown: true, flow: () => moveFlow(fight, actor, true) },
    {
      label: 'Grapple',
      key: 'G',
      shown: true,
      flow: () =>
        holder ? grapple(holder.id) : pickFoe(game, fight, actor, 'Grapple whom', grapple),
    },
    holder && {
      label: 'Break free',
      key: 'B',
      shown: true,
      flow: () => askGrapple(fight, actor, holder, true),
    },
    offer<Command>(
      actor.used > 0 ? 'End turn' : 'Skip',
      { type: 'endTurn' },
      { key: 'Space', shown: true },
    ),
  ]
}

export function offers(fight: Fight): MaybeOffer<Command>[] {
  const actor = currentActor(fight)
  const yetToAct = () =>
    fight.turns
      .filter(({ id, status }) => status !== 'done' && id !== fight.current)
      .flatMap(({ actors }) => actors.map((id) => unitAt(fight, id)))
      .filter((unit) => canAct(game, unit))
  return [
    ...(actor ? actionOffers(fight, actor) : []),
    fight.round > 0 && {
      label: 'Someone else',
      key: '.',
      flow: () =>
        pick('Who acts now', yetToAct(), (unit) => run<Command>({ type: 'actNow', unit }), {
          anyone: true,
        }),
    },
  ]
}

export function rowOffers(fight: Fight, id: Id): MaybeOffer<Command>[] {
  const unit = unitAt(fight, id)
  const acts = canAct(game, unit)
  const to = (place: number): Command => ({ type: 'reorder', unit: id, place })
  const shift = (by: number) => () => run(to(inOrder(fight).indexOf(unit) + 1 + by))
  const mark = (what: string, change: Override) => offer(`Mark as ${what}`, set(unit, what, change))
  return [
    acts && fight.round > 0 && offer<Command>('Act now', { type: 'actNow', unit: id }),
    acts && { label: 'Earlier in the order', key: '(', flow: shift(-1) },
    acts && { label: 'Later in the order', key: ')', flow: shift(1) },
    acts && {
      label: 'Set the place in the order',
      flow: () => askNumber(`${unitLabel(unit)}’s place, from 1`, to),
    },
    mark(unit.inCover ? 'in the open' : 'behind cover', { inCover: !unit.inCover }),
    mark(unit.prone ? 'standing' : 'prone', { prone: !unit.prone }),
    mark(unit.incapacitated ? 'able to move' : 'incapacitated', {
      incapacitated: !unit.incapacitated,
    }),
    unit.held !== null &&
      !isJammed(unit) &&
      mark('jammed', { jammed: [...unit.jammed, unit.held] }),
  ]
}
