import { logLines, type Changed } from './doc'
import type { Doc } from './schema'
import { oneBattlefield } from './version-2/one-battlefield'
import { keepSixtySixSides } from './version-2/sixty-six'
import { oneCondition } from './version-2/wear'

export type DocumentKind = 'campaigns' | 'fights'

export interface Migration {
  /** The format version that it produces. */
  to: number
  /** What it does, for the message if it fails. */
  name: string
  /** Changes a copy of the state in place. It is left out where every old state is still valid. */
  run?(state: Record<string, unknown>, kind: DocumentKind): void
}

/** In order, from version 2. Raise `FORMAT_VERSION` with each one. */
export const MIGRATIONS: readonly Migration[] = [
  {
    to: 2,
    name: 'store every rule system alike',
    run(state, kind) {
      oneCondition(state)
      keepSixtySixSides(state)
      if (kind === 'fights') oneBattlefield(state)
    },
  },
]

export function latestVersion(migrations: readonly Migration[]): number {
  return migrations.at(-1)?.to ?? 1
}

/**
 * Brings a document up to date. If the state changes shape, undo is cleared, since its patches
 * belong to the old shape, and the log that those steps held becomes a page.
 */
export function migrate(
  before: Doc<object>,
  kind: DocumentKind,
  migrations = MIGRATIONS,
): Changed<object> {
  const due = migrations.filter(({ to }) => to > before.formatVersion)
  if (due.length === 0) return { doc: before }
  const formatVersion = latestVersion(due)
  if (due.every(({ run }) => !run)) return { doc: { ...before, formatVersion } }

  const state = structuredClone(before.state) as Record<string, unknown>
  for (const { to, name, run } of due) {
    try {
      run?.(state, kind)
    } catch (cause) {
      throw new Error(`the step to version ${to}, “${name}”, failed`, { cause })
    }
  }

  const doc = {
    ...before,
    formatVersion,
    // A page that was open before the update must not go on sending patches for the old shape.
    revision: before.revision + 1,
    lastChange: `migration-${formatVersion}`,
    state,
    past: [],
    future: [],
  }
  const page = logLines(before.past)
  return page.length === 0 ? { doc } : { doc: { ...doc, logPages: doc.logPages + 1 }, page }
}
