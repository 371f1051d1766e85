import { currentActor, currentTarget } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { unitGroup, unitAt } from '../../../fight/units'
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
import type { Offer, TrayItem } from '../../../fight/view/view'
import type { Command } from '../engine'
import { freeBy, moveCost, type Action } from '../fight/actions'
import { armFor } from '../fight/advice'
import { reaches } from '../fight/attack'
import { EVENT_IDS, EVENTS } from '../fight/events'
import { killstreakAt, readyKillstreaks } from '../fight/killstreaks'
import {
  acts,
  gunInHand,
  carriedKnife,
  breakLimit,
  shotsSpent,
  type Fight,
  type Unit,
} from '../fight/state'
import { game } from '../game'
import { readExtras } from '../perks'
import { canBreak, isNamed } from '../sheet'
import { isGun, weapon } from '../weapons'
import { byHand, set } from './figures'
import { askAttack, conditionFlow, coverOptions, initiativeFlow, killstreakOption } from './flows'

export const KEYS = {
  Space: 'Skip this action',
  X: 'Skip the rest of their actions this round',
  '.': 'Someone else acts now',
  I: 'Type the party’s initiative',
  A: 'Start or stop aiming',
  C: 'Take, change or leave cover',
  L: 'Reload',
  W: 'Switch guns',
  K: 'Use the knife, or the gun where the card has the knife',
  U: 'Use an object, such as a door',
  V: 'All the mooks of this group act, and the app rolls',
  Q: 'Call in a killstreak',
  E: 'Add or take back an event’s AP for the selected row',
  '<': 'Move one bracket toward someone',
  '>': 'Move one bracket away from someone',
}

function gunOffers(fight: Fight, actor: Unit): MaybeOffer<Command>[] {
  const unit = actor.id
  const gun = gunInHand(actor)
  if (!gun) return []
  const priced = (label: string, action: Action) =>
    freeBy(actor, action) ? `${label}, free` : label
  const reload: Action = { type: 'reload', unit }
  const others = actor.sheet.weapons.flatMap((other, slot) =>
    slot === actor.held || !isGun(other)
      ? []
      : option<Command>(
          other.name,
          { type: 'switch', unit, slot },
          weapon.summary(other, fight.rules),
        ),
  )
  const [only] = others.length === 1 ? others : []
  const target = currentTarget(game, fight, actor)
  const other = target && isGun(armFor(fight, actor, target)) ? carriedKnife(actor) : gun
  return [
    offer<Command>(
      actor.aiming ? 'Stop aiming' : 'Aim',
      { type: 'aim', unit, on: !actor.aiming },
      { key: 'A', shown: true },
    ),
    offer<Command>(priced('Reload', reload), reload, { key: 'L', shown: shotsSpent(actor) > 0 }),
    others.length > 0 && {
      label: priced('Switch', { type: 'switch', unit, slot: 0 }),
      key: 'W',
      shown: true,
      flow: () => only?.next() ?? choose('Switch to', others),
    },
    target && {
      label: isGun(other) ? 'Shoot' : 'Knife',
      key: 'K',
      shown: reaches(fight, actor, other, target),
      flow: () => askAttack(fight, actor, other, target),
    },
  ]
}

function actionOffers(fight: Fight, actor: Unit): MaybeOffer<Command>[] {
  const unit = actor.id
  const cost = moveCost(fight, actor)
  const move = (label: string, key: string, away: boolean): Offer<Command> => ({
    label: cost > 1 ? `${label}, ${cost} actions` : label,
    key,
    shown: true,
    flow: () =>
      pickFoe(
        game,
        fight,
        actor,
        away ? 'Away from whom' : 'Toward whom',
        (target) => run<Command>({ type: 'move', unit, target, away }),
        currentTarget(game, fight, actor),
      ),
  })
  const freeCover = freeBy(actor, { type: 'cover', unit, bonus: Number(actor.cover === 0) })
  const ready = readyKillstreaks(actor).map((index) => killstreakOption(fight, actor, index))
  return [
    !isNamed(actor.sheet) &&
      unitGroup(fight, actor).members.length > 1 &&
      offer<Command>('All act', { type: 'volley', unit }, { key: 'V', shown: true }),
    ...gunOffers(fight, actor),
    {
      label: freeCover ? 'Cover, free' : 'Cover',
      key: 'C',
      shown: true,
      flow: () => coverOptions(actor, (bonus) => ({ type: 'cover', unit, bonus })),
    },
    move('Close in', '<', false),
    move('Back off', '>', true),
    offer<Command>('Use an object', { type: 'use', unit }, { key: 'U', shown: true }),
    ready.length > 0 && {
      label: 'Killstreak',
      key: 'Q',
      shown: true,
      flow: () => choose('Call in', ready),
    },
    offer<Command>('Skip', { type: 'skip', unit }, { key: 'Space', shown: true }),
    offer<Command>('Skip the rest of the round', { type: 'standDown', unit }, { key: 'X' }),
  ]
}

