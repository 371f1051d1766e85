/** Brings a page's unsent edits onto a version that was saved meanwhile. */
import { recordChange } from '@core/campaign/edit'
import type { DocumentKind } from '@core/history/migrations'
import { undone } from '@core/history/patches'
import type { Change } from '@core/history/schema'
import { dequal } from 'dequal/lite'
import { hasAdditions, mergeText } from '../ui/text-merge'

/** Both sides changed one thing, each in its own way. */
class Collision extends Error {}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const isEntryList = (value: unknown): value is { id: string }[] =>
  Array.isArray(value) && value.every((member) => isRecord(member) && 'id' in member)

/** One side may add, remove or move entries, and either may change them. */
function mergeLists(base: { id: string }[], ours: { id: string }[], theirs: { id: string }[]) {
  const ids = (list: { id: string }[]) => list.map(({ id }) => id)
  const keepsOrder = (list: { id: string }[]) => dequal(ids(list), ids(base))
  if (!keepsOrder(ours) && !keepsOrder(theirs)) throw new Collision()
  const [was, mine, other] = [base, ours, theirs].map(
    (list) => new Map(list.map((entry) => [entry.id, entry])),
  )
  const order = ids(keepsOrder(ours) ? theirs : ours)
  const merged = new Map(
    [...ids(base), ...order].map((id) => [id, merge(was?.get(id), mine?.get(id), other?.get(id))]),
  )
  return order.map((id) => merged.get(id))
}

function merge(base: unknown, ours: unknown, theirs: unknown, field?: string): unknown {
  if (dequal(ours, base) || dequal(ours, theirs)) return theirs
  if (isRecord(base) && isRecord(ours) && isRecord(theirs)) {
    const fields = Object.keys({ ...theirs, ...ours, ...base })
    const merged = fields.map((key) => [key, merge(base[key], ours[key], theirs[key], key)])
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined))
  }
  if (isEntryList(base) && isEntryList(ours) && isEntryList(theirs))
    return mergeLists(base, ours, theirs)
  if (dequal(theirs, base)) return ours
  if (field !== 'notes') throw new Collision()
  const texts = [String(base), String(ours), String(theirs)] as const
  // Our words may have arrived already, with only the answer lost.
  return hasAdditions(...texts) ? theirs : mergeText(...texts, 'both')
}

/**
 * The changes that do to `theirs` what `changes` did to reach `ours`, or nothing if the two collide.
 * A campaign's entries each stand alone, but a command in a fight may rest on any part of the fight.
 */
export function mergeEdits(
  kind: DocumentKind,
  changes: readonly Change[],
  ours: object,
  theirs: object,
): readonly Change[] | undefined {
  const steps = changes.flatMap(({ edit }) => (edit.kind === 'do' ? edit.step : []))
  // An undo would take back the other version's last step in place of ours.
  if (steps.length < changes.length) return undefined
  const base = undone(ours, steps)
  if (dequal(base, theirs)) return changes
  if (kind === 'fights') return undefined
  try {
    const merged = merge(base, ours, theirs) as object
    const step = recordChange(theirs, steps.at(-1)?.label ?? '', merged)?.step
    return step ? [{ id: crypto.randomUUID(), edit: { kind: 'do', step } }] : []
  } catch (error) {
    if (error instanceof Collision) return undefined
    throw error
  }
}
