/** The stored shapes of a system built on the kit. Pages import only types from modules that use this. */
import { z, type ZodRawShape, type ZodType } from 'zod'
import { schemasFor } from '../campaign/schema'
import { misplaced } from '../encounter/links'
import * as base from '../encounter/schema'
import type { Schemas } from '../systems/system'
import type { Game } from './game'
import { MOST_WEAPONS, type Character, type Shapes, type Weapon } from './sheet/sheets'
import { LONGEST_LIST, type Stat } from './sheet/stats'

/** The type of the fields that a system adds. */
export type Stored<Fields extends ZodRawShape> = z.infer<z.ZodObject<Fields>>

function schemaOf(stat: Stat): ZodType {
  if (stat.kind === 'flag') return z.boolean()
  if (stat.kind === 'text') return z.string()
  if (stat.kind === 'word') return z.enum(stat.options.map(({ id }) => id))
  const number = z.int().min(stat.min).max(stat.max)
  if (stat.kind === 'numbers') return z.array(number).max(LONGEST_LIST)
  return stat.blank === undefined ? number : number.nullable()
}

function sheetSchema<Sheet>(kind: string, stats: readonly Stat[], more: ZodRawShape = {}) {
  const own = Object.fromEntries(stats.map((stat) => [stat.key, schemaOf(stat)]))
  return z.strictObject({
    kind: z.literal(kind),
    name: z.string(),
    ...own,
    ...more,
  }) as ZodType as ZodType<Sheet>
}

/** `own` has what the system adds to a combatant, a turn and the fight. */
export function schemasOf(
  { id, sheets }: Pick<Game, 'id' | 'sheets'>,
  own: { unit?: ZodRawShape; turn?: ZodRawShape; fight?: ZodRawShape },
): Schemas {
  const { count } = base
  const gear = sheetSchema<Weapon>('weapon', sheets.weapon.stats)
  const sheet = sheetSchema<Character>('character', sheets.character.stats, {
    weapons: z.array(gear).max(MOST_WEAPONS),
  })
  const condition = z.strictObject({
    spent: z.array(z.strictObject({ gauge: z.string(), amount: count })),
    dead: z.literal(true).optional(),
  })
  const stored = schemasFor<Shapes>({ sheet, gear, condition, options: z.strictObject({}) })
  const unit = base.combatant.extend({
    sheet,
    origin: z.string(),
    protected: z.boolean(),
    target: base.id.nullable(),
    attacks: count,
    dealt: count,
    taken: count,
    kills: count,
    ...own.unit,
  })
  const group = base.group.extend({
    arrives: count.nullable(),
    range: count,
    ranges: z.record(z.string(), count),
    terrain: z.string(),
    cover: count,
  })
  const fight = base.fight.extend({
    system: z.literal(id),
    units: z.array(unit),
    groups: z.array(group),
    turns: z.array(base.turn.extend({ ...own.turn })),
    outset: stored.outset.optional(),
    ...own.fight,
  })
  // The system's own fields are not known here, which hides the shared ones from the type.
  return {
    fight: fight as ZodType as Schemas['fight'],
    campaign: stored.campaign,
    references: misplaced,
  }
}
