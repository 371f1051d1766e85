import { latestVersion, migrate, type Migration } from '@core/history/migrations'
import { doc as docSchema, type Doc, type LogLine } from '@core/history/schema'
import { SYSTEMS } from '@core/systems/registry'
import { quoted } from '@core/words'
import { constants } from 'node:buffer'
import { z } from 'zod'
import { messageOf, StorageError } from './errors'
import { NOUN, type Ref } from './layout'
import { branched, logBranches, type LogBranches } from './log-pages'
import { summarise, summary, type Summary } from './summary'

/** All that one file holds. */
export interface Stored {
  doc: Doc<object>
  branches: LogBranches
  summary: Summary
}

/** A file as it was read, brought up to date in memory. */
export interface Parsed extends Stored {
  /** Set if it was migrated: the file as it was, and the log that must now become pages. */
  migrated?: { bytes: Buffer; revision: number; pages: LogLine[][] }
}

const versioned = z.object({ formatVersion: z.int().positive() })
const header = versioned.extend({ summary })
const file = docSchema.extend({
  state: z.looseObject({}),
  summary: z.looseObject({ savedAt: z.number() }),
  branches: logBranches,
})

/** A step or an entry is replaced and never changed, so each is serialised once. */
const knownBytes = new WeakMap<object, Buffer>()
const BETWEEN = Buffer.from(',\n')

type Piece = Buffer | string

function listOf(members: readonly object[]): Buffer {
  const pieces: Buffer[] = []
  for (const member of members) {
    let bytes = knownBytes.get(member)
    if (!bytes) knownBytes.set(member, (bytes = Buffer.from(JSON.stringify(member))))
    if (pieces.length > 0) pieces.push(BETWEEN)
    pieces.push(bytes)
  }
  return Buffer.concat(pieces)
}

const isListOfObjects = (value: unknown): value is object[] =>
  Array.isArray(value) && value.every((member) => typeof member === 'object' && member !== null)

/** A campaign's lists can be long, and an edit touches little of them. */
function campaignPieces(state: object): Piece[] {
  const fields = Object.entries(state).filter(([, value]) => value !== undefined)
  const pieces = fields.flatMap(([key, value], index) => [
    `${index === 0 ? '' : ','}${JSON.stringify(key)}:`,
    ...(isListOfObjects(value) ? ['[', listOf(value), ']'] : [JSON.stringify(value)]),
  ])
  return ['{', ...pieces, '}']
}

/** One JSON object. Its first line holds the summary, so that a list need read no further. */
export function serialise({ doc, branches, summary }: Stored): Buffer {
  const { formatVersion, state, past, future, ...rest } = doc
  const fields = (object: object) => JSON.stringify(object).slice(1, -1)
  const parts = [
    `{${fields({ formatVersion, summary })},\n${fields({ branches, ...rest })},\n"state":`,
    ...(summary.kind === 'campaigns' ? campaignPieces(state) : [JSON.stringify(state)]),
    ',\n"past":[',
    listOf(past),
    '],\n"future":[',
    ...future.flatMap((steps, index) => [index === 0 ? '[' : ',\n[', listOf(steps), ']']),
    ']}\n',
  ]
  const bytes = Buffer.concat(
    parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)),
  )
  // It is written in pieces but read as one string, so it would pass for damaged.
  if (bytes.length > constants.MAX_STRING_LENGTH) {
    throw new StorageError(
      'invalid',
      `${quoted(summary.name)} would be too large to open again. Reload to go back to what is saved.`,
    )
  }
  return bytes
}

/** Reads the first line of a file, if it is as `serialise` left it. */
export function parseHeader(start: Buffer): z.infer<typeof header> | undefined {
  try {
    return header.parse(JSON.parse(`${start.toString('utf8', 0, start.indexOf(',\n'))}}`))
  } catch {
    return undefined
  }
}

export function describeIssue({ issues: [issue] }: z.core.$ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')
}

function systemOf(state: object) {
  return SYSTEMS.find(({ id }) => 'system' in state && id === state.system)
}

/** A campaign with only those members in its lists that `before` does not have. */
function whatIsNew(state: object, before: object): object {
  const known = new Map<string, unknown>(Object.entries(before))
  const fields = Object.entries(state).map(([key, value]) => {
    const old = known.get(key)
    if (!Array.isArray(value) || !Array.isArray(old)) return [key, value]
    const checked = new Set(old)
    return [key, value.filter((member) => !checked.has(member))]
  })
  return Object.fromEntries(fields)
}

/**
 * What is wrong with a state, if anything. The state itself is kept as it came. `before` is an
 * earlier state that passed. A campaign's entries each stand alone, so those it had pass still.
 */
export async function faultIn(
  { kind }: Ref,
  state: object,
  before?: object,
): Promise<string | undefined> {
  const schemas = await systemOf(state)?.schemas()
  if (!schemas) return 'system: Unknown rule system'
  const schema = schemas[NOUN[kind]]
  const edited = kind === 'campaigns' && before && systemOf(before) === systemOf(state)
  if (edited && schema.safeParse(whatIsNew(state, before)).success) return undefined
  const { error } = schema.safeParse(state)
  return error && describeIssue(error)
}

/** Throws 'damaged' for what we did not write, and 'unavailable' for what must be left alone. */
export async function parse(
  ref: Ref,
  bytes: Buffer,
  migrations: readonly Migration[],
): Promise<Parsed> {
  const leftAlone = (why: string) =>
    new StorageError(
      'unavailable',
      `The ${NOUN[ref.kind]} in ${ref.id}.json ${why}. The file has been left as it is.`,
    )

  const json = parseJson(bytes)
  const version = versioned.safeParse(json).data?.formatVersion ?? 0
  if (version > latestVersion(migrations)) {
    throw leftAlone('was saved by a newer version of Rangefinder, so update to open it')
  }
  const { error } = file.safeParse(json)
  if (error) throw new StorageError('damaged', describeIssue(error))

  const { summary, branches, ...read } = json as z.infer<typeof file>
  const { system } = read.state
  if (typeof system === 'string' && !systemOf(read.state)) {
    throw leftAlone(`uses the rule system ${quoted(system)}, which this version does not have`)
  }

  // The file's name is its id, so that a copy under another name is a document of its own.
  const before = { ...read, id: ref.id }
  if (version === latestVersion(migrations)) {
    const fault = await faultIn(ref, before.state)
    if (fault) throw new StorageError('damaged', fault)
    return { doc: before, branches, summary: summarise(ref, before.state, summary.savedAt) }
  }

  try {
    const { doc, page } = migrate(before, ref.kind, migrations)
    const fault = await faultIn(ref, doc.state)
    if (fault) throw new Error(fault)
    return {
      doc,
      branches: branched(branches, before.logPages),
      summary: summarise(ref, doc.state, summary.savedAt),
      migrated: { bytes, revision: before.revision, pages: page ? [page] : [] },
    }
  } catch (error) {
    throw leftAlone(`could not be brought up to date (${messageOf(error)})`)
  }
}

function parseJson(bytes: Buffer): unknown {
  try {
    // The decoder drops the byte order mark that some editors add.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new StorageError('damaged', 'It is not complete JSON')
  }
}
