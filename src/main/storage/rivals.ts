/**
 * A rival is a version of a document that the one in use does not build on: another laptop's, a
 * sync service's conflicted copy, a page's that met a newer one, or our own after the file was
 * reverted or deleted. Every rival is kept among the backups until the GM has chosen.
 */
import { readFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Backup } from './backups'
import { digest } from './digest'
import type { Documents } from './documents'
import { unlessUnreadable } from './errors'
import { removeDurably } from './files'
import type { Parsed, Stored } from './format'
import type { Ref } from './layout'
import { FORMAT_1_WRITER, includes, type VersionId } from './lineage'
import type { Notices } from './notices'

export interface Rival {
  ref: Ref
  version: Parsed
  backup: Backup
  /** The file in which it was found, if that was not a backup. */
  copy?: string
}

/** Format 1 told the GM of each version that lost a conflict at the time. */
export const isNews = (lineage: readonly VersionId[], backup: Backup) =>
  !includes(lineage, backup) && !(backup.writer === FORMAT_1_WRITER && backup.reason === 'conflict')

export const unreadableCopy = (path: string) =>
  `${path} lies among the saves, but is not one that Rangefinder can read. It has been left as it is.`

export class Rivals {
  constructor(
    private readonly documents: Documents,
    private readonly notices: Notices,
  ) {}

  /** The latest of each line of work that `current` lacks. */
  async find(ref: Ref, current: Stored | undefined, copies: readonly string[]): Promise<Rival[]> {
    const known = [...(current?.lineage ?? [])]
    const rivals: Rival[] = []
    for (const path of copies) {
      const rival = await this.fromCopy(ref, path)
      if (!rival) continue
      // The GM has chosen already, perhaps on the other laptop, and the copy is in a backup.
      if (includes(current?.lineage ?? [], rival.backup)) await removeDurably(path)
      else rivals.push(rival)
      known.push(...rival.version.lineage, rival.backup)
    }
    for (const backup of await this.documents.backups.all(ref)) {
      if (!isNews(known, backup)) continue
      const version = await this.documents.readBackup(ref, backup.id).catch(unlessUnreadable)
      if (!version) continue
      const line = [...version.lineage, backup]
      known.push(...line)
      if (isDeepStrictEqual(version.doc.state, current?.doc.state)) this.documents.absorb(ref, line)
      else rivals.push({ ref, version, backup })
    }
    return rivals
  }

  /** The version in use stays, and the rival is kept as a backup that is never rotated out. */
  async decline(rival: Rival) {
    const { ref, version, backup } = rival
    // Under the time by which the question named it.
    await this.documents.backups.take(ref, 'conflict', [backup], version.bytes, backup.takenAt)
    const current = await this.documents.load(ref)
    if (!current) return
    await this.documents.save(ref, {
      ...current,
      // Above the rival's, or its backups would pass for the newer ones.
      doc: { ...current.doc, revision: Math.max(current.doc.revision, backup.revision) + 1 },
      after: [...current.lineage, ...version.lineage, backup],
      saved: current.summary,
    })
    if (rival.copy) await removeDurably(rival.copy)
  }

  /** The rival comes into use, and the version that it replaces is kept in the same way. */
  async accept({ ref, backup, version, copy }: Rival) {
    const replacesFight = ref.kind === 'fights' && (await this.documents.load(ref))
    await this.documents.backUp(ref, 'conflict')
    // The results of a fight that replaces another are due. All else keeps its place among the saves.
    await this.documents.replace(ref, version, backup, replacesFight ? undefined : version.summary)
    if (copy) await removeDurably(copy)
  }

  private async fromCopy(ref: Ref, copy: string): Promise<Rival | undefined> {
    const version = await this.documents.parse(ref, await readFile(copy)).catch(unlessUnreadable)
    if (!version) return void this.notices.post(unreadableCopy(copy))
    // Under a name of its own, so that the GM hears of every copy, even one that is merely old.
    const name = { writer: digest(version.bytes), revision: version.doc.revision }
    const { bytes, summary } = version
    const { backups } = this.documents
    const backup = await backups.take(ref, 'conflict', [name], bytes, summary.savedAt)
    return { ref, version, backup, copy }
  }
}
