import { dequal } from 'dequal/lite'
import type { DocumentKind } from './migrations'
import { undone } from './patches'
import type { Edit } from './schema'

/**
 * Whether edits that led to the state `ours` mean the same on `theirs`, a version that was saved
 * meanwhile. A campaign's notes, party, missions and so on each stand alone, so only those that
 * the edits touch must be as they were. A command in a fight may rest on any part of the fight.
 */
export function canReplay(
  kind: DocumentKind,
  edits: readonly Edit[],
  ours: object,
  theirs: object,
): boolean {
  const steps = edits.flatMap((edit) => (edit.kind === 'do' ? edit.step : []))
  // An undo would take back the other version's last step in place of ours.
  if (steps.length < edits.length) return false
  const base = undone(ours, steps)
  const fields =
    kind === 'fights'
      ? Object.keys({ ...base, ...theirs })
      : steps.flatMap(({ patches }) => patches.map(({ path }) => path[0] ?? ''))
  return [...new Set(fields)].every((field) => dequal(Object(base)[field], Object(theirs)[field]))
}
