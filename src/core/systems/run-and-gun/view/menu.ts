import { unitLabel } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { findTurn } from '../../../fight/turns'
import { nextRoundMenuItem } from '../../../fight/view/menu'
import { at } from '../../../lookup'
import { unrolledFreeAttack } from '../fight/attack/attack'
import { freeShooters, lateSharers } from '../fight/attack/free-attack'
import { canJoin, dueDice } from '../fight/attack/set-aside'
import { topStep } from '../fight/rounds/pending'
import { currentActor, turnActor } from '../fight/rounds/turn'
import type { Attack, Fight, Unit } from '../fight/schema'
import { unitAt, unitGroup } from '../fight/units'
import { actionMenu, weaponMenu } from './actions'
import { friendPointMenu, healMenuItem, rerollMenu, takeTheHitMenuItem } from './interruptions'
import { button, choose, menuItem, option, personAt, pickAnyone, run } from './shorthands'
import type { MaybeMenuItem } from './shorthands'
import { pickUpOptions } from './table-flows'
import { waitingText } from './tray'

export const KEYS = {
  Space: 'End the turn, let a free attack go, or roll all the dodge dice',
  '.': 'Someone else acts now, or takes the free attack',
  W: 'Next weapon',
  ',': 'Add a target, or drop one',
  ';': 'Declare a move after the attack',
  '<': 'Close in on a group',
  '>': 'Retreat from a group',
  K: 'Take cover',
  V: 'Give cover fire',
  T: 'Take the hit',
  B: 'Reroll for a BP, even after the damage',
  F: '+1 to the last roll for an FP',
  H: 'Heal for an FP',
  C: 'Hold the payload to concentrate. For a squad: one target, spread or concentrated',
  D: 'Set off delayed or held dice, alone or with the open attack',
  P: 'Pick-ups, searches and Fate',
}

function freeAttackMenu(fight: Fight, { shots, strikes }: Attack): MaybeMenuItem[] {
  const { attacker, holder, slot } = at(shots, 0)
  const shooter = unitAt(fight, attacker)
  const target = unitAt(fight, at(strikes, 0).target)
  const shooters = freeShooters(fight, unitGroup(fight, shooter), unitGroup(fight, target))
  const pickShooter = () =>
    pickAnyone('Who shoots', shooters, (id) => run({ type: 'aim', unit: personAt(fight, id).id }))
  const share = (mover: Unit) => {
    const label = `${unitLabel(mover)} retreats too, and spares them`
    return menuItem(label, { type: 'shareRetreat', unit: mover.id }, { shown: true })
  }
  return [
    button('Let it go', 'Space', { type: 'decline' }),
    ...lateSharers(fight).map(share),
    ...weaponMenu(fight, shooter, { mounted: holder !== attacker, slot }),
    button('Another shooter', '.', pickShooter, shooters.length > 1),
  ]
}

function attackMenu(fight: Fight, attack: Attack): MaybeMenuItem[] {
  const joining = dueDice(fight, (entry) => canJoin(fight, attack, entry))
  const holdable =
    attack.stage !== 'roll' &&
    attack.cause === 'turn' &&
    attack.strikes.some(({ dice, delays }) => dice > 0 && !delays)
  return [
    ...(unrolledFreeAttack(fight) ? freeAttackMenu(fight, attack) : []),
    takeTheHitMenuItem(fight, attack),
    ...rerollMenu(fight, attack),
    holdable && button('Hold to concentrate', 'C', { type: 'hold' }, attack.stage === 'payload'),
    joining.length > 0 && button('Join waiting dice', 'D', { type: 'setOff', entries: joining }),
  ]
}

function setOffMenuItem(fight: Fight): MaybeMenuItem {
  const due = dueDice(fight)
  const all = { type: 'setOff', entries: due } as const
  const each = () =>
    due.map((index) =>
      option(waitingText(fight, at(fight.setAside, index)), { type: 'setOff', entries: [index] }),
    )
  const owners = new Set(due.map((index) => at(fight.setAside, index).strike.attacker))
  const askWhich = () => choose('Which dice', [option('All of them', all), ...each()])
  return due.length > 0 && button('Set off dice', 'D', owners.size === 1 ? all : askWhich)
}

function idleMenu(fight: Fight): MaybeMenuItem[] {
  const actor = currentActor(fight)
  const pickUps = pickUpOptions(fight, actor)
  const yetToAct = () =>
    fight.order
      .filter((id) => id !== fight.current && at(fight.turns, id).status !== 'done')
      .flatMap((id) => turnActor(fight, fight.turns[id]) ?? [])
  const started = actor && findTurn(fight, actor.id)?.status === 'started'
  const actNow = (id: Id) => run({ type: 'actNow', unit: personAt(fight, id).id })
  const isOwed = fight.pickUps.length + fight.loot.length > 0
  return [
    ...(actor ? actionMenu(fight, actor) : []),
    setOffMenuItem(fight),
    pickUps.length > 0 &&
      button('Pick-ups', 'P', () => choose('Pick-ups and Fate', pickUps), isOwed),
    actor && button(started ? 'End turn' : 'Skip', 'Space', { type: 'endTurn' }),
    fight.round > 0 &&
      button('Someone else', '.', () => pickAnyone('Who acts now', yetToAct(), actNow), !!actor),
    nextRoundMenuItem({ type: 'nextRound' }),
    menuItem('Refresh the party’s HP, BP and FP', { type: 'refresh' }),
  ]
}

export function menu(fight: Fight): MaybeMenuItem[] {
  const step = topStep(fight)
  return [
    ...(step ? [] : idleMenu(fight)),
    ...(step?.kind === 'attack' ? attackMenu(fight, step) : []),
    step?.kind === 'dodge' && button('Roll them all', 'Space', { type: 'dodgeDie', all: true }),
    ...friendPointMenu(fight),
    healMenuItem(fight),
  ]
}
