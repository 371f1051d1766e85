/** The questions and buttons that an actor has in any game with sheets. */
import type { GameWithSheets, SheetFight } from '../../definition/sheets'
import { visibleFoes } from '../actors'
import { distanceBetween } from '../battlefield/battlefield'
import { distanceText } from '../battlefield/scale'
import type { Id } from '../schema'
import { unitAt } from '../units'
import { option, pickAnyone } from './flows'
import { button } from './menu'
import type { Flow, MenuItem, Option } from './view'

/** Someone who is about to act, and the foe that they aim at, if there is one. */
export interface Acting<F extends SheetFight = SheetFight> {
  game: GameWithSheets
  fight: F
  actor: F['units'][number]
  target: F['units'][number] | undefined
}

/** The same, where there is one. */
export type Aiming<F extends SheetFight> = Acting<F> & { target: F['units'][number] }

/** Asks for a foe in sight. Enter takes the one aimed at, or else the nearest. */
export function pickFoe<C>(acting: Acting, prompt: string, next: (foe: Id) => Flow<C>): Flow<C> {
  const { game, fight, actor, target } = acting
  const distance = (id: Id) => distanceBetween(fight, actor, unitAt(fight, id))
  const foes = visibleFoes(game, fight, actor)
    .filter((foe) => foe !== target)
    .sort((one, other) => distance(one.id) - distance(other.id))
  if (target && target.side !== actor.side) foes.unshift(target)
  return pickAnyone(prompt, foes, next, (id) => distanceText(game.scale(fight.rules), distance(id)))
}

/** The buttons that close in on a foe and back off from one. */
export function moveButtons<C>(
  acting: Acting,
  move: (foe: Id, away: boolean) => Flow<C>,
): [MenuItem<C>, MenuItem<C>] {
  return [
    button<C>('Close in', '<', () => pickFoe(acting, 'Toward whom', (foe) => move(foe, false))),
    button<C>('Back off', '>', () => pickFoe(acting, 'Away from whom', (foe) => move(foe, true))),
  ]
}

/** An option for each of the actor's weapons for which there is a `command`. */
export function weaponOptions<F extends SheetFight, C>(
  { game, fight, actor }: Acting<F>,
  command: (slot: number, weapon: F['units'][number]['sheet']['weapons'][number]) => C | false,
): Option<C>[] {
  return actor.sheet.weapons.flatMap((weapon, slot) => {
    const given = command(slot, weapon)
    return given
      ? option<C>(weapon.name, given, game.sheets.weapon.summary(weapon, fight.rules))
      : []
  })
}
