/**
 * Undo history, recaps and portraits only grow, and an edit touches little of them. So most of
 * each list lies in parts: files that are written once and named by their content. The document's
 * own file holds the list's newest members, and links to the parts for the rest.
 *
 * No part is removed before its document is, since a backup or another laptop may link to it.
 */
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import zlib from 'node:zlib'
import { z } from 'zod'
import { digest } from './digest'
import { ifPresent } from './files'
import { hasBeenEncoded, jsonBytes, jsonList } from './json-bytes'
import type { Layout, Ref } from './layout'

/** How many bytes of one list stay in the file. A fight's steps are large, and come quickly. */
const LOOSE_BYTES = { campaigns: 8_000, fights: 32_000 }
/** What an edit has just made stays in the file up to this size, as the next may change it again. */
const FRESH_BYTES = 32_000
/** So many links in a row become a part themselves, which keeps the file's own links few. */
const LINKS_PER_GROUP = 16

const gzip = promisify(zlib.gzip)
const gunzip = promisify(zlib.gunzip)

/** It stands for `count` members of a list. With `from` they are in the part, and else its links. */
export const link = z.strictObject({
  $part: z.string().regex(/^[0-9a-f]{16}$/),
  from: z.int().nonnegative().optional(),
  count: z.int().positive(),
})
export type Link = z.infer<typeof link>

export const isLink = (entry: unknown): entry is Link =>
  typeof entry === 'object' && entry !== null && '$part' in entry

const byteSize = (members: readonly object[]) =>
  members.reduce((sum, member) => sum + jsonBytes(member).length, 0)

/** One document's parts, for as long as one version of it is in memory. */
export class Parts {
  private readonly places = new WeakMap<object, { part: string; index: number; size: number }>()
  private readonly onDisk = new Set<string>()

  constructor(
    private readonly layout: Layout,
    private readonly ref: Ref,
  ) {}

  /** The list as the file holds it. The parts that it links to are on disk when this resolves. */
  async pack(members: readonly object[]): Promise<object[]> {
    const loose = members.filter((member) => !isLink(member) && !this.places.has(member))
    const settled = loose.filter(hasBeenEncoded)
    const due = byteSize(loose) - byteSize(settled) > FRESH_BYTES ? loose : settled
    if (byteSize(due) > LOOSE_BYTES[this.ref.kind]) {
      const part = await this.write(due)
      this.place(due, part, byteSize(due))
    }
    return this.grouped(this.linked(members))
  }

  /** Gives the members that an entry stands for, or nothing while one of its parts is missing. */
  reader(): (entry: unknown) => Promise<unknown[] | undefined> {
    const reads = new Map<string, Promise<unknown[] | undefined>>()
    const unpack = async (entry: unknown): Promise<unknown[] | undefined> => {
      if (!isLink(entry)) return [entry]
      const { $part, from, count } = entry
      if (!reads.has($part)) reads.set($part, this.read($part))
      const content = await reads.get($part)
      if (from !== undefined) return content?.slice(from, from + count)
      const lists = content && (await Promise.all(content.map(unpack)))
      return lists?.every((list) => list !== undefined) ? lists.flat() : undefined
    }
    return unpack
  }

  /** About how many bytes of these members lie in parts. */
  sizeApart(members: readonly object[]): number {
    return members.reduce((sum, member) => sum + (this.places.get(member)?.size ?? 0), 0)
  }

  /** With one link for each run of members that lie side by side in a part. */
  private linked(members: readonly object[]): object[] {
    const entries: object[] = []
    let run: Required<Link> | undefined
    for (const member of members) {
      const place = this.places.get(member)
      if (run && place?.part === run.$part && place.index === run.from + run.count) run.count++
      else {
        run = place && { $part: place.part, from: place.index, count: 1 }
        entries.push(run ?? member)
      }
    }
    return entries
  }

  private async grouped(entries: object[]): Promise<object[]> {
    const shorter: object[] = []
    let row: Link[] = []
    for (const entry of entries) {
      shorter.push(entry)
      row = isLink(entry) ? [...row, entry] : []
      if (row.length < LINKS_PER_GROUP) continue
      const count = row.reduce((sum, one) => sum + one.count, 0)
      shorter.splice(-row.length, row.length, { $part: await this.write(row), count })
      row = []
    }
    return shorter.length < entries.length ? this.grouped(shorter) : entries
  }

  private place(members: readonly unknown[], part: string, bytes: number) {
    const size = bytes / members.length
    members.forEach((member, index) => this.places.set(Object(member), { part, index, size }))
  }

  /** Backups link to the same parts, so a campaign's have a spare, or one fault would cost all. */
  private paths(part: string): string[] {
    const { layout, ref } = this
    const spare = ref.kind === 'campaigns' ? [layout.spareParts(ref)] : []
    return [layout.parts(ref), ...spare].map((folder) => join(folder, `${part}.json.gz`))
  }

  private async write(members: readonly object[]): Promise<string> {
    const json = jsonList(members)
    const part = digest(json)
    if (this.onDisk.has(part)) return part
    const packed = await gzip(json, { level: 1 })
    await Promise.all(this.paths(part).map((path) => this.layout.write(path, packed)))
    this.onDisk.add(part)
    return part
  }

  /** A part that is damaged counts as missing. */
  private async read(part: string): Promise<unknown[] | undefined> {
    for (const path of this.paths(part)) {
      const packed = await ifPresent(readFile(path))
      const json = packed && (await gunzip(packed, { chunkSize: 1 << 16 }).catch(() => undefined))
      if (!json || digest(json) !== part) continue
      const members = JSON.parse(json.toString()) as unknown[]
      this.place(members, part, json.length)
      this.onDisk.add(part)
      return members
    }
    return undefined
  }
}
