import type { Backups } from './backups'
import { explained, errorMessage } from './errors'
import { refKey, type Layout, type Ref } from './layout'
import type { Lineage } from './lineage'
import type { Notices } from './notices'

export const BACKUP_EVERY_MS = 2 * 60_000

/** A version of a document, as its file holds it. */
export interface Snapshot {
  ref: Ref
  lineage: Lineage
  bytes: Buffer
}

/** Decides when a backup is taken unasked. One that fails is reported, and never fails a save. */
export class AutomaticBackups {
  private readonly due = new Map<string, Snapshot>()
  private timer?: NodeJS.Timeout

  constructor(
    private readonly layout: Layout,
    private readonly backups: Backups,
    private readonly notices: Notices,
  ) {}

  now({ ref, lineage, bytes }: Snapshot): Promise<unknown> {
    this.forget(ref)
    return this.backups.take(ref, 'automatic', lineage, bytes).catch(this.report)
  }

  /** Keeps a copy at once, and backs up whatever is the latest version when the timer runs out. */
  soon(snapshot: Snapshot): Promise<unknown> {
    const { ref, lineage, bytes } = snapshot
    this.due.set(refKey(ref), snapshot)
    this.timer ??= setTimeout(() => this.flush(), BACKUP_EVERY_MS).unref()
    return this.backups.keepLatest(ref, lineage, bytes).catch(this.report)
  }

  forget(ref: Ref) {
    this.due.delete(refKey(ref))
  }

  flush() {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const snapshot of this.due.values()) void this.now(snapshot)
  }

  private report = (error: unknown) => {
    const cause = errorMessage(explained(error, this.layout.root))
    this.notices.post(`A backup could not be made. ${cause}`)
  }
}
