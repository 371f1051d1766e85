import { doc as docSchema, logLine, type Doc } from '@core/history/schema'
import { z } from 'zod'
import { digest } from './digest'
import type { Documents } from './documents'
import { serialise, type Stored } from './format'
import type { Layout, Ref } from './layout'
import { extended, type Lineage } from './lineage'
import { branched, logBranches } from './log-pages'
import { gaps, type Gaps } from './long-lists'
import { Parts } from './parts'
import { summarise, type Saved } from './summary'

/** A page's own version of a document. */
export const pageVersion = z
  .strictObject({
    doc: docSchema.extend({ state: z.looseObject({}) }),
    branches: logBranches,
    gaps: gaps.optional(),
    /** The last pages of its log, which were never saved. */
    pages: z.array(z.array(logLine)),
    /** The `lastChange` of the last version that the page got from storage or gave to it. */
    after: z.string().optional(),
  })
  .refine(({ doc, pages }) => pages.length <= doc.logPages, 'There are more pages than the log has')

export type PageVersion = Omit<z.infer<typeof pageVersion>, 'doc' | 'gaps'> & {
  doc: Doc<object>
  gaps?: Gaps
}

/** The lineage of the version with this `lastChange`, if it is in use or among the backups. */
async function findLineage(
  { backups }: Documents,
  ref: Ref,
  lastChange?: string,
  current?: Stored,
) {
  if (current && current.doc.lastChange === lastChange) return current.lineage
  for (const { id } of await backups.all(ref)) {
    const header = await backups.header(ref, id)
    if (header && header.lastChange === lastChange) return header.lineage
  }
  return undefined
}

/** Writes it as a backup. Asking twice leaves one. */
export async function keepPageVersion(
  layout: Layout,
  documents: Documents,
  ref: Ref,
  { doc, branches, gaps, pages, after }: PageVersion,
  saved: Saved,
) {
  const current = await documents.load(ref)
  const writer = digest(doc.lastChange)
  const lineage: Lineage =
    (await findLineage(documents, ref, doc.lastChange, current)) ??
    extended((await findLineage(documents, ref, after, current)) ?? [], {
      writer,
      revision: doc.revision,
    })
  const stored = {
    doc,
    lineage,
    branches: pages.length > 0 ? branched(branches, doc.logPages - pages.length, writer) : branches,
    summary: summarise(ref, doc.state, saved),
    // The page never had these, and must not be the cause of losing them.
    awaited: { ...gaps },
  }
  await documents.logPages.write(ref, stored.branches, doc.logPages, pages)
  const bytes = await serialise(stored, new Parts(layout, ref))
  return documents.backups.take(ref, 'conflict', lineage, bytes)
}
