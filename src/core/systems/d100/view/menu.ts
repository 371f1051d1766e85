import { markAs, set } from '../../../fight/gm/overrides'
import type { Id } from '../../../fight/schema'
import { moveButtons, pickFoe, weaponOptions, type Acting } from '../../../fight/view/acting'
import { choose, option, pick, run } from '../../../fight/view/flows'
import { button, listButton, nextRoundMenuItem, menuItem } from '../../../fight/view/menu'
import type { Flow, MaybeMenuItem } from '../../../fight/view/view'
import { shotsSpent } from '../../../fight/weapons'
import { capitalised } from '../../../words'
import type { Command } from '../engine'
import { newOrder } from '../fight/orders'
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
import { settings } from '../rulings'
import { declare } from './card'
import { coverFlow } from './row'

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

export function actionMenu(acting: Acting<Fight>): MaybeMenuItem<Command>[] {
  const { fight, actor } = acting
  const { type, auto } = weaponAt(actor, actor.held)
  const order = (act: Order['act'], target?: Id) => declare(newOrder(actor, act, target))
  const otherWeapons = weaponOptions<Fight, Command>(
    acting,
    (held, { name }) => held !== actor.held && set(actor, name, { held }, true),
  )
  const mode = actor.auto ? 'Single shots' : 'Full-auto'
  const switchMode = set(actor, mode.toLowerCase(), { auto: !actor.auto }, true)
  const reloads = type === 'gun' || type === 'launched'
  const repeats = fight.round > 1
  const ready = () => fight.units.filter((other) => other !== actor && isAble(fight, other))
  const declareNow = (unit: Id) => run<Command>({ type: 'declareNow', unit })
  return [
    button(repeats ? 'Side repeats' : 'Side attacks', 'S', { type: 'repeat', everyone: false }),
    button(repeats ? 'All repeat' : 'All attack', 'A', { type: 'repeat', everyone: true }),
    type === 'gun' && auto !== 'none' && button(mode, 'F', switchMode),
    listButton('Weapon', 'W', 'Which weapon', otherWeapons),
    reloads && button('Reload', 'L', order('reload'), shotsSpent(actor) > 0),
    actor.cover !== 'full' &&
      button(actor.cover === 'none' ? 'Take cover' : 'Full cover', 'K', order('cover')),
    button('Melee', 'M', () =>
      pickFoe(acting, 'Melee with whom', (foe) => run(order('melee', foe))),
    ),
    ...moveButtons(acting, (foe, away) => run(order(away ? 'retreat' : 'close', foe))),
    button(fight.quickdraw ? 'No quickdraw' : 'Quickdraw', 'Q', { type: 'quickdraw' }),
    button('Skip', 'Space', order('hold')),
    menuItem('Someone else declares', () => pick('Who declares now', ready(), declareNow), {
      key: '.',
    }),
  ]
}

function resolving(step: Step): MaybeMenuItem<Command>[] {
  const skills = (['melee', 'strength', 'firearms', 'explosives'] as const).map((skill) =>
    option<Command>(capitalised(skill), { type: 'evadeWith', skill }),
  )
  return [
    button('Roll for this side', 'S', { type: 'rollOut', everyone: false }),
    button('Roll all the rest', 'A', { type: 'rollOut', everyone: true }),
    step.kind === 'evade' && listButton('Another skill', 'W', 'Roll which', skills),
    'turn' in step && button('Skip', 'Space', { type: 'pass' }),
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

export function menu(fight: Fight): MaybeMenuItem<Command>[] {
  const step = fight.steps.at(-1)
  return [...(step ? resolving(step) : []), nextRoundMenuItem(() => nextRoundFlow(fight))]
}

export function rowMenu(fight: Fight, unit: Unit): MaybeMenuItem<Command>[] {
  const declaring = fight.phase === 'declare'
  // Before the round resolves, it is the first one lost.
  const stunned = fight.round + settings(fight.rules).stunRounds - Number(declaring)
  return [
    menuItem('Set cover', () => coverFlow(unit), { key: 'C' }),
    declaring &&
      isAble(fight, unit) &&
      menuItem('Declare now', { type: 'declareNow', unit: unit.id }),
    unit.foes.length > 0 && menuItem('Take out of the melee', { type: 'disengage', unit: unit.id }),
    !isStunned(fight, unit) && markAs(unit, 'stunned', { stunned }),
    unit.arms < 2 && markAs(unit, 'without an arm', { arms: unit.arms + 1 }),
    unit.legs < 2 && markAs(unit, 'without a leg', { legs: unit.legs + 1 }),
    unit.dead
      ? markAs(unit, 'only unconscious', { dead: false })
      : markAs(unit, 'dead', { dead: true, strength: 0 }),
  ]
}
