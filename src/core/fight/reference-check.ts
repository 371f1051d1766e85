/** Checks a value against the rules that `references.ts` has put in its schema. */
import { z } from 'zod'
import { firstFault } from '../lookup'
import { quoted } from '../words'
import { unitLabel } from './combatants'
import { rules, type Rule, type Scope } from './references'
import type { Fight } from './schema'

interface Fault {
  says: string
  path: (string | number)[]
}

type Walk = (value: never, scope: Scope) => Fault | undefined

function within(key: string | number, fault: Fault | undefined): Fault | undefined {
  fault?.path.unshift(key)
  return fault
}

function walkOfParts(schema: z.core.$ZodType): Walk | undefined {
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    const inner = walkFor(schema.unwrap())
    return (
      inner &&
      ((value, scope) => (value === null || value === undefined ? undefined : inner(value, scope)))
    )
  }
  if (schema instanceof z.ZodArray) {
    const each = walkFor(schema.element)
    if (!each) return undefined
    return (list: never[], scope) =>
      firstFault(list, (item, index) =>
        within(index, each(item, scope.owner ? scope : { fight: scope.fight, owner: item })),
      )
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).flatMap(([key, field]) => {
      const walk = walkFor(field)
      return walk ? [{ key, walk }] : []
    })
    if (fields.length === 0) return undefined
    return (object: Record<string, never>, scope) =>
      firstFault(fields, ({ key, walk }) => within(key, walk(object[key] as never, scope)))
  }
  if (schema instanceof z.ZodRecord) {
    const [ofKey, ofValue] = [walkFor(schema.keyType), walkFor(schema.valueType)]
    if (!ofKey && !ofValue) return undefined
    return (record: Record<string, never>, scope) =>
      firstFault(Object.entries(record), ([key, value]) =>
        within(key, ofKey?.(key as never, scope) ?? ofValue?.(value, scope)),
      )
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.flatMap((option) => {
      const walk = walkFor(option)
      // Of a discriminated union's options, only the telling field has to be parsed.
      const tag = schema instanceof z.ZodDiscriminatedUnion && schema.def.discriminator
      const fits = (value: Record<string, unknown>) =>
        tag && option instanceof z.ZodObject
          ? z.safeParse(option.shape[tag], value[tag]).success
          : z.safeParse(option, value).success
      return walk ? [{ fits, walk }] : []
    })
    if (options.length === 0) return undefined
    return (value, scope) => options.find(({ fits }) => fits(value))?.walk(value, scope)
  }
  return undefined
}

/** Visits only the parts of a value that have rules, inner ones first. Nothing, if none has any. */
function walkFor(schema: z.core.$ZodType): Walk | undefined {
  const parts = walkOfParts(schema)
  const rule = rules.get(schema)?.rule as Rule<never> | undefined
  if (!rule) return parts
  return (value, scope) => {
    const fault = parts?.(value, scope)
    const says = !fault && rule(value, scope)
    return says ? { says, path: [] } : fault
  }
}

/** What is wrong with a value that has passed its schema, by the rules in that schema. */
export function brokenRule(schema: z.ZodType, value: unknown, scope: Scope): string | undefined {
  return walkFor(schema)?.(value as never, scope)?.says
}

/** A combatant's name, ready for a message. */
export const called = (unit: Fight['units'][number]) => quoted(unitLabel(unit))

function ownerAt(fight: Fight, [field, index]: Fault['path']): string | undefined {
  const unit = field === 'units' && fight.units[Number(index)]
  const group = field === 'groups' && fight.groups[Number(index)]
  if (unit) return called(unit)
  return group ? `the group ${quoted(group.name)}` : undefined
}

/** Checks every rule in a fight's schema. A message calls a field by what `describe` says of it. */
export function ruleCheck(schema: z.ZodObject): (fight: Fight) => string | undefined {
  const walk = walkFor(schema)
  return (fight) => {
    const fault = walk?.(fight as never, { fight, owner: undefined })
    if (!fault) return undefined
    const { says, path } = fault
    const field = schema.shape[path[0] ?? ''] as z.ZodType | undefined
    const owner = ownerAt(fight, path) ?? field?.description ?? 'something in it'
    return `${owner} ${says} (at ${path.join('.')})`
  }
}
