/** The fields of the GM's commands, which every system has. Pages import only the types. */
import { z } from 'zod'
import type { CommandIn } from '../definition/commands'
import { groupId as group, unitId as unit } from '../encounter/references'
import { count, disclosure, mark } from '../encounter/schema'
import { LIMITS } from '../limits'

/** Any number that can be typed, or that typed dice can come to. Rules warn of an impossible one. */
export const typedNumber = z
  .int()
  .min(-(LIMITS.number ** 2))
  .max(LIMITS.number ** 2)

/** What the table calls out for a pool of dice: its successes, or each of its faces. */
export const calledPool = typedNumber.or(z.array(count).max(LIMITS.diceInRoll)).optional()

/** The fields of a `set` command that may overwrite these fields of a combatant. */
export const setFields = <Fields extends z.ZodRawShape>(
  fields: z.ZodObject<Fields, z.core.$strict>,
) => ({
  unit,
  what: z.string(),
  to: fields.partial(),
  minor: z.boolean().optional(),
})

export const gmCommands = {
  addMark: { mark },
  /** `index` is a position in `fight.marks`. */
  setCounter: { index: count, value: typedNumber },
  removeMark: { index: count },
  disclose: { disclosure },
  renameGroup: { group, name: z.string() },
}

export type GmCommand = CommandIn<typeof gmCommands>
export type Gm<Type extends GmCommand['type']> = Extract<GmCommand, { type: Type }>
