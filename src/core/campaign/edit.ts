import { Immer } from 'immer'
import type { Step } from '../history/schema'

type Patch = Step['patches'][number]
type Path = Patch['path']

const immer = new Immer({ autoFreeze: false })

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Walks both lists at once. What is no longer there is removed, and what is new is added. */
function diffLists(before: unknown[], after: unknown[], path: Path, patches: Patch[]): void {
  const [had, has] = [new Set(before), new Set(after)]
  let old = 0
  let at = 0
  while (old < before.length || at < after.length) {
    const isGone = old < before.length && !has.has(before[old])
    const isNew = at < after.length && !had.has(after[at])
    if (old === before.length || (isNew && !isGone)) {
      patches.push({ op: 'add', path: [...path, at], value: after[at++] })
    } else if (at === after.length || (isGone && !isNew)) {
      patches.push({ op: 'remove', path: [...path, at] })
      old++
    } else {
      if (before[old] !== after[at]) diff(before[old], after[at], [...path, at], patches)
      old++
      at++
    }
  }
}

function diff(before: unknown, after: unknown, path: Path, patches: Patch[]): Patch[] {
  if (before === after) return patches
  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, path, patches)
  else if (isRecord(before) && isRecord(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      const [was, value] = [before[key], after[key]]
      if (was === value) continue
      if (value === undefined) patches.push({ op: 'remove', path: [...path, key] })
      else if (was === undefined) patches.push({ op: 'add', path: [...path, key], value })
      else diff(was, value, [...path, key], patches)
    }
  } else patches.push({ op: 'replace', path, value: after })
  return patches
}

/**
 * Runs a recipe on a draft, and gives the new state with its step, unless nothing changed.
 * Immer's own patches would restate every entry behind one that is deleted from a long list.
 */
export function recordEdit<State extends object>(
  before: State,
  label: string,
  recipe: (draft: State) => void,
): { state: State; step: Step } | undefined {
  const state = immer.produce(before, (draft) => void recipe(draft as State))
  const patches = diff(before, state, [], [])
  if (patches.length === 0) return undefined
  const inverse = diff(state, before, [], [])
  return {
    state,
    step: { label, open: false, minor: false, reopens: false, patches, inverse, lines: [] },
  }
}
