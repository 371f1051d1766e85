import { logLine, type LogLine } from '@core/history/schema'
import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { StorageError } from './errors'
import { ifPresent, sweep, writeDurably } from './files'
import { fileName, type Layout, type Ref } from './layout'

/**
 * A restore takes a document back, and its next pages then differ from those already written
 * under the same numbers, which other backups still need. So each restore starts a branch of the
 * log with files of its own. A page belongs to the last branch that starts at or before it.
 */
export const logBranches = z.array(z.strictObject({ from: z.int().nonnegative(), name: fileName }))
export type LogBranches = z.infer<typeof logBranches>

export function branched(branches: LogBranches, from: number): LogBranches {
  const name = randomBytes(6).toString('hex')
  return [...branches.filter((branch) => branch.from < from), { from, name }]
}

export class LogPages {
  constructor(private readonly layout: Layout) {}

  /** Writes the last pages of a log that is `total` pages long. */
  async write(ref: Ref, branches: LogBranches, total: number, pages: readonly LogLine[][]) {
    for (const [index, lines] of pages.entries()) {
      const path = this.path(ref, branches, total - pages.length + index)
      await writeDurably(path, JSON.stringify(lines))
    }
    if (pages.length > 0) await sweep(this.layout.logs(ref))
  }

  async read(ref: Ref, branches: LogBranches, page: number): Promise<LogLine[]> {
    const path = this.path(ref, branches, page)
    const text = await ifPresent(readFile(path, 'utf8'))
    try {
      return z.array(logLine).parse(JSON.parse(text ?? ''))
    } catch {
      const fault = text === undefined ? 'missing' : 'damaged'
      throw new StorageError(fault, `This part of the log cannot be shown: ${path} is ${fault}.`)
    }
  }

  private path(ref: Ref, branches: LogBranches, page: number) {
    const branch = branches.findLast(({ from }) => from <= page)
    return join(this.layout.logs(ref), branch ? `${page}-${branch.name}.json` : `${page}.json`)
  }
}
