import { titled } from '../../../definition/stats'
import { canAct, currentActor, currentTarget } from '../../../fight/actors'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { unitLabel } from '../../../fight/combatants'
import { sumParts } from '../../../fight/parts'
import type { Id } from '../../../fight/schema'
import { unitAt } from '../../../fight/units'
import { pickFoe } from '../../../fight/view/cards'
import { choose, pick, run, offer, offered, type MaybeOffer } from '../../../fight/view/flows'
import type { Flow, Offer } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { plain } from '../../../words'
import type { Command, Override } from '../engine'
import { MELEE_YARDS } from '../fight/attack'
import { initiativePenalties, findTurn } from '../fight/order'
import {
  heldGun,
  isFolded,
  loaded,
  fireMode,
  fireModes,
  type Fight,
  type Unit,
} from '../fight/state'
import { isHeldUp, findZone } from '../fight/zones'
import { game } from '../game'
import { gunFigures, type Gun } from '../guns'
import { chosenTier } from '../tiers'
import { MODES } from '../words'
import { clubLines, otherStance, setMode } from './attack-lines'
import { actionOption, askTest, set } from './commands'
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
    return askTest(
      `${unitLabel(unit)}’s initiative`,
      added,
      (roll) => `Initiative ${plain(added + roll)}`,
      (roll) => from(index + 1, { ...dice, [unit.id]: roll }),
    )
  }
  return from(0, {})
}

/** Drawing, reloading and the stock. They are on every row's menu too, for use out of turn. */
function handlingOffers(fight: Fight, actor: Unit): Offer<Command>[] {
  const unit = actor.id
  const gun = heldGun(actor)
  const figures = gun && gunFigures(gun, fight.rules)
  const others = actor.sheet.weapons.flatMap(({ name }, slot) =>
    slot === actor.held ? [] : actionOption(fight, { type: 'draw', unit, slot }, name),
  )
  return offered<Command>([
    figures &&
      offer<Command>(
        'Reload',
        { type: 'reload', unit },
        { key: 'L', shown: loaded(fight, actor) < figures.capacity },
      ),
    figures && {
      label: 'Load other ammunition',
      flow: () =>
        choose(
          'Load what',
          figures.kinds.map((ammo) =>
            actionOption(fight, { type: 'reload', unit, ammo }, titled(ammo)),
          ),
        ),
    },
    others.length > 0 && {
      label: 'Draw',
      key: 'W',
      shown: true,
      flow: () => choose('Draw what', others),
    },
    gun &&
      gun.stock !== 'fixed' &&
      offer<Command>(
        isFolded(actor) ? 'Unfold' : 'Fold the stock',
        { type: 'stock', unit },
        { key: 'U', shown: isFolded(actor) },
      ),
  ])
}

function shootingOffers(fight: Fight, actor: Unit, gun: Gun, yards: number): MaybeOffer<Command>[] {
  const tier = chosenTier(fight.rules)
  const modes = fireModes(fight, actor, gun)
  const now = fireMode(fight, actor, gun)
  const mode = at(modes, (modes.indexOf(now) + 1) % modes.length)
  const stance = otherStance(fight, actor, yards)
  return [
    mode !== now && offer(MODES[mode], setMode(actor, mode), { key: 'F', shown: true }),
    tier.gunfighting !== null && offer(stance.label, stance.command, { key: 'G', shown: true }),
    tier.mostAim > 0 &&
      offer<Command>(
        'Aim',
        { type: 'aim', unit: actor.id },
        { key: 'A', shown: actor.aim < tier.mostAim },
      ),
    tier.coverFire !== null && {
      label: 'Cover fire',
      key: 'Z',
      shown: actor.sheet.trained && modes.includes('auto'),
      flow: () => coverFireFlow(fight, actor),
    },
  ]
}

function actionOffers(fight: Fight, actor: Unit): MaybeOffer<Command>[] {
  const unit = actor.id
  const gun = heldGun(actor)
  const aimedAt = currentTarget(game, fight, actor)
  const yards = aimedAt ? distanceBetween(fight, actor, aimedAt) : Infinity
  const atFoe = (prompt: string, next: (foe: Id) => Flow<Command>) => () =>
    pickFoe(game, fight, actor, prompt, next, aimedAt)
  const move = (away: boolean) => (target: Id) => run<Command>({ type: 'move', unit, target, away })
  return [
    ...(gun ? shootingOffers(fight, actor, gun, yards) : []),
    ...handlingOffers(fight, actor),
    {
      label: 'Strike a blow',
      key: 'Q',
      shown: yards <= MELEE_YARDS,
      flow: atFoe('Strike whom', (foe) => clubLines(fight, actor, unitAt(fight, foe)).ask),
    },
    { label: 'Cover', key: 'K', shown: true, flow: () => coverFlow(fight, actor) },
    { label: 'Close in', key: '<', shown: true, flow: atFoe('Toward whom', move(false)) },
    { label: 'Back off', key: '>', flow: atFoe('Away from whom', move(true)) },
    offer<Command>('Skip', { type: 'skip', unit }, { key: 'Space', shown: true }),
  ]
}

export function offers(fight: Fight): MaybeOffer<Command>[] {
  const held = isHeldUp(fight)
  const actor = held ? undefined : currentActor(fight)
  const yetToAct = () =>
    fight.units.filter(
      (unit) => unit !== actor && canAct(game, unit) && findTurn(fight, unit)?.status !== 'done',
    )
  const actNow = (unit: Id) => run<Command>({ type: 'actNow', unit })
  return [
    ...(actor ? actionOffers(fight, actor) : []),
    held && !fight.blow && offer<Command>('Skip', { type: 'waive' }, { key: 'Space', shown: true }),
    !held &&
      fight.zones.length > 0 && {
        label: 'Into the fire',
        key: 'X',
        shown: true,
        flow: () => enterFlow(fight),
      },
    !held &&
      fight.round > 0 && {
        label: 'Someone else',
        key: '.',
        flow: () => pick('Who acts now', yetToAct(), actNow, { anyone: true }),
      },
    { label: 'Visibility', key: 'V', shown: !held, flow: () => sightFlow(fight) },
    { label: 'Next round', key: 'N', role: 'next-round', flow: () => initiativeFlow(fight) },
  ]
}

export function rowOffers(fight: Fight, id: Id): MaybeOffer<Command>[] {
  const unit = unitAt(fight, id)
  const acts = canAct(game, unit)
  const zone = findZone(fight, unit)
  const mark = (what: string, change: Override) => offer(`Mark as ${what}`, set(unit, what, change))
  return [
    { label: 'Set cover and concealment', flow: () => coverFlow(fight, unit) },
    { label: 'Set the wound', flow: () => woundFlow(unit) },
    acts && fight.round > 0 && offer<Command>('Act now', { type: 'actNow', unit: id }),
    ...(acts ? handlingOffers(fight, unit).map(({ label, flow }) => ({ label, flow })) : []),
    zone && { label: 'Change or end the cover fire', flow: () => zoneFlow(fight, zone) },
    unit.held !== null && mark('empty-handed', { held: null }),
    mark(unit.dazed ? 'not dazed' : 'dazed', { dazed: !unit.dazed }),
    mark(unit.stunned ? 'not stunned' : 'stunned', { stunned: !unit.stunned }),
    mark(unit.unconscious ? 'awake' : 'unconscious', { unconscious: !unit.unconscious }),
  ]
}
