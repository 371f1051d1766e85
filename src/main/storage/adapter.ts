import type { Migration } from '@core/history/migrations'
import type { Adapter } from 'lowdb'
import { readFile } from 'node:fs/promises'
import { ifPresent, writeDurably } from './files'
import { parse, serialise, type Parsed } from './format'
import type { Ref } from './layout'

/** lowdb's own adapter neither syncs nor validates, and takes any file for its own. */
export class DurableFile implements Adapter<Parsed | null> {
  constructor(
    private readonly path: string,
    private readonly ref: Ref,
    private readonly migrations: readonly Migration[],
  ) {}

  async read(): Promise<Parsed | null> {
    const bytes = await ifPresent(readFile(this.path))
    return bytes ? parse(this.ref, bytes, this.migrations) : null
  }

  async write(stored: Parsed | null) {
    if (stored) await writeDurably(this.path, serialise(stored))
  }
}
