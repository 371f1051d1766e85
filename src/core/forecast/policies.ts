import type { Policy } from '../definition/tactics'

/** The three policies that `Foes` chooses targets by, with a system's own account of each. */
export function describePolicies(
  texts: Record<'focus' | 'spread' | 'careless', string>,
): [Policy, ...Policy[]] {
  return [
    { id: 'focus', name: 'Focus fire', text: texts.focus },
    { id: 'spread', name: 'Spread fire', text: texts.spread },
    { id: 'careless', name: 'Careless', text: texts.careless },
  ]
}

export const USUAL_POLICIES = describePolicies({
  focus: 'Everyone shoots at the foe who is easiest to drop, and uses cover.',
  spread: 'Each shoots at one of the nearest foes, and uses cover.',
  careless: 'Each shoots at anyone, and gives no thought to cover.',
})
