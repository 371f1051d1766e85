import { at } from '../lookup'
import { nameOf } from './combatants'
import type { Combatant, Effect, Ending, Fight } from './schema'

export function addEffect(fight: Fight, bearer: Combatant, effect: Effect): void {
  bearer.effects.push(effect)
  if (effect.ends.at !== 'turn-start' && effect.ends.at !== 'turn-end') return
  const { anchors } = at(fight.units, effect.ends.unit)
  if (!anchors.includes(bearer.id)) anchors.push(bearer.id)
}

/** Adds an effect in place of any others of its kind. */
export function setEffect(fight: Fight, bearer: Combatant, effect: Effect): void {
  removeEffects(bearer, effect.kind)
  addEffect(fight, bearer, effect)
}

export function findEffect({ effects }: Combatant, kind: string): Effect | undefined {
  for (let index = 0; index < effects.length; index++)
    if ((effects[index] as Effect).kind === kind) return effects[index]
  return undefined
}

function removeWhere<Key>(
  bearer: Combatant,
  over: (effect: Effect, key: Key) => boolean,
  key: Key,
): void {
  const { effects } = bearer
  let kept = 0
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect
    if (over(effect, key)) continue
    if (kept < index) effects[kept] = effect
    kept++
  }
  while (effects.length > kept) effects.pop()
}

const isOfKind = (effect: Effect, kind: string) => effect.kind === kind
const isDue = ({ ends }: Effect, round: number) => ends.at !== 'never' && ends.round <= round
const hasEnded = ({ ends }: Effect, now: Ending) =>
  ends.at === now.at && ends.unit === now.unit && ends.round <= now.round

export function removeEffects(bearer: Combatant, kind: string): void {
  removeWhere(bearer, isOfKind, kind)
}

/** Ends what was to last until this moment of the actor's turn. */
export function endEffectsAt(
  fight: Fight,
  moment: 'turn-start' | 'turn-end',
  actor: Combatant,
): void {
  if (actor.anchors.length === 0) return
  const now = { at: moment, unit: actor.id, round: fight.round }
  for (const bearer of actor.anchors) removeWhere(at(fight.units, bearer), hasEnded, now)
}

/** Ends all that was due this round, so that nothing outlasts an anchor who never had a turn. */
export function endEffectsWithRound(fight: Fight, bearer: Combatant): void {
  removeWhere(bearer, isDue, fight.round)
}

/** `until the start of Ana's turn in round 3`. */
export function endingText(fight: Fight, ends: Ending): string {
  if (ends.at === 'never') return 'until it is dealt with'
  if (ends.at === 'round-end') return `until the end of round ${ends.round}`
  const edge = ends.at === 'turn-start' ? 'start' : 'end'
  return `until the ${edge} of ${nameOf(fight, ends.unit)}’s turn in round ${ends.round}`
}
