import { applyChange } from '@core/history/doc'
import { change, type Doc, type LogLine } from '@core/history/schema'
import { z } from 'zod'
import { errorMessage, StorageError } from './errors'

export const batch = z.strictObject({
  /** The revision that the first change builds on. */
  base: z.int().nonnegative(),
  /** That revision's `lastChange`. It tells apart two histories of the same length. */
  after: z.string().optional(),
  changes: z.array(change).min(1),
})

export type Batch = z.infer<typeof batch>

/** Applies the changes that the document does not have yet, and gives the log that they spill. */
export function applyBatch(before: Doc<object>, { base, after, changes }: Batch) {
  const applied = before.revision - base
  const expected = applied === 0 ? (after ?? before.lastChange) : changes[applied - 1]?.id
  if (expected !== before.lastChange) {
    throw new StorageError('conflict', 'It has been changed elsewhere since this page opened it.')
  }

  let doc = before
  const pages: LogLine[][] = []
  try {
    for (const next of changes.slice(applied)) {
      const changed = applyChange(doc, next)
      doc = changed.doc
      if (changed.page) pages.push(changed.page)
    }
  } catch (error) {
    throw new StorageError('invalid', `A change does not fit what is saved: ${errorMessage(error)}`)
  }
  return { doc, pages }
}
