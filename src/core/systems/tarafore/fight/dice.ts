/** The one roll that the game has. */
import type { DiceStep } from '../../../definition/dice-step'
import { rollFromPools } from '../../../dice/notation'

export const TEST = rollFromPools({ count: 1, sides: 10 }, { count: -1, sides: 10 })

/** d10 − d10, where only the total matters. */
export const plainTest: DiceStep<number> = { dice: TEST, outcome: (total) => total }
