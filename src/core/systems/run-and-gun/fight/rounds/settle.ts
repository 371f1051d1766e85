import type { RuleContext } from '../../../../fight/context'
import { measure } from '../attack/measure'
import { dropDiceWithoutTarget } from '../attack/set-aside'
import { nextToRoll } from '../defence/dodge'
import { arrive } from '../movement/movement'
import { openWrecks } from '../movement/vehicles'
import type { Attack, Fight, Pending } from '../schema'
import { groupAt, isFighting, isStanding, unitAt } from '../units'
import { topStep } from './pending'
import { continueRound } from './round'
import { advance } from './turn'

/** A free attack that is not yet rolled lapses when its shooter or its target is gone. */
function hasLapsed(fight: Fight, { cause, shots, strikes }: Attack): boolean {
  const shot = cause === 'free' ? shots[0] : undefined
  if (shot?.roll !== null) return false
  return (
    !isFighting(unitAt(fight, shot.attacker)) ||
    !strikes.some(({ target }) => isFighting(unitAt(fight, target)))
  )
}

/** Whether the open step still has something to ask. */
function waitsForPerson(fight: Fight, step: Pending): boolean {
  switch (step.kind) {
    case 'attack':
      return !hasLapsed(fight, step)
    case 'dodge':
      return nextToRoll(fight, step) !== undefined
    case 'land': {
      const group = groupAt(fight, step.group)
      return group.drop !== null && isStanding(fight, group)
    }
    case 'wreck':
      return (
        unitAt(fight, step.occupant).ride === step.vehicle &&
        unitAt(fight, step.vehicle).state === 'dead'
      )
    case 'table':
      return unitAt(fight, step.unit).presence === 'present'
    case 'round':
    case 'move':
      return false
  }
}

/** Plays on until a person is needed: for an open step, or for the next turn. */
export function settle(fight: Fight, ctx: RuleContext): void {
  for (;;) {
    if (fight.setAside.length > 0) dropDiceWithoutTarget(fight, ctx)
    if (fight.wrecks.length > 0 && openWrecks(fight)) continue
    const step = topStep(fight)
    if (!step) {
      if (advance(fight, ctx)) continue
      return
    }
    if (waitsForPerson(fight, step)) {
      if (step.kind === 'attack') measure(fight, step)
      return
    }
    if (step.kind === 'round') continueRound(fight, ctx, step)
    else fight.pending.pop()
    if (step.kind === 'move') arrive(fight, ctx, step)
  }
}
