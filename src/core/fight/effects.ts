import { unitName } from './combatants'
import type { Combatant, Effect, Ending, Fight } from './schema'
import { unitAt } from './units'

export function addEffect(fight: Fight, bearer: Combatant, effect: Effect): void {
  bearer.effects.push(effect)
  if (effect.ends.at !== 'turn-start' && effect.ends.at !== 'turn-end') return
  const { anchors } = unitAt(fight, effect.ends.unit)
  if (!anchors.includes(bearer.id)) anchors.push(bearer.id)
}

/** Adds an effect in place of any others of its kind. */
export function setEffect(fight: Fight, bearer: Combatant, effect: Effect): void {
  removeEffects(bearer, effect.kind)
  addEffect(fight, bearer, effect)
}

export function findEffect({ effects }: Combatant, kind: string): Effect | undefined {
  return effects.find((effect) => effect.kind === kind)
}

/** The list is left alone if nothing in it is over, so that the step has nothing to save. */
function removeWhere(bearer: Combatant, isOver: (effect: Effect) => boolean): void {
  if (bearer.effects.some(isOver)) bearer.effects = bearer.effects.filter((one) => !isOver(one))
}

export function removeEffects(bearer: Combatant, kind: string): void {
  removeWhere(bearer, (effect) => effect.kind === kind)
}

/** Ends what was to last until this moment of the actor's turn. */
export function endEffectsAt(fight: Fight, moment: Ending['at'], actor: Combatant): void {
  const isOver = ({ ends }: Effect) =>
    ends.at === moment && ends.unit === actor.id && ends.round <= fight.round
  for (const id of actor.anchors) removeWhere(unitAt(fight, id), isOver)
}

/** Ends all that was due this round, so that nothing outlasts an anchor who never had a turn. */
export function endEffectsWithRound({ units, round }: Fight): void {
  const isOver = ({ ends }: Effect) => ends.at !== 'never' && ends.round <= round
  for (const bearer of units) removeWhere(bearer, isOver)
}

/** `until the start of Ana's turn in round 3`. */
export function endingText(fight: Fight, ends: Ending): string {
  if (ends.at === 'never') return 'until it is dealt with'
  if (ends.at === 'round-end') return `until the end of round ${ends.round}`
  const edge = ends.at === 'turn-start' ? 'start' : 'end'
  return `until the ${edge} of ${unitName(fight, ends.unit)}’s turn in round ${ends.round}`
}
