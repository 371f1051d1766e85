/** The view of a game with sheets: all that such games show alike, around what each has of its own. */
import type { Command } from '../../definition/commands'
import type { GameWithSheets, SheetFight } from '../../definition/sheets'
import type { Tracker } from '../../definition/tracker'
import { at } from '../../lookup'
import { statLine } from '../../text/sheet-lines'
import { currentActor, currentTarget, isFoe } from '../actors'
import { unitLabel } from '../combatants'
import { ENDINGS } from '../gm/gm'
import { addForm, editForm, giveForm } from '../gm/sheet-forms'
import { unitTurns } from '../indexes'
import type { Id } from '../schema'
import { unitAt } from '../units'
import { findWinner } from '../victory'
import type { Acting, Aiming } from './acting'
import { betweenRoundsCard, noEnemyQuestion, startRoundOption } from './cards'
import { choose, option } from './flows'
import { gaugeFigure } from './row-parts'
import { turnStatus } from './rows'
import type { View } from './tracker'
import type { CardDraft, Choose, MaybeMenuItem, Option, RowDraft, ShownOdds } from './view'

export interface SheetView<
  F extends SheetFight,
  C extends Command,
  U = F['units'][number],
> extends Pick<
  View<F, C>,
  'columns' | 'keys' | 'turnKeys' | 'rows' | 'tray' | 'grid' | 'menu' | 'rowMenu'
> {
  /** What a row has besides its name, its health and the mark of its turn. */
  row(fight: F, unit: U): Pick<RowDraft<C>, 'note' | 'figures'> & Partial<RowDraft<C>>

  /** Who is choosing what to do. By default it is whoever has the turn. */
  actor?(fight: F): U | undefined
  /** By default it is whom they last aimed at, or else the nearest foe in sight. */
  usualTarget?(fight: F, actor: U): U | undefined
  /** How the actor does nothing. By default it ends the turn. */
  pass?(actor: U): Option<C>
  /** The card's title and subtitle during their turn. */
  heading?(acting: Acting<F>): { title?: string; subtitle?: string }
  /** The card of an actor who must deal with something else before they can aim. */
  forcedCard?(acting: Acting<F>): CardDraft<C> | undefined
  /** The card of an actor who has a target. */
  turnCard(aiming: Aiming<F>): CardDraft<C>
  /** What they can do besides. These come before the rest of the game's `menu`. */
  actionMenu?(acting: Acting<F>): MaybeMenuItem<C>[]
  /** The chances of their attack on a foe who is up, for the card or for that foe's row. */
  attackOdds?(aiming: Aiming<F>, place: 'card' | 'row'): ShownOdds | undefined

  /** The card of a roll that is open. It comes before any other. */
  openCard?(fight: F): CardDraft<C> | undefined
  /** The chances of an open attack, and what a row's badge does to it. */
  openOdds?: Tracker<F, C>['odds']
  openTarget?: Tracker<F, C>['target']
  /** What is asked between rounds, in place of the `usual` question. */
  roundQuestion?(fight: F, usual: Choose<C>): Choose<C>
}

export function viewFromSheets<F extends SheetFight, C extends Command>(
  game: GameWithSheets<F>,
  own: SheetView<F, C>,
): View<F, C>
export function viewFromSheets(
  game: GameWithSheets,
  own: SheetView<SheetFight, Command>,
): View<SheetFight> {
  const {
    actor: findActor = currentActor,
    usualTarget = (fight, actor) => currentTarget(game, fight, actor),
    pass = () => option('End the turn', { type: 'endTurn' }),
  } = own

  function findActing(fight: SheetFight, aimedAt?: Id): Acting | undefined {
    const actor = findActor(fight)
    if (!actor) return undefined
    const target = aimedAt === undefined ? usualTarget(fight, actor) : unitAt(fight, aimedAt)
    return { game, fight, actor, target }
  }

  function actorCard(acting: Acting): CardDraft {
    const { fight, actor, target } = acting
    const usualCard = () =>
      target
        ? own.turnCard({ ...acting, target })
        : { ask: noEnemyQuestion(game, fight, pass(actor)) }
    return {
      title: `${unitLabel(actor)}’s turn`,
      actor: actor.id,
      targets: target ? [target.id] : [],
      ...own.heading?.(acting),
      ...(own.forcedCard?.(acting) ?? usualCard()),
    }
  }

  function card(fight: SheetFight): CardDraft {
    const acting = findActing(fight)
    const winner = fight.round > 0 && findWinner(game, fight)
    if (winner) {
      const { next } = acting ? pass(acting.actor) : startRoundOption(fight)
      const end = { type: 'end', winner }
      const ask = choose('What next', [option('End the fight', end), option('Play on', next)])
      return { title: ENDINGS[winner], ask }
    }
    if (acting) return actorCard(acting)
    const { title, ask } = betweenRoundsCard(fight)
    return { title, ask: own.roundQuestion?.(fight, ask) ?? ask }
  }

  return {
    ...own,
    addForm: (fight, armory) => addForm(game, fight, armory),
    editForm: (fight, unit, armory) => editForm(game, fight, unit, armory),
    giveForm: (fight, unit, armory) => giveForm(game, fight, unit, armory),
    card: (fight) => own.openCard?.(fight) ?? card(fight),
    row(fight, { units }) {
      const unit = unitAt(fight, at(units, 0))
      return {
        name: unitLabel(unit),
        about: [statLine(game.sheets, unit.sheet), unit.notes].filter(Boolean).join('\n'),
        side: unit.side,
        turn: turnStatus(fight, unitTurns(fight, unit.id)),
        out: game.isOut(unit),
        hidden: unit.hidden,
        health: gaugeFigure(game, fight, unit),
        ...own.row(fight, unit),
      }
    },
    menu(fight) {
      const acting = findActing(fight)
      return [...((acting && own.actionMenu?.(acting)) ?? []), ...(own.menu?.(fight) ?? [])]
    },
    target(fight, target) {
      const actor = findActor(fight)
      if (!actor) return own.openTarget?.(fight, target)
      const aim = { type: 'target', unit: actor.id, target }
      return isFoe(game, actor, unitAt(fight, target)) ? aim : undefined
    },
    odds(fight, unit) {
      const acting = findActing(fight, unit)
      if (!acting) return own.openOdds?.(fight, unit)
      const { actor, target } = acting
      if (!target || !isFoe(game, actor, target)) return undefined
      return own.attackOdds?.({ ...acting, target }, unit === undefined ? 'card' : 'row')
    },
  }
}
