import { beginRound } from '../../../../fight/rounds'
import type { RuleContext } from '../../../../fight/context'
import { firstOpenTurn } from '../../../../fight/turns'
import { listed } from '../../../../words'
import { landDueDice } from '../attack/set-aside'
import { callForDice } from '../defence/dodge'
import { burn } from '../harm/fire'
import { askWhereItLands } from '../movement/arrivals'
import type { Fight, Step } from '../schema'
import { rowName } from '../units'
import { fixOrder } from './order'
import { checkNothingOpen } from './pending'
import { turnActor, closeTurn } from './turn'

export function nextRound(fight: Fight, _command: unknown, ctx: RuleContext): void {
  checkNothingOpen(fight)
  const skipped: string[] = []
  for (let turn = firstOpenTurn(fight); turn; turn = firstOpenTurn(fight)) {
    const actor = ctx.log && turn.status === 'waiting' ? turnActor(fight, turn) : undefined
    if (actor) skipped.push(rowName(fight, actor))
    closeTurn(fight, ctx, turn)
  }
  if (skipped.length > 0) {
    const who = skipped.length > 4 ? `${skipped.length} combatants` : listed(skipped)
    ctx.log?.warn(`${who} did not act in round ${fight.round}.`)
  }
  fight.current = null
  fight.lastRoll = null
  fight.pending.push({ kind: 'round', next: 'close' })
}

/** Takes the change of round one stage on. Steps that it opens come before the next stage. */
export function continueRound(fight: Fight, ctx: RuleContext, step: Step<'round'>): void {
  if (step.next === 'order') {
    fight.pending.pop()
    fixOrder(fight)
    callForDice(fight, ctx, fight.units)
    return
  }
  if (landDueDice(fight)) return

  for (const unit of fight.units) {
    unit.dodgeRoll = 0
    unit.driveRoll = 0
  }
  beginRound(fight, ctx)
  step.next = 'order'
  for (const group of fight.groups) askWhereItLands(fight, group)
  burn(fight)
}
