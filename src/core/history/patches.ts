import { enablePatches, Immer } from 'immer'
import type { Patch, Step } from './schema'

enablePatches()

// Freezing would walk the whole state of a large fight on its first command.
const immer = new Immer({ autoFreeze: false })

/** Runs a function that changes state on a draft, and gives the new state with its patches. */
export function record<State extends object>(
  before: State,
  change: (draft: State) => void,
): Pick<Step, 'patches' | 'inverse'> & { state: State } {
  const [state, patches, inverse] = immer.produceWithPatches(before, (draft) => {
    change(draft as State)
  })
  return { state, patches, inverse }
}

/** The state's own lists that a step adds to or takes from more than once. */
function splicedOften(patches: Step['patches']): Set<string | number> {
  const once = new Set<string | number>()
  const often = new Set<string | number>()
  for (const { op, path } of patches) {
    const [key = ''] = path
    if ((op === 'add' || op === 'remove') && path.length === 2)
      (once.has(key) ? often : once).add(key)
  }
  return often
}

/** The patch in a form that immer knows, for the state as it stands just before it. */
function forImmer(state: object, patch: Patch) {
  if (patch.op !== 'retype') return patch
  const { path, from, length, value } = patch
  const text = path.reduce<unknown>((part, key) => Object(part)[key], state)
  if (typeof text !== 'string') throw new TypeError(`There is no text at ${path.join('.')}`)
  const retyped = text.slice(0, from) + value + text.slice(from + length)
  return { op: 'replace' as const, path, value: retyped }
}

/**
 * Each splice of a draft moves every later member through a proxy, so deleting 10,000 entries
 * would take minutes. A plain list of the members' drafts is spliced at the speed of memory.
 */
function patched<State extends object>(state: State, patches: Step['patches']): State {
  return immer.produce(state, (draft) => {
    const fields = draft as Record<string | number, unknown>
    for (const key of splicedOften(patches)) {
      const list = fields[key]
      if (Array.isArray(list)) fields[key] = [...list]
    }
    for (const patch of patches) immer.applyPatches(fields, [forImmer(fields, patch)])
  })
}

export function redone<State extends object>(state: State, steps: readonly Step[]): State {
  return steps.reduce((next, step) => patched(next, step.patches), state)
}

export function undone<State extends object>(state: State, steps: readonly Step[]): State {
  return steps.reduceRight((next, step) => patched(next, step.inverse), state)
}
