import type { DocumentKind } from '@core/history/migrations'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import PQueue from 'p-queue'
import { z } from 'zod'
import { namesIn, readStamp, readStart } from './files'
import { parseFirstLine, parseHeader, parseJson, type Stored } from './format'
import { documentRef, refKey, KINDS, type Layout, type Ref } from './layout'
import { thisComputer, type Saved } from './summary'

/** A file among the campaigns or fights, and what its first line says. */
export interface Listed {
  path: string
  stamp: string
  /** The document that it is a version of, unless nothing tells. */
  ref?: Ref
  /** It is not that document's own file, but a copy such as a sync service leaves. */
  isCopy: boolean
  /** Left out where only reading the whole file can tell. */
  version?: Pick<Stored, 'summary' | 'lineage'>
}

const selfDescribed = z.object({
  formatVersion: z.number(),
  summary: documentRef.extend({ savedAt: z.number(), sequence: z.number().optional() }),
})

/** Hidden files, and the temporary ones of Rangefinder, editors and sync services, are no saves. */
const mayBeSave = (name: string) => /\.json\b/i.test(name) && !/^[.~]|\.~?tmp\b/i.test(name)

/**
 * What lies in the folders of campaigns and fights. A file says whose it is on its first line,
 * so a copy is known for one under any name. That line is read again only when the file changes.
 */
export class Listing {
  private readonly known = new Map<string, Listed>()
  private highestSequence = 0
  private hasListedAll = false

  constructor(
    private readonly layout: Layout,
    private readonly formatVersion: number,
  ) {}

  /** Every document that has been seen in this folder. */
  get refs(): Ref[] {
    return [...this.known.values()].flatMap(({ ref }) => ref ?? [])
  }

  async files(kind: DocumentKind): Promise<Listed[]> {
    // A sync service may copy the whole folder, as `fights (1)`.
    const folders = (await namesIn(this.layout.root)).filter((name) => name.startsWith(kind))
    const reads = new PQueue({ concurrency: 32 })
    const found: (Listed | undefined)[][] = []
    for (const folder of folders.map((name) => join(this.layout.root, name))) {
      const names = (await namesIn(folder)).filter(mayBeSave)
      found.push(await reads.addAll(names.map((name) => () => this.look(kind, join(folder, name)))))
    }
    return found.flat().filter((file) => file !== undefined)
  }

  /** The file under a document's own name. */
  file(ref: Ref): Promise<Listed | undefined> {
    return this.look(ref.kind, this.layout.file(ref))
  }

  /** Takes note of a file that has just been read whole, or written. */
  remember({ summary, lineage }: Stored, stamp: string) {
    const ref = { kind: summary.kind, id: summary.id }
    const path = this.layout.file(ref)
    this.known.set(path, { path, stamp, ref, isCopy: false, version: { summary, lineage } })
  }

  forget(ref: Ref) {
    this.known.delete(this.layout.file(ref))
  }

  /** What to put on a save, which comes after every other in the folder. */
  async nextSave(): Promise<Saved> {
    if (!this.hasListedAll) await Promise.all(KINDS.map((kind) => this.files(kind)))
    this.hasListedAll = true
    return { savedAt: Date.now(), sequence: ++this.highestSequence, savedOn: thisComputer() }
  }

  private async look(kind: DocumentKind, path: string): Promise<Listed | undefined> {
    const stamp = await readStamp(path)
    if (stamp === undefined) return undefined
    const known = this.known.get(path)
    if (known?.stamp === stamp) return known

    const start = await readStart(path).catch(() => Buffer.alloc(0))
    const line =
      parseFirstLine(start) ??
      (await readFile(path)
        .then(parseJson)
        .catch(() => undefined))
    const said = selfDescribed.safeParse(line).data
    const { savedAt = 0, sequence = savedAt } = said?.summary ?? {}
    this.highestSequence = Math.max(this.highestSequence, sequence)

    const named = documentRef.safeParse({ kind, id: basename(path, '.json') }).data
    const own = named && this.layout.file(named) === path ? named : undefined
    const isOwn =
      own !== undefined &&
      (!said || refKey(said.summary) === refKey(own) || (await this.wasAdopted(own, said)))
    const header = parseHeader(start)
    const listed = {
      path,
      stamp,
      ref: isOwn ? own : said && { kind: said.summary.kind, id: said.summary.id },
      isCopy: !isOwn,
      version: header?.formatVersion === this.formatVersion ? header : undefined,
    }
    // A file that could not be opened just now is tried again.
    if (start.length > 0) this.known.set(path, listed)
    return listed
  }

  /** Format 1 opened a copy as a document of its own, and backed it up as one. It stays one. */
  private async wasAdopted(ref: Ref, { formatVersion }: { formatVersion: number }) {
    return formatVersion === 1 && (await namesIn(this.layout.backups(ref))).length > 0
  }
}
