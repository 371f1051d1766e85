import { Immer } from 'immer'
import type { Patch, Step } from '../history/schema'
import { changedStretch } from '../history/text'

type Path = Patch['path']

/** A step holds only the changed stretch of a text that is longer than this. */
const LONG_TEXT = 100

const immer = new Immer({ autoFreeze: false })

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Walks both lists at once. What is no longer there is removed, and what is new is added. */
function diffLists(before: unknown[], after: unknown[], path: Path, patches: Patch[]): void {
  let at = 0
  while (at < before.length && at < after.length && before[at] === after[at]) at++
  const rest = at < before.length && at < after.length ? at : Infinity
  const [had, has] = [new Set(before.slice(rest)), new Set(after.slice(rest))]
  let old = at
  while (at < after.length) {
    const isGone = old < before.length && !has.has(before[old])
    const isNew = !had.has(after[at])
    if (old === before.length || (isNew && !isGone)) {
      patches.push({ op: 'add', path: [...path, at], value: after[at++] })
    } else if (isGone && !isNew) {
      patches.push({ op: 'remove', path: [...path, at] })
      old++
    } else {
      if (before[old] !== after[at]) diff(before[old], after[at], [...path, at], patches)
      old++
      at++
    }
  }
  // From the end, so that applying each one moves nothing.
  for (let left = before.length - old; left > 0; left--)
    patches.push({ op: 'remove', path: [...path, at + left - 1] })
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
  } else if (typeof before === 'string' && typeof after === 'string' && after.length > LONG_TEXT) {
    const { from, removed, added } = changedStretch(before, after)
    patches.push({ op: 'retype', path, from, length: removed.length, value: added })
  } else patches.push({ op: 'replace', path, value: after })
  return patches
}

/** The new state with the step that leads to it, unless nothing changed. */
export function recordChange<State extends object>(
  before: State,
  label: string,
  state: State,
): { state: State; step: Step } | undefined {
  const patches = diff(before, state, [], [])
  if (patches.length === 0) return undefined
  const inverse = diff(state, before, [], [])
  return {
    state,
    step: { label, open: false, minor: false, reopens: false, patches, inverse, lines: [] },
  }
}

/** Runs a recipe on a draft. Immer's own patches would restate every entry behind a deleted one. */
export function recordEdit<State extends object>(
  before: State,
  label: string,
  recipe: (draft: State) => void,
) {
  const state = immer.produce(before, (draft) => void recipe(draft as State))
  return recordChange(before, label, state)
}
