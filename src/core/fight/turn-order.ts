/** The usual order: everyone has one turn in a round, and the lowest slot goes first. */
import type { Handlers } from '../definition/commands'
import type { SheetFight } from '../definition/sheets'
import { canAct, currentActor, turnActor } from './actors'
import { unitLabel } from './combatants'
import { unitTurns } from './indexes'
import { beginRound, giveTurns, nextRoundHandler } from './rounds'
import type { Id, Turn } from './schema'
import * as turns from './turns'
import { unitAt } from './units'

export type OrderCommand =
  { type: 'nextRound' } | { type: 'endTurn' } | { type: 'actNow'; unit: Id }

interface OrderRules<U> {
  isOut(unit: U): boolean
  slot(unit: U): number
  /** Called as a combatant's turn begins. */
  onTurn?(unit: U): void
  /** Whether the actor has anything left to do. Without it, a turn lasts until it is ended. */
  canGoOn?(unit: U): boolean
}

export function turnOrder<U extends SheetFight['units'][number]>(rules: OrderRules<U>) {
  type Fight = SheetFight<U>
  const acts = (unit: U) => canAct(rules, unit)
  const turnFor = (unit: U, id: number): Turn => ({
    id,
    actors: [unit.id],
    slot: rules.slot(unit),
    status: 'waiting',
  })

  function open(fight: Fight, turn: Turn): void {
    fight.current = turn.id
    if (turn.status !== 'waiting') return
    turns.startTurn(fight, turn)
    rules.onTurn?.(turnActor(fight, turn))
  }

  /** Moves on once the actor has nothing left to do, and past anyone who is out. */
  function advance(fight: Fight, ending = false): void {
    const [turn, actor] = [turns.currentTurn(fight), currentActor(fight)]
    if (turn && actor) {
      if (!ending && acts(actor) && (rules.canGoOn?.(actor) ?? true)) return
      turns.finishTurn(fight, turn)
    }
    const next = turns.moveToNextTurn(fight, (one) => acts(turnActor(fight, one)))
    if (next) open(fight, next)
  }

  /** Gives a newcomer, or someone who is up again, a turn in this round. */
  function seat(fight: Fight, unit: U): void {
    if (fight.round === 0 || !acts(unit) || unitTurns(fight, unit.id).length > 0) return
    turns.insertTurn(fight, turnFor(unit, fight.turns.length))
  }

  const commands: Handlers<Fight, OrderCommand> = {
    nextRound: nextRoundHandler((fight: Fight, _, ctx) => {
      beginRound(fight, ctx)
      giveTurns(fight, acts, turnFor)
      advance(fight)
    }),
    endTurn: {
      by: (fight) => currentActor(fight)?.id ?? 'gm',
      label(fight) {
        const actor = currentActor(fight)
        return actor ? `End ${unitLabel(actor)}’s turn` : 'End the turn'
      },
      run: (fight) => advance(fight, true),
    },
    // Out of order, for this round only. One who has acted gets a fresh turn.
    actNow: {
      by: 'gm',
      label: '{unit} acts now',
      run(fight, command) {
        const unit = unitAt(fight, command.unit)
        seat(fight, unit)
        const [turn] = unitTurns(fight, unit.id)
        if (!turn || !acts(unit)) return
        if (turn.status === 'done') turn.status = 'waiting'
        open(fight, turn)
      },
    },
  }

  function settle(fight: Fight, unit: U): void {
    seat(fight, unit)
    advance(fight)
  }

  return { commands, advance, settle }
}
