import type { Sheet } from '../sheet'

export const CONDITIONS = ['berserk', 'cowardice', 'tactical'] as const
export type Condition = (typeof CONDITIONS)[number]

export const BREAKS = {
  berserk: { label: 'Berserk', text: 'Only attacks, or does what makes an attack possible.' },
  cowardice: { label: 'Cowardice', text: 'Runs from close enemies, and finds the best cover.' },
  tactical: {
    label: 'Tactical',
    text: 'Deals with recent attackers, then takes aimed shots from cover.',
  },
  undecided: { label: 'Broken', text: 'The owner picks a condition before the next action.' },
} as const

/** The usual one is first. */
export function conditionsFor({ calm, breaks }: Sheet): [Condition, ...Condition[]] {
  const other = breaks === 'berserk' ? 'cowardice' : 'berserk'
  return calm > 0 ? ['tactical', breaks, other] : [breaks, other]
}
