import { latestVersion, migrate, type Migration } from '@core/history/migrations'
import { doc as docSchema, type Doc, type LogLine } from '@core/history/schema'
import { quoted } from '@core/words'
import { constants } from 'node:buffer'
import { z } from 'zod'
import { digest } from './digest'
import { errorMessage, StorageError } from './errors'
import { jsonList } from './json-bytes'
import { NOUN, type Ref } from './layout'
import { extended, FORMAT_1_WRITER, lineage, ownVersion, type Lineage } from './lineage'
import { branched, logBranches, type LogBranches } from './log-pages'
import { countAbsent, packLists, shortfall, unpackLists, type Awaited } from './long-lists'
import type { Parts } from './parts'
import { summarise, summary, type Summary } from './summary'
import { describeIssue, faultIn, findSystem } from './validation'

/** One version of a document. */
export interface Stored {
  doc: Doc<object>
  branches: LogBranches
  summary: Summary
  lineage: Lineage
  awaited: Awaited
}

/** A version with the file that holds it. */
export interface Parsed extends Stored {
  bytes: Buffer
  /** Set if the file is of an older format: its version, and the log that must now become pages. */
  migrated?: { from: Lineage; pages: LogLine[][] }
}

const versioned = z.object({ formatVersion: z.int().positive() })
const header = versioned.extend({
  summary,
  lastStep: z.string().optional(),
  lastChange: z.string(),
  lineage,
  digest: z.string(),
})

/** The fields that format 1 did not have are optional. */
const file = docSchema.extend({
  state: z.looseObject({}),
  past: z.array(z.unknown()),
  future: z.array(z.unknown()),
  summary: z.looseObject({
    savedAt: z.number(),
    sequence: z.number().optional(),
    savedOn: z.string().optional(),
  }),
  branches: logBranches,
  lastStep: z.string().optional(),
  lineage: lineage.optional(),
  /** Of all below the first line. It tells a file that was edited by hand from the one we wrote. */
  digest: z.string().optional(),
  /** How many members of its lists the folder did not hold when the file was written. */
  shortfall: z.strictObject({ state: z.int(), history: z.int() }).optional(),
})
const history = docSchema.pick({ past: true, future: true })

const fields = (object: object) => JSON.stringify(object).slice(1, -1)

const isListOfObjects = (value: unknown): value is object[] =>
  Array.isArray(value) && value.every((member) => typeof member === 'object' && member !== null)

/** A campaign's lists can be long, and an edit touches little of them. */
function campaignPieces(state: object) {
  const present = Object.entries(state).filter(([, value]) => value !== undefined)
  const pieces = present.flatMap(([key, value], index) => [
    `${index === 0 ? '' : ','}${JSON.stringify(key)}:`,
    isListOfObjects(value) ? jsonList(value) : JSON.stringify(value),
  ])
  return ['{', ...pieces, '}']
}

/**
 * Writes any new parts, and gives the file: one JSON object, whose first line says what version
 * of what it is, so that a list need read no further.
 */
export async function serialise(stored: Stored, parts: Parts): Promise<Buffer> {
  const { doc, branches, summary, lineage, awaited } = stored
  const { formatVersion, id, revision, lastChange, logPages } = doc
  const { state, past, future, sizeApart } = await packLists(summary, doc, awaited, parts)
  const body = [
    `${fields({ id, revision, logPages, branches, shortfall: shortfall(awaited) })},\n"state":`,
    ...(summary.kind === 'campaigns' ? campaignPieces(state) : [JSON.stringify(state)]),
    ...[',\n"past":', jsonList(past), ',\n"future":', jsonList(future), '}\n'],
  ].map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece))
  const lastStep = doc.past.at(-1)?.label.slice(0, 100)
  const first = fields({
    formatVersion,
    summary,
    lastStep,
    lastChange,
    lineage,
    digest: digest(...body),
  })
  const bytes = Buffer.concat([Buffer.from(`{${first},\n`), ...body])
  // A page is sent the whole document as one string.
  if (bytes.length + sizeApart > constants.MAX_STRING_LENGTH) {
    throw new StorageError(
      'invalid',
      `${quoted(summary.name)} would be too large to open again. Reload to go back to what is saved.`,
    )
  }
  return bytes
}

