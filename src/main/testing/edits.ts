import { UNDO_DEPTH } from '@core/history/doc'
import type { Change, Edit } from '@core/history/schema'
import { randomUUID } from 'node:crypto'

/** How many commands it takes for the first page of log to leave a document. */
export const UNTIL_FIRST_PAGE = UNDO_DEPTH + 100

/** Sets a document's name, and logs that name. */
export function rename(name: unknown, before = 'Ambush'): Edit {
  return {
    kind: 'do',
    step: {
      label: 'Rename',
      open: false,
      minor: false,
      reopens: false,
      patches: [{ op: 'replace', path: ['name'], value: name }],
      inverse: [{ op: 'replace', path: ['name'], value: before }],
      lines: [{ kind: 'event', text: String(name) }],
    },
  }
}

export function renames(prefix: string, count: number): Edit[] {
  return Array.from({ length: count }, (_, index) => rename(`${prefix} ${index}`))
}

export function asChanges(...edits: Edit[]): Change[] {
  return edits.map((edit) => ({ id: randomUUID(), edit }))
}
