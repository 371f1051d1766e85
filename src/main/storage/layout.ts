import type { DocumentKind } from '@core/history/migrations'
import envPaths from 'env-paths'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { replaceFile, type Replacing } from './files'

export const KINDS = ['campaigns', 'fights'] as const satisfies DocumentKind[]
export const NOUN = { campaigns: 'campaign', fights: 'fight' } as const

/** Ids become file names, and some file systems ignore letter case. */
export const fileName = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,79}$/, 'An id is up to 80 lower-case letters, digits, - and _')

export const documentRef = z.object({ kind: z.enum(KINDS), id: fileName })
export type Ref = z.infer<typeof documentRef>

export const refKey = ({ kind, id }: Ref) => `${kind}/${id}`

export function dataFolder(chosen?: string): string {
  return resolve(chosen ?? envPaths('Rangefinder', { suffix: '' }).data)
}

/** Where each thing lies in the data folder. */
export class Layout {
  /** `checkRoot` throws if `root` is only the mount point of a stick that has been pulled out. */
  constructor(
    readonly root: string,
    private readonly checkRoot?: () => Promise<void>,
  ) {}

  folder = (kind: DocumentKind) => join(this.root, kind)
  file = ({ kind, id }: Ref) => join(this.root, kind, `${id}.json`)
  binMark = ({ kind, id }: Ref) => join(this.root, kind, `${id}.binned`)
  logs = ({ kind, id }: Ref) => join(this.root, 'logs', kind, id)
  parts = ({ kind, id }: Ref) => join(this.root, 'parts', kind, id)
  allBackups = (kind: DocumentKind) => join(this.root, 'backups', kind)
  backups = ({ kind, id }: Ref) => join(this.allBackups(kind), id)
  spareParts = (ref: Ref) => join(this.backups(ref), 'parts')
  damaged = ({ kind, id }: Ref, mark: string) =>
    join(this.root, 'damaged', `${NOUN[kind]}-${id}-${mark}.json`)

  /** Writes a file in the data folder, with any folder that it needs but never the data folder. */
  write = (path: string, data: Buffer | string, how?: Replacing) =>
    replaceFile(path, data, { ...how, within: this.root, checkWithin: this.checkRoot })
}
