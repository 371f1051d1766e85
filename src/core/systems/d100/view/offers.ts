import type { Id } from '../../../fight/schema'
import { unitAt } from '../../../fight/units'
import { pickFoe } from '../../../fight/view/cards'
import { choose, option, pick, run, offer, type MaybeOffer } from '../../../fight/view/flows'
import type { Flow, Offer } from '../../../fight/view/view'
import { capitalised } from '../../../words'
import type { Command, Override } from '../engine'
import { usualTarget, newOrder } from '../fight/orders'
import { declarer } from '../fight/round'
import {
  isAble,
  isStunned,
  orderNow,
  weaponAt,
  type Fight,
  type Order,
  type Step,
  type Unit,
} from '../fight/state'
import { game } from '../game'
import { settings } from '../rulings'
import { weapon as weapons } from '../weapons'
import { declare } from './card'
import { coverFlow, set } from './row'

export const KEYS = {
  S: 'The rest of this side repeats last round’s orders. While resolving, the app rolls for this side',
  A: 'Everyone who is left repeats last round’s orders. While resolving, the app rolls all the rest',
  Space: 'Hold for this round, or skip a declared attack',
  F: 'Full-auto, or single shots',
  W: 'Another weapon, or another skill for a reaction',
  L: 'Reload',
  K: 'Take cover. A second time, full cover',
  M: 'Attack someone in melee',
  Q: 'Make this round a quickdraw',
  C: 'Set the selected row’s cover, at once',
  '<': 'Move toward someone',
  '>': 'Move away from someone',
  '.': 'Someone else declares now, or changes their order',
}

const shown = (label: string, key: string, command: Command) =>
  offer(label, command, { key, shown: true })

function declaring(fight: Fight, unit: Unit): MaybeOffer<Command>[] {
  const weapon = weaponAt(unit, unit.held)
  const aimed = (
    label: string,
    key: string,
    act: Order['act'],
    prompt: string,
  ): Offer<Command> => ({
    label,
    key,
    shown: true,
    flow: () =>
      pickFoe(
        game,
        fight,
        unit,
        prompt,
        (foe) => run(declare(newOrder(unit, act, foe))),
        usualTarget(fight, unit),
      ),
  })
  const others = unit.sheet.weapons.flatMap((other, held) =>
    held === unit.held
      ? []
      : option(
          other.name,
          set(unit, other.name, { held }, true),
          weapons.summary(other, fight.rules),
        ),
  )
  const mode = unit.auto ? 'Single shots' : 'Full-auto'
  const ready = () => fight.units.filter((other) => other.id !== unit.id && isAble(fight, other))
  return [
    shown(fight.round > 1 ? 'Side repeats' : 'Side attacks', 'S', {
      type: 'repeat',
      everyone: false,
    }),
    shown(fight.round > 1 ? 'All repeat' : 'All attack', 'A', { type: 'repeat', everyone: true }),
    weapon.type === 'gun' &&
      weapon.auto !== 'none' &&
      shown(mode, 'F', set(unit, mode.toLowerCase(), { auto: !unit.auto }, true)),
    others.length > 0 && {
      label: 'Weapon',
      key: 'W',
      shown: true,
      flow: () => choose('Which weapon', others),
    },
    (weapon.type === 'gun' || weapon.type === 'launched') &&
      offer('Reload', declare(newOrder(unit, 'reload')), {
        key: 'L',
        shown: (unit.spent[unit.held ?? 0] ?? 0) > 0,
      }),
    unit.cover !== 'full' &&
      shown(
        unit.cover === 'none' ? 'Take cover' : 'Full cover',
        'K',
        declare(newOrder(unit, 'cover')),
      ),
    aimed('Melee', 'M', 'melee', 'Melee with whom'),
    aimed('Close in', '<', 'close', 'Toward whom'),
    aimed('Back off', '>', 'retreat', 'Away from whom'),
    shown(fight.quickdraw ? 'No quickdraw' : 'Quickdraw', 'Q', { type: 'quickdraw' }),
    shown('Skip', 'Space', declare(newOrder(unit, 'hold'))),
    {
      label: 'Someone else declares',
      key: '.',
      flow: () =>
        pick('Who declares now', ready(), (id) => run<Command>({ type: 'declareNow', unit: id })),
    },
  ]
}

function resolving(step: Step): MaybeOffer<Command>[] {
  const skills = (['melee', 'strength', 'firearms', 'explosives'] as const).map((skill) =>
    option<Command>(capitalised(skill), { type: 'evadeWith', skill }),
  )
  return [
    shown('Roll for this side', 'S', { type: 'rollOut', everyone: false }),
    shown('Roll all the rest', 'A', { type: 'rollOut', everyone: true }),
    step.kind === 'evade' && {
      label: 'Another skill',
      key: 'W',
      shown: true,
      flow: () => choose('Roll which', skills),
    },
    'turn' in step && shown('Skip', 'Space', { type: 'pass' }),
  ]
}

/** Attacks that are owed are never lost to one key. */
function nextRoundFlow(fight: Fight): Flow<Command> {
  const next: Command = { type: 'nextRound' }
  const owed =
    fight.phase === 'resolve' ||
    (fight.phase === 'declare' && fight.units.some((unit) => orderNow(fight, unit)))
  if (!owed) return run(next)
  return choose<Command>('This round is not over', [
    fight.phase === 'resolve'
      ? option('Roll all the rest', { type: 'rollOut', everyone: true })
      : option('The rest repeat their orders', { type: 'repeat', everyone: true }),
    option('Drop it, and start the next', next),
  ])
}

export function offers(fight: Fight): MaybeOffer<Command>[] {
  const unit = declarer(fight)
  const step = fight.steps.at(-1)
  return [
    ...(step ? resolving(step) : unit ? declaring(fight, unit) : []),
    { label: 'Next round', key: 'N', role: 'next-round', flow: () => nextRoundFlow(fight) },
  ]
}

export function rowOffers(fight: Fight, id: Id): MaybeOffer<Command>[] {
  const unit = unitAt(fight, id)
  const mark = (what: string, to: Override) => offer(`Mark as ${what}`, set(unit, what, to))
  // Before the round resolves, it is the first one lost.
  const stunned = fight.round + settings(fight.rules).stunRounds - Number(fight.phase === 'declare')
  return [
    { label: 'Set cover', key: 'C', flow: () => coverFlow(unit) },
    fight.phase === 'declare' &&
      isAble(fight, unit) &&
      offer<Command>('Declare now', { type: 'declareNow', unit: id }),
    unit.foes.length > 0 &&
      offer<Command>('Take out of the melee', { type: 'disengage', unit: id }),
    !isStunned(fight, unit) && mark('stunned', { stunned }),
    unit.arms < 2 && mark('without an arm', { arms: unit.arms + 1 }),
    unit.legs < 2 && mark('without a leg', { legs: unit.legs + 1 }),
    unit.dead
      ? mark('only unconscious', { dead: false })
      : mark('dead', { dead: true, strength: 0 }),
  ]
}
