import type { Migration } from '@core/history/migrations'
import type { Adapter } from 'lowdb'
import { readFile } from 'node:fs/promises'
import { StorageError } from './errors'
import { ifPresent, readStamp } from './files'
import { parse, serialise, type Parsed, type Stored } from './format'
import type { Layout, Ref } from './layout'
import { Parts } from './parts'

/**
 * lowdb's own adapter neither syncs nor validates, and takes any file for its own. This one
 * replaces only the very file that it last read or wrote.
 */
export class DurableFile implements Adapter<Stored | null> {
  /** Of the file as it was last read or written, and nothing if there was none. */
  stamp?: string
  bytes: Buffer = Buffer.alloc(0)
  private readonly path: string
  private readonly parts: Parts

  constructor(
    private readonly layout: Layout,
    private readonly ref: Ref,
    private readonly migrations: readonly Migration[],
  ) {
    this.path = layout.file(ref)
    this.parts = new Parts(layout, ref)
  }

  async isUnchanged(): Promise<boolean> {
    return (await readStamp(this.path)) === this.stamp
  }

  async read(): Promise<Parsed | null> {
    // The stamp comes first. If the file is replaced in between, it is merely read once more.
    this.stamp = await readStamp(this.path)
    const bytes = this.stamp && (await ifPresent(readFile(this.path)))
    if (!bytes) return null
    this.bytes = bytes
    return this.parse(bytes)
  }

  /** Reads another version, which can then be written here without writing its parts again. */
  parse(bytes: Buffer): Promise<Parsed> {
    return parse(this.ref, bytes, this.parts, this.migrations)
  }

  async write(stored: Stored | null) {
    if (stored) await this.put(await serialise(stored, this.parts))
  }

  async put(bytes: Buffer) {
    const check = async () => {
      if (await this.isUnchanged()) return
      throw new StorageError('conflict', 'Another program has just changed its file. Try again.')
    }
    this.stamp = await this.layout.write(this.path, bytes, { check })
    this.bytes = bytes
  }
}
