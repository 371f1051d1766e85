/**
 * How one version of a document is known to build on another, with no help from the clock.
 * Each unbroken run of saves has a writer's name of its own. A version carries the last revision
 * that it took from each writer before it, as a version vector does.
 */
import { randomBytes } from 'node:crypto'
import { z } from 'zod'

export const versionId = z.strictObject({
  writer: z.string().regex(/^[a-z0-9]{1,20}$/),
  revision: z.int().nonnegative(),
})
export type VersionId = z.infer<typeof versionId>

/** Oldest first. The last is the version itself. */
export const lineage = z.array(versionId).min(1)
export type Lineage = z.infer<typeof lineage>

/** The writer of every backup from format 1, which named none. */
export const FORMAT_1_WRITER = 'v1'

/** How many writers a lineage holds, besides those that a backup still bears. */
const RECENT_WRITERS = 30

export const newWriter = () => randomBytes(5).toString('hex')

export const ownVersion = (line: Lineage) => line.at(-1) as VersionId

export function includes(line: readonly VersionId[], { writer, revision }: VersionId): boolean {
  return line.some((one) => one.writer === writer && one.revision >= revision)
}

/** The lineage of `version`, which builds on all of `before`. */
export function extended(before: readonly VersionId[], version: VersionId): Lineage {
  const latest = new Map<string, number>()
  for (const { writer, revision } of before) {
    if (writer !== version.writer) latest.set(writer, Math.max(revision, latest.get(writer) ?? 0))
  }
  return [...[...latest].map(([writer, revision]) => ({ writer, revision })), version]
}

/** Without the old writers of whom no version is left to ask about. */
export function trimmed(line: Lineage, kept: readonly VersionId[]): Lineage {
  const writers = new Set(kept.map(({ writer }) => writer))
  return line.filter(({ writer }, at) => writers.has(writer) || at >= line.length - RECENT_WRITERS)
}
