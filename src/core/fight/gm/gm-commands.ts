/** The fields of the GM's commands, which every system has. Pages import only the types. */
import { z } from 'zod'
import { condition } from '../../campaign/recap-schema'
import type { CommandFields, CommandIn } from '../../definition/commands'
import type { Force, NamedSheet } from '../../definition/spawning'
import { LIMITS } from '../../limits'
import { groupId as group, unitId as unit } from '../references'
import { count, disclosure, fight, mark, side, type Id, seat } from '../schema'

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

export const units = z.array(unit).min(1)

const edit = z
  .strictObject({
    name: z.string(),
    notes: z.string(),
    hidden: z.boolean(),
    protected: z.boolean(),
    impliedCrew: z.boolean(),
  })
  .partial()

const commands = {
  bringIn: { group },
  duplicate: { units },
  remove: { units },
  /** Raw healing, or below 0 raw damage. */
  adjust: { units, amount: typedNumber },
  /** `gauge` is a position among the combatant's gauges. */
  setGauge: { unit, gauge: count, value: typedNumber },
  /** Moves them into a group of their side, or with `null` into one of their own. */
  regroup: { units, group: group.nullable() },
  renameGroup: { group, name: z.string() },
  setDistance: { group, other: group, distance: typedNumber },
  setTerrain: { group, name: z.string(), cover: typedNumber },
  setRules: { rules: fight.shape.rules },
  addMark: { mark },
  /** `index` is a position in `fight.marks`. */
  setCounter: { index: count, value: typedNumber },
  removeMark: { index: count },
  disclose: { disclosure },
  end: { winner: fight.shape.ended.unwrap() },
}

/** Some combatants of one sheet, and where and when they join. */
function force(sheet: z.ZodType<NamedSheet>): z.ZodType<Force> {
  const entrant = z.strictObject({
    sheet,
    origin: z.string().optional(),
    condition: condition.optional(),
    hidden: z.boolean().optional(),
  })
  return entrant.extend({
    side,
    count: z.int().positive().optional(),
    protected: z.boolean().optional(),
    range: z.string().or(count).optional(),
    ranges: z.array(z.strictObject({ group: z.string(), range: z.string() })).optional(),
    group: z.string().optional(),
    terrain: z.strictObject({ name: z.string(), cover: typedNumber }).nullish(),
    arrives: z.int().or(z.literal('on call')).optional(),
    crew: z.array(entrant.extend({ seat })).optional(),
  })
}

/** The GM's commands for a system with these sheets, which adds these fields to an edit. */
export function gmCommands(sheet: z.ZodType<NamedSheet>, ownEdit: z.ZodRawShape): CommandFields {
  return {
    ...commands,
    add: { forces: z.array(force(sheet)).min(1) },
    edit: { units, edit: edit.extend(ownEdit) },
  }
}

export type GmCommand<Sheet = never, Edit = unknown> =
  | CommandIn<typeof commands>
  | { type: 'add'; forces: Force<Sheet>[] }
  | { type: 'edit'; units: Id[]; edit: z.infer<typeof edit> & Edit }

export type Gm<Type extends GmCommand['type']> = Extract<GmCommand<NamedSheet>, { type: Type }>