export function offers(fight: Fight): MaybeOffer<Command>[] {
  const actor = currentActor(fight)
  const open = fight.pending === null
  const others = () => fight.units.filter((unit) => unit !== actor && acts(unit))
  return [
    ...(actor && open ? actionOffers(fight, actor) : []),
    open && {
      label: 'Type initiative',
      key: 'I',
      shown: actor !== undefined && fight.passed === 0,
      flow: () => initiativeFlow(fight, actor ? 'initiative' : 'nextRound'),
    },
    fight.round > 0 && {
      label: 'Someone else',
      key: '.',
      flow: () => pick('Who acts now', others(), (unit) => run<Command>({ type: 'actNow', unit })),
    },
    // Here the next round can begin even over an open roll.
    { label: 'Next round', key: 'N', role: 'next-round', flow: () => run({ type: 'nextRound' }) },
  ]
}

function eventsFlow({ id: unit, raised, had }: Unit) {
  const given = raised.flatMap(({ event }) =>
    event === 'byHand'
      ? []
      : option<Command>(EVENTS[event].text, { type: 'takeBack', unit, event }),
  )
  const possible = EVENT_IDS.filter((event) => !had.includes(event)).map((event) =>
    option<Command>(EVENTS[event].text, { type: 'raise', unit, event }),
  )
  return choose<Command>('Action points', [
    given.length > 0 && { label: 'Take a point back', next: () => choose('Take back', given) },
    { label: 'Add a point', next: () => choose('Add', possible) },
  ])
}

export function rowOffers(fight: Fight, id: Id): MaybeOffer<Command>[] {
  const unit = unitAt(fight, id)
  const who = unitLabel(unit)
  const playing = acts(unit) && fight.round > 0
  const named = acts(unit) && isNamed(unit.sheet)
  const streaks = readExtras(unit.sheet).killstreaks.map((_, at) =>
    killstreakOption(fight, unit, at),
  )
  const initiative = (roll: number): Command => ({
    type: 'initiative',
    typed: [{ unit: id, roll }],
  })
  const mark = (what: string, key: 'aiming' | 'apart') =>
    offer(`Mark as ${what}`, set(unit, what, { [key]: !unit[key] }))
  return [
    named && { label: 'Add or take back AP', key: 'E', flow: () => eventsFlow(unit) },
    unit.broken !== null && { label: 'Pick the break condition', flow: () => conditionFlow(unit) },
    canBreak(unit.sheet) && {
      label: 'Set the break limit',
      flow: () => askNumber(`${who}’s break limit`, byHand(unit, 'limit', breakLimit(unit))),
    },
    playing && offer<Command>('Act now', { type: 'actNow', unit: id }),
    playing && {
      label: 'Set initiative',
      flow: () => askNumber(`${who}’s initiative`, initiative),
    },
    streaks.length > 0 && { label: 'Call in a killstreak', flow: () => choose('Call in', streaks) },
    {
      label: 'Set cover',
      flow: () => coverOptions(unit, (cover) => set(unit, `cover ${cover}`, { cover })),
    },
    mark(unit.aiming ? 'not aiming' : 'aiming', 'aiming'),
    named && mark(unit.apart ? 'in sight of allies' : 'out of sight of allies', 'apart'),
  ]
}

export function killstreakTray(fight: Fight): TrayItem<Command>[] {
  return fight.units
    .filter((unit) => unit.sheet.killstreaks !== '' && acts(unit))
    .flatMap((unit) =>
      readyKillstreaks(unit).map((index) => ({
        key: `killstreak ${unit.id} ${index}`,
        label: 'Killstreak',
        text: `${unitLabel(unit)}: ${killstreakAt(unit, index).name}`,
        flow: () => choose('Call in', [killstreakOption(fight, unit, index)]),
      })),
    )
}
