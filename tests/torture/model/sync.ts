/** What sync services do to two copies of a folder, one file at a time. */
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Chance } from './chance'
import { bytesAt, filesBelow } from './disk'

/** As Dropbox, OneDrive, iCloud, Google Drive and Syncthing name the file that lost a conflict. */
const COPY_NAMES = [
  (n: number) => ` (Laptop's conflicted copy 2027-01-02 ${n})`,
  (n: number) => `-laptop-${n}`,
  (n: number) => ` ${n}`,
  (n: number) => ` (${n})`,
  (n: number) => `.sync-conflict-20270102-${100000 + n}-ABCDEFG`,
]

/** Each laptop keeps its own address, so that the test can still reach it. */
const isSynced = (path: string) => !/^(lock|token|port)$|\.tmp-/.test(path)

const same = (one?: Buffer, other?: Buffer) => (one && other ? one.equals(other) : one === other)

/** Replaces a file whole, or removes it. */
export function put(path: string, bytes: Buffer | undefined) {
  if (!bytes) return rmSync(path, { force: true })
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(`${path}.tmp-sync`, bytes)
  renameSync(`${path}.tmp-sync`, path)
}

export class SyncService {
  /** Whether the last sync was cut short. */
  isPartWay = false
  /** Each file as it was when both folders last had the same. */
  private readonly agreed = new Map<string, Buffer | undefined>()
  private copies = 1

  constructor(
    private readonly folders: string[],
    private readonly chance: Chance,
    private readonly note: (line: string) => void,
  ) {}

  /** Goes through the files that differ in any order, and may stop before the last. */
  run(extent: 'whole' | 'cut short') {
    const paths = new Set(this.folders.flatMap((folder) => filesBelow(folder)).filter(isSynced))
    const due = this.chance.shuffled([...paths].sort().filter((path) => this.hasChanged(path)))
    const reached = extent === 'whole' ? due.length : this.chance.below(due.length + 1)
    for (const path of due.slice(0, reached)) this.bring(path)
    if (due.length > 0) this.note(`${reached} of ${due.length} files are synced`)
    this.isPartWay = extent !== 'whole'
    // There may be conflicted copies now, or files that the app has written meanwhile.
    if (!this.isPartWay && due.length > 0) this.run(extent)
  }

  copyName(path: string): string {
    return path.replace(/\.json$/, `${this.chance.pick(COPY_NAMES)(++this.copies)}.json`)
  }

  private hasChanged(path: string) {
    return this.folders.some((folder) => !same(bytesAt(join(folder, path)), this.agreed.get(path)))
  }

  private bring(path: string) {
    const sides = this.folders.map((folder) => ({ folder, bytes: bytesAt(join(folder, path)) }))
    const changed = sides.filter(({ bytes }) => !same(bytes, this.agreed.get(path)))
    // A file that was changed wins over one that was deleted.
    const [winner, loser] = this.chance.shuffled(changed).sort((a, b) => +!a.bytes - +!b.bytes)
    if (!winner) return
    if (loser?.bytes && !same(loser.bytes, winner.bytes)) {
      const keepsCopy = path.endsWith('.json') && this.chance.below(3) > 0
      const copy = this.copyName(path)
      this.note(`${path} in ${loser.folder} ${keepsCopy ? `becomes ${copy}` : 'is overwritten'}`)
      if (keepsCopy) put(join(loser.folder, copy), loser.bytes)
    }
    for (const { folder, bytes } of sides) {
      if (!same(bytes, winner.bytes)) put(join(folder, path), winner.bytes)
    }
    this.agreed.set(path, winner.bytes)
  }
}
