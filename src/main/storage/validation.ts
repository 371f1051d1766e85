import type { Fight } from '@core/fight/schema'
import * as registry from '@core/systems/registry'
import type { z } from 'zod'
import { StorageError } from './errors'
import { NOUN, type Ref } from './layout'

export function describeIssue({ issues: [issue] }: z.core.$ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')
}

export function findSystem(state: object) {
  return 'system' in state ? registry.findSystem(state.system) : undefined
}

/** A campaign with only those members in its lists that `before` does not have. */
function whatIsNew(state: object, before: object): object {
  const known = new Map<string, unknown>(Object.entries(before))
  const fields = Object.entries(state).map(([key, value]) => {
    const old = known.get(key)
    if (!Array.isArray(value) || !Array.isArray(old)) return [key, value]
    const checked = new Set(old)
    return [key, value.filter((member) => !checked.has(member))]
  })
  return Object.fromEntries(fields)
}

/**
 * What is wrong with a state's shape, if anything. The state itself is kept as it came. `before` is
 * an earlier state that passed. A campaign's entries each stand alone, so those it had pass still.
 */
export async function faultIn(
  { kind }: Ref,
  state: object,
  before?: object,
): Promise<string | undefined> {
  const schemas = await findSystem(state)?.schemas()
  if (!schemas) return 'system: Unknown rule system'
  const schema = schemas[NOUN[kind]]
  const edited = kind === 'campaigns' && before && findSystem(before) === findSystem(state)
  if (edited && schema.safeParse(whatIsNew(state, before)).success) return undefined
  const { error } = schema.safeParse(state)
  return error && describeIssue(error)
}

/** Refuses a state that could not be read back. */
export async function checkState(ref: Ref, state: object, before?: object) {
  const fault = await faultIn(ref, state, before)
  if (fault) throw new StorageError('invalid', `The ${NOUN[ref.kind]} is not valid (${fault}).`)
}

/** What a fight of the right shape names wrongly, such as a vehicle that rides itself. */
export async function wrongReference({ kind }: Ref, state: object): Promise<string | undefined> {
  if (kind !== 'fights') return undefined
  return (await findSystem(state)?.schemas())?.references(state as Fight)
}
