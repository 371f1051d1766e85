import { addEffect, setEffect } from '../../../fight/effects'
import type { Effect, Ending } from '../../../fight/schema'
import type { Fight, Unit } from './schema'

/** Run & Gun's timed effects, by the `kind` that each is stored under. */
export const EFFECT = {
  closing: 'closing',
  cover: 'cover',
  coverFire: 'cover-fire',
  /** Its value counts for the round in which it ends. */
  combo: 'combo',
  /** The bearer has had an FP from its source this round. */
  aided: 'aided',
  /** The bearer has taken a hit for someone this round. */
  guarded: 'guarded',
  /** The bearer has given up their next attack. */
  noAttack: 'no-attack',
  /** The bearer has picked up gear this round, which is done by not moving. */
  collected: 'collected',
} as const

export function untilNextTurn(fight: Fight, actor: Unit, edge: 'turn-start' | 'turn-end'): Ending {
  return { at: edge, unit: actor.id, round: fight.round + 1 }
}

export function markForRound(fight: Fight, bearer: Unit, kind: string, source: Unit): void {
  const ends = { at: 'round-end', unit: bearer.id, round: fight.round } as const
  addEffect(fight, bearer, { kind, value: 0, source: source.id, ends })
}

export function giveCover(fight: Fight, body: Unit, actor: Unit, bonus: number): void {
  const ends = untilNextTurn(fight, actor, 'turn-start')
  setEffect(fight, body, { kind: EFFECT.cover, value: bonus, source: actor.id, ends })
}

/** Closing in exposes a body until the end of its pilot's next turn. */
export function markClosing(fight: Fight, body: Unit, pilot: Unit): void {
  const ends = untilNextTurn(fight, pilot, 'turn-end')
  setEffect(fight, body, { kind: EFFECT.closing, value: 0, source: pilot.id, ends })
}

function comboFor({ effects }: Unit, round: number): Effect | undefined {
  return effects.find(({ kind, ends }) => kind === EFFECT.combo && ends.round === round)
}

/** Combo Killer's dice for the given round. */
export function comboDice(unit: Unit, round: number): number {
  return comboFor(unit, round)?.value ?? 0
}

export function earnCombo(fight: Fight, killer: Unit): void {
  if (killer.perks.combo === 0) return
  const round = fight.round + 1
  const earned = comboFor(killer, round)
  if (earned) earned.value = Math.min(killer.perks.combo, earned.value + 1)
  else {
    const ends = { at: 'round-end', unit: killer.id, round } as const
    addEffect(fight, killer, { kind: EFFECT.combo, value: 1, source: killer.id, ends })
  }
}
