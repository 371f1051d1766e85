import { isDraft, original } from 'immer'
import { oncePer } from './memo'

/**
 * A part of a fight or campaign as the edit found it. Reading a draft costs a proxy for each member,
 * so a search reads this instead, where nothing that it looks at has changed since.
 */
export function asFound<Part extends object>(part: Part): Part {
  return isDraft(part) ? (original<object>(part) as Part) : part
}

/** `oncePer` for a sheet or a set of house rules, which a rule may be reading through a draft. */
export function remembering<Key extends object, Value extends object>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const lookUp = oncePer((key: Key): Value => (isDraft(key) ? lookUp(asFound(key)) : workOut(key)))
  // Rules ask about the same key many times in a row, so the last answer is kept at hand.
  let lastKey: Key | undefined
  let lastValue: Value | undefined
  return (key) => {
    if (key !== lastKey) {
      lastValue = lookUp(key)
      lastKey = key
    }
    return lastValue as Value
  }
}

/** How many times a fight has been rewound, which outdates all that `whilePlayed` has kept. */
let rewinds = 0

/** Says that a fight has been put back to its start, although it is still the same object. */
export function forgetPlay(): void {
  rewinds++
}

/**
 * Works something out for a fight, and keeps it for as long as that same object is played on: one
 * command at the table, or one trial of a forecast. Only the latest fight's is kept.
 */
export function whilePlayed<F extends object, Kept>(workOut: (fight: F) => Kept) {
  let last: { fight: F; rewinds: number; kept: Kept } | undefined
  return (fight: F): Kept => {
    if (last?.fight !== fight || last.rewinds !== rewinds)
      last = { fight, rewinds, kept: workOut(fight) }
    return last.kept
  }
}
