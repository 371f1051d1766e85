/**
 * A stored field that names something says so once, in its schema, and is checked from then on.
 * Storage refuses a fight that fails, so a rule must hold in every state that play can reach.
 */
import { z } from 'zod'
import { withCommas } from '../words'

/** Where a value lies: the fight, and the entry in one of its lists that holds the value. */
export interface Scope {
  fight: Record<'units' | 'groups' | 'turns', readonly unknown[]>
  owner: unknown
}

/** Says what is wrong, as what follows its owner's name: `refers to a group that is not there`. */
export type Rule<Value> = (value: Value, scope: Scope) => string | false | undefined

export const rules = z.registry<{ rule: unknown }>()

/** The schema with a rule that `references` checks. Parsing ignores it, and `extend` drops it. */
export function ruled<Schema extends z.ZodType>(schema: Schema, rule: Rule<z.output<Schema>>) {
  const copy = schema.clone()
  rules.add(copy, { rule })
  return copy
}

function positionIn(list: 'units' | 'groups' | 'turns', what: string) {
  const rule: Rule<number | string> = (id, { fight }) =>
    !Object.hasOwn(fight[list], id) && `refers to ${what} that is not in the fight`
  return { id: ruled(z.int().nonnegative(), rule), key: ruled(z.string(), rule) }
}

/** Positions in the fight's lists. A key is one that is written as the key of a record. */
export const { id: unitId, key: unitKey } = positionIn('units', 'a combatant')
export const { id: groupId, key: groupKey } = positionIn('groups', 'a group')
export const { id: turnId } = positionIn('turns', 'a turn')

/** A list of ids in which none comes twice. */
export const distinct = (id: z.ZodInt) =>
  ruled(z.array(id), (ids) => new Set(ids).size < ids.length && 'lists the same one twice')

/** A count that picks from a list or drives a loop, and that play never takes past `most`. */
export const upTo = (most: number) =>
  ruled(z.int().nonnegative(), (value) => value > most && `has a number above ${withCommas(most)}`)