/** The first line of a file of any format, if it is as Rangefinder left it. */
export function parseFirstLine(start: Buffer): unknown {
  try {
    return JSON.parse(`${start.toString('utf8', 0, start.indexOf(',\n'))}}`)
  } catch {
    return undefined
  }
}

export function parseHeader(start: Buffer) {
  return header.safeParse(parseFirstLine(start)).data
}

export function parseJson(bytes: Buffer): unknown {
  try {
    // The decoder drops the byte order mark that some editors add.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new StorageError('damaged', 'It is not complete JSON')
  }
}

function checked<Schema extends z.ZodType>(schema: Schema, json: unknown): z.infer<Schema> {
  const { error } = schema.safeParse(json)
  if (error) throw new StorageError('damaged', describeIssue(error))
  return json as z.infer<Schema>
}

/** Which version a file holds. One that says none, or is not as it was written, gets a new name. */
function identify(read: z.infer<typeof file>, bytes: Buffer) {
  const { revision, lastChange, lineage } = read
  if (!lineage) {
    const before = [{ writer: FORMAT_1_WRITER, revision }]
    return { lastChange, lineage: extended(before, { writer: digest(lastChange), revision }) }
  }
  if (digest(bytes.subarray(bytes.indexOf('\n') + 1)) === read.digest)
    return { lastChange, lineage }
  const writer = digest(bytes)
  return { lastChange: `edited-${writer}`, lineage: extended(lineage, { writer, revision }) }
}

/** Throws 'damaged' for what we did not write, and 'unavailable' for what must be left alone. */
export async function parse(
  ref: Ref,
  bytes: Buffer,
  parts: Parts,
  migrations: readonly Migration[],
): Promise<Parsed> {
  const leftAlone = (why: string) =>
    new StorageError(
      'unavailable',
      `The ${NOUN[ref.kind]} in ${ref.id}.json ${why}. The file has been left as it is.`,
    )

  const json = parseJson(bytes)
  const formatVersion = versioned.safeParse(json).data?.formatVersion ?? 0
  if (formatVersion > latestVersion(migrations)) {
    throw leftAlone('was saved by a newer version of Rangefinder, so update to open it')
  }
  const read = checked(file, json)
  const { system } = read.state
  if (typeof system === 'string' && !findSystem(read.state)) {
    throw leftAlone(`uses the rule system ${quoted(system)}, which this version does not have`)
  }

  const { state, awaited, ...steps } = await unpackLists(ref, read, parts)
  const { lastChange, lineage } = identify(read, bytes)
  const { revision, logPages, branches } = read
  const before: Doc<object> = {
    ...{ formatVersion, id: ref.id, revision, lastChange, state, logPages },
    ...checked(history, steps),
  }
  const [then, now] = [read.shortfall ?? shortfall({}), shortfall(awaited)]
  if (then.state !== now.state || then.history !== now.history) {
    // Open pages must take in what has come or gone.
    before.lastChange += `-without-${now.state}-${now.history}`
  }
  if (then.state !== now.state) {
    // Steps name the members of a list by their places, which have shifted.
    Object.assign(before, { past: [], future: [] })
    awaited.past = []
  }

  const { savedAt, sequence = savedAt, savedOn } = read.summary
  const summarised = (state: object) =>
    summarise(ref, state, { savedAt, sequence, savedOn }, countAbsent(awaited.recaps) > 0)
  if (formatVersion === latestVersion(migrations)) {
    const fault = await faultIn(ref, state)
    if (fault) throw new StorageError('damaged', fault)
    return { doc: before, branches, summary: summarised(state), lineage, awaited, bytes }
  }

  try {
    const { doc, page } = migrate(before, ref.kind, migrations)
    const fault = await faultIn(ref, doc.state)
    if (fault) throw new Error(fault)
    // Named after the old version, so that two laptops that convert one file agree.
    const writer = digest(ownVersion(lineage).writer, `${revision} to ${doc.formatVersion}`)
    return {
      doc,
      branches: page ? branched(branches, logPages, writer) : branches,
      summary: summarised(doc.state),
      lineage: extended(lineage, { writer, revision: doc.revision }),
      awaited: page ? { ...awaited, past: [] } : awaited,
      bytes,
      migrated: { from: lineage, pages: page ? [page] : [] },
    }
  } catch (error) {
    throw leftAlone(`could not be brought up to date (${errorMessage(error)})`)
  }
}
