import type { Backups } from './backups'
import { explained, messageOf } from './errors'
import { serialise, type Stored } from './format'
import { keyOf, type Layout, type Ref } from './layout'
import type { Notices } from './notices'

export const BACKUP_EVERY_MS = 2 * 60_000

/** Decides when a backup is taken unasked. One that fails is reported, and never fails a save. */
export class AutomaticBackups {
  private readonly due = new Map<string, Stored>()
  private timer?: NodeJS.Timeout

  constructor(
    private readonly layout: Layout,
    private readonly backups: Backups,
    private readonly notices: Notices,
  ) {}

  now(stored: Stored) {
    this.forget(stored.summary)
    this.backups
      .take(stored.summary, 'automatic', stored.doc.revision, () => serialise(stored))
      .catch((error: unknown) => {
        const cause = messageOf(explained(error, this.layout.root))
        this.notices.post(`A backup could not be made. ${cause}`)
      })
  }

  /** Backs up whatever is the latest version when the timer runs out. */
  soon(stored: Stored) {
    this.due.set(keyOf(stored.summary), stored)
    this.timer ??= setTimeout(() => this.flush(), BACKUP_EVERY_MS).unref()
  }

  forget(ref: Ref) {
    this.due.delete(keyOf(ref))
  }

  flush() {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const stored of this.due.values()) this.now(stored)
  }
}
