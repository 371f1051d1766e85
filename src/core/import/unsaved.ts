/** The file in which a page that cannot save hands over its work. */
import { z } from 'zod'
import { FORMAT_VERSION } from '../history/doc'
import { change, doc, logLine, type Doc } from '../history/schema'
import { Refusal } from '../refusal'
import { counted, quoted } from '../words'
import { parseJson } from './json'

const unsavedDocument = z.object({
  kind: z.enum(['campaigns', 'fights']),
  /** As the page showed it. */
  doc: doc.extend({ state: z.looseObject({ name: z.string() }) }),
  /** Storage's own record of where the log lies. */
  branches: z.array(z.object({ from: z.int(), name: z.string() })),
  /** Its record of the recaps and portraits that a sync had yet to bring. */
  gaps: z.custom<object>((gaps) => typeof gaps === 'object').optional(),
  /** The saved version that the outbox builds on. */
  stored: z.object({ base: z.int(), after: z.string() }),
  outbox: z.array(z.object({ change, page: z.array(logLine).optional() })),
})

export type UnsavedDocument = Omit<z.infer<typeof unsavedDocument>, 'doc'> & { doc: Doc<object> }

export interface UnsavedWork {
  format: 'rangefinder'
  formatVersion: number
  holds: 'unsaved work'
  documents: UnsavedDocument[]
}

const unsavedWork = z.object({
  formatVersion: z.int().max(FORMAT_VERSION),
  documents: z.array(unsavedDocument).min(1),
})

/** The documents in a file of unsaved work, and nothing for any other text. */
export function readUnsavedWork(text: string): UnsavedDocument[] | undefined {
  if (!/^\s*\{[^[]*"holds":\s*"unsaved work"/.test(text.slice(0, 200))) return undefined
  const { data } = unsavedWork.safeParse(parseJson(text))
  if (data) return data.documents
  throw new Refusal('This file of unsaved work is damaged, or from a newer version of Rangefinder.')
}

/** A line for each document that has changes, such as `The fight “Ambush”: 2 changes, …`. */
export function describeUnsaved(documents: readonly UnsavedDocument[]): string[] {
  return documents.flatMap(({ kind, doc, outbox }) => {
    const last = outbox.at(-1)?.change.edit
    if (!last) return []
    const name = `The ${kind === 'fights' ? 'fight' : 'campaign'} ${quoted(Object(doc.state).name)}`
    const label = last.kind === 'do' ? last.step.label : last.kind
    return `${name}: ${counted(outbox.length, 'change')}, ending with ${quoted(label)}`
  })
}
