/** Small pieces that the card, the rows and the offers share. */
import { askRoll, option } from '../../../fight/view/flows'
import type { Ask, Flow } from '../../../fight/view/view'
import type { Command } from '../engine'
import { actionCost, actionText, type Action } from '../fight/actions'
import { TEST } from '../fight/dice'
import type { Fight, Unit } from '../fight/state'
import { costText } from '../handling'

export function actionOption(fight: Fight, action: Action, label = actionText(fight, action)) {
  return option<Command>(label, action, costText(actionCost(fight, action)))
}

/** Asks for d10 − d10. `7-4` is as good an answer as `3`. */
export function askTest(
  what: string,
  added: number,
  preview: (roll: number) => string,
  next: (roll: number | undefined) => Flow<Command>,
): Ask<Command> {
  return askRoll(what, TEST, next, { added, signed: true, preview })
}

export const endTurnOption = ({ id }: Unit) =>
  option<Command>('End the turn', { type: 'skip', unit: id })
