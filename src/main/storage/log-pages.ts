import { logLine, type LogLine } from '@core/history/schema'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { StorageError } from './errors'
import { ifPresent, sweep } from './files'
import { fileName, type Layout, type Ref } from './layout'

/**
 * After a restore, or on two laptops, one page number can stand for different pages, and each
 * version needs its own. So every writer puts its pages in a branch of the log under its own name.
 * A page belongs to the last branch that starts at or before it.
 */
export const logBranches = z.array(z.strictObject({ from: z.int().nonnegative(), name: fileName }))
export type LogBranches = z.infer<typeof logBranches>

/** The branches of a log whose pages are written by `name` from page `from` on. */
export function branched(branches: LogBranches, from: number, name: string): LogBranches {
  if (branches.at(-1)?.name === name) return branches
  return [...branches.filter((branch) => branch.from < from), { from, name }]
}

export class LogPages {
  constructor(private readonly layout: Layout) {}

  /** Writes the last pages of a log that is `total` pages long. */
  async write(ref: Ref, branches: LogBranches, total: number, pages: readonly LogLine[][]) {
    for (const [index, lines] of pages.entries()) {
      const path = this.path(ref, branches, total - pages.length + index)
      await this.layout.write(path, JSON.stringify(lines))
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
