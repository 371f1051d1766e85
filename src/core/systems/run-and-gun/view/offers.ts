import { unitLabel } from '../../../fight/combatants'
import { findTurn } from '../../../fight/turns'
import { at } from '../../../lookup'
import { unrolledFreeAttack } from '../fight/attack/attack'
import { freeShooters, lateSharers } from '../fight/attack/free-attack'
import { canJoin } from '../fight/attack/set-aside'
import { topStep } from '../fight/rounds/pending'
import { turnActor, currentActor } from '../fight/rounds/turn'
import type { Attack, Fight } from '../fight/schema'
import { unitGroup, unitAt } from '../fight/units'
import { actionOffers, weaponOffers } from './actions'
import { friendPointOffers, healOffer, rerollOffers, takeTheHitOffer } from './interruptions'
import { personAt } from './picks'
import { pickUpOptions } from './table-flows'
import { waitingText } from './tray'
import { choose, option, pick, run, type MaybeOffer } from './types'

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

function freeAttackOffers(fight: Fight, { shots, strikes }: Attack): MaybeOffer[] {
  const { attacker, holder, slot } = at(shots, 0)
  const shooter = unitAt(fight, attacker)
  const shooters = freeShooters(
    fight,
    unitGroup(fight, shooter),
    unitGroup(fight, unitAt(fight, at(strikes, 0).target)),
  )
  return [
    { label: 'Let it go', key: 'Space', shown: true, flow: () => run({ type: 'decline' }) },
    ...lateSharers(fight).map((mover) => ({
      label: `${unitLabel(mover)} retreats too, and spares them`,
      shown: true,
      flow: () => run({ type: 'shareRetreat', unit: mover.id }),
    })),
    ...weaponOffers(fight, shooter, { mounted: holder !== attacker, slot }),
    {
      label: 'Another shooter',
      key: '.',
      shown: shooters.length > 1,
      flow: () =>
        pick('Who shoots', shooters, (id) => run({ type: 'aim', unit: personAt(fight, id).id }), {
          anyone: true,
        }),
    },
  ]
}

function attackOffers(fight: Fight, attack: Attack): MaybeOffer[] {
  const joining = fight.setAside.flatMap((entry, index) =>
    entry.due <= fight.round && canJoin(fight, attack, entry) ? index : [],
  )
  const holdable =
    attack.stage !== 'roll' &&
    attack.cause === 'turn' &&
    attack.strikes.some(({ dice, delays }) => dice > 0 && !delays)
  return [
    ...(unrolledFreeAttack(fight) ? freeAttackOffers(fight, attack) : []),
    takeTheHitOffer(fight, attack),
    ...rerollOffers(fight, attack),
    holdable && {
      label: 'Hold to concentrate',
      key: 'C',
      shown: attack.stage === 'payload',
      flow: () => run({ type: 'hold' }),
    },
    joining.length > 0 && {
      label: 'Join waiting dice',
      key: 'D',
      shown: true,
      flow: () => run({ type: 'setOff', entries: joining }),
    },
  ]
}

function setOffOffer(fight: Fight): MaybeOffer {
  const due = fight.setAside.flatMap((entry, index) => (entry.due <= fight.round ? index : []))
  const all = { type: 'setOff', entries: due } as const
  const each = () =>
    due.map((index) =>
      option(waitingText(fight, at(fight.setAside, index)), { type: 'setOff', entries: [index] }),
    )
  const owners = new Set(due.map((index) => at(fight.setAside, index).strike.attacker))
  return (
    due.length > 0 && {
      label: 'Set off dice',
      key: 'D',
      shown: true,
      flow: () =>
        owners.size === 1
          ? run(all)
          : choose('Which dice', [option('All of them', all), ...each()]),
    }
  )
}

function idleOffers(fight: Fight): MaybeOffer[] {
  const actor = currentActor(fight)
  const pickUps = pickUpOptions(fight, actor)
  const yetToAct = () =>
    fight.order.flatMap((id) =>
      at(fight.turns, id).status === 'done' || id === fight.current
        ? []
        : (turnActor(fight, fight.turns[id]) ?? []),
    )
  const started = actor && findTurn(fight, actor.id)?.status === 'started'
  return [
    ...(actor ? actionOffers(fight, actor) : []),
    setOffOffer(fight),
    pickUps.length > 0 && {
      label: 'Pick-ups',
      key: 'P',
      shown: fight.pickUps.length + fight.loot.length > 0,
      flow: () => choose('Pick-ups and Fate', pickUps),
    },
    actor && {
      label: started ? 'End turn' : 'Skip',
      key: 'Space',
      shown: true,
      flow: () => run({ type: 'endTurn' }),
    },
    fight.round > 0 && {
      label: 'Someone else',
      key: '.',
      shown: actor !== undefined,
      flow: () =>
        pick(
          'Who acts now',
          yetToAct(),
          (id) => run({ type: 'actNow', unit: personAt(fight, id).id }),
          { anyone: true },
        ),
    },
    { label: 'Next round', key: 'N', role: 'next-round', flow: () => run({ type: 'nextRound' }) },
    { label: 'Refresh the party’s HP, BP and FP', flow: () => run({ type: 'refresh' }) },
  ]
}

export function offers(fight: Fight): MaybeOffer[] {
  const step = topStep(fight)
  return [
    ...(step ? [] : idleOffers(fight)),
    ...(step?.kind === 'attack' ? attackOffers(fight, step) : []),
    step?.kind === 'dodge' && {
      label: 'Roll them all',
      key: 'Space',
      shown: true,
      flow: () => run({ type: 'dodgeDie', all: true }),
    },
    ...friendPointOffers(fight),
    healOffer(fight),
  ]
}
