import { currentActor } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { markAs, set } from '../../../fight/gm/overrides'
import { unitGroup } from '../../../fight/units'
import { moveButtons, weaponOptions, type Acting } from '../../../fight/view/acting'
import { askNumber, choose, chooseIfSeveral, option, pick, run } from '../../../fight/view/flows'
import {
  button,
  listButton,
  nextRoundMenuItem,
  menuItem,
  someoneElseMenuItem,
} from '../../../fight/view/menu'
import type { MaybeMenuItem, TrayItem } from '../../../fight/view/view'
import { shotsSpent } from '../../../fight/weapons'
import type { Command } from '../engine'
import { freeBy, moveCost, type Action } from '../fight/actions'
import { armFor } from '../fight/advice'
import { reaches } from '../fight/attack'
import { EVENT_IDS, EVENTS } from '../fight/events'
import { killstreakAt, readyKillstreaks } from '../fight/killstreaks'
import { acts, breakLimit, carriedKnife, gunInHand, type Fight, type Unit } from '../fight/state'
import { readExtras } from '../perks'
import { canBreak, isNamed } from '../sheet'
import { isGun } from '../weapons'
import { askAttack, conditionFlow, coverOptions, initiativeFlow, killstreakOption } from './flows'
import { byHand } from './row'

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

function gunMenu(acting: Acting<Fight>): MaybeMenuItem<Command>[] {
  const { fight, actor, target } = acting
  const { id: unit, aiming } = actor
  const gun = gunInHand(actor)
  if (!gun) return []
  const priced = (label: string, action: Action) =>
    freeBy(actor, action) ? `${label}, free` : label
  const reload: Action = { type: 'reload', unit }
  const otherGuns = weaponOptions<Fight, Command>(
    acting,
    (slot, weapon) => slot !== actor.held && isGun(weapon) && { type: 'switch', unit, slot },
  )
  const switchLabel = priced('Switch', { type: 'switch', unit, slot: 0 })
  const other = target && isGun(armFor(fight, actor, target)) ? carriedKnife(actor) : gun
  return [
    button(aiming ? 'Stop aiming' : 'Aim', 'A', { type: 'aim', unit, on: !aiming }),
    button(priced('Reload', reload), 'L', reload, shotsSpent(actor) > 0),
    otherGuns.length > 0 && button(switchLabel, 'W', () => chooseIfSeveral('Switch to', otherGuns)),
    target &&
      button(
        isGun(other) ? 'Shoot' : 'Knife',
        'K',
        () => askAttack(fight, actor, other, target),
        reaches(fight, actor, other, target),
      ),
  ]
}

export function actionMenu(acting: Acting<Fight>): MaybeMenuItem<Command>[] {
  const { fight, actor } = acting
  const unit = actor.id
  const cost = moveCost(fight, actor)
  const moves = moveButtons<Command>(acting, (target, away) =>
    run({ type: 'move', unit, target, away }),
  )
  const freeCover = freeBy(actor, { type: 'cover', unit, bonus: Number(actor.cover === 0) })
  const askCover = () => coverOptions(actor, (bonus) => ({ type: 'cover', unit, bonus }))
  const ready = readyKillstreaks(actor).map((index) => killstreakOption(fight, actor, index))
  const leadsMooks = !isNamed(actor.sheet) && unitGroup(fight, actor).members.length > 1
  return [
    leadsMooks && button('All act', 'V', { type: 'volley', unit }),
    ...gunMenu(acting),
    button(freeCover ? 'Cover, free' : 'Cover', 'C', askCover),
    ...moves.map((move) =>
      cost > 1 ? { ...move, label: `${move.label}, ${cost} actions` } : move,
    ),
    button('Use an object', 'U', { type: 'use', unit }),
    listButton('Killstreak', 'Q', 'Call in', ready),
    button('Skip', 'Space', { type: 'skip', unit }),
    menuItem('Skip the rest of the round', { type: 'standDown', unit }, { key: 'X' }),
  ]
}

export function menu(fight: Fight): MaybeMenuItem<Command>[] {
  const actor = currentActor(fight)
  const askInitiative = () => initiativeFlow(fight, actor ? 'initiative' : 'nextRound')
  const others = () => fight.units.filter((unit) => unit !== actor && acts(unit))
  return [
    !fight.pending && button('Type initiative', 'I', askInitiative, !!actor && fight.passed === 0),
    fight.round > 0 && someoneElseMenuItem(others, pick),
    // Here the next round can begin even over an open roll.
    nextRoundMenuItem({ type: 'nextRound' }),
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
    given.length > 0 && option('Take a point back', () => choose('Take back', given)),
    option('Add a point', () => choose('Add', possible)),
  ])
}

export function rowMenu(fight: Fight, unit: Unit): MaybeMenuItem<Command>[] {
  const { id, aiming, apart } = unit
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
  const askLimit = () => askNumber(`${who}’s break limit`, byHand(unit, 'limit', breakLimit(unit)))
  return [
    named && menuItem('Add or take back AP', () => eventsFlow(unit), { key: 'E' }),
    unit.broken !== null && menuItem('Pick the break condition', () => conditionFlow(unit)),
    canBreak(unit.sheet) && menuItem('Set the break limit', askLimit),
    playing && menuItem('Act now', { type: 'actNow', unit: id }),
    playing && menuItem('Set initiative', () => askNumber(`${who}’s initiative`, initiative)),
    streaks.length > 0 && menuItem('Call in a killstreak', () => choose('Call in', streaks)),
    menuItem('Set cover', () =>
      coverOptions(unit, (cover) => set(unit, `cover ${cover}`, { cover })),
    ),
    markAs(unit, aiming ? 'not aiming' : 'aiming', { aiming: !aiming }),
    named &&
      markAs(unit, apart ? 'in sight of allies' : 'out of sight of allies', { apart: !apart }),
  ]
}

export function killstreakTray(fight: Fight): TrayItem<Command>[] {
  return fight.units
    .filter((unit) => unit.sheet.killstreaks !== '' && acts(unit))
    .flatMap((unit) =>
      readyKillstreaks(unit).map((index) => ({
        label: 'Killstreak',
        text: `${unitLabel(unit)}: ${killstreakAt(unit, index).name}`,
        flow: () => choose('Call in', [killstreakOption(fight, unit, index)]),
      })),
    )
}
