/** Reads a data folder with none of the app's code. */
import type { Ref } from '@main/storage/layout'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'

export const CAMPAIGN: Ref = { kind: 'campaigns', id: 'coast' }

/** Enough that a list which holds it is moved out of the document's file, into a part. */
export const BULK = 'A'.repeat(9000)

export const keyFor = ({ kind, id }: Ref) => `${kind}/${id}`
export const fileFor = (ref: Ref) => `${keyFor(ref)}.json`
export const backupFor = (ref: Ref, id: string) => `backups/${keyFor(ref)}/${id}.json.gz`

/** The app may rename or remove a file at any moment. */
export function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (Object(error).code !== 'ENOENT') throw error
    return undefined
  }
}

export const bytesAt = (path: string) => unlessGone(() => readFileSync(path))

/** Every file below a folder, as paths from it with forward slashes. */
export function filesBelow(root: string, folder = ''): string[] {
  const found = unlessGone(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []
  return found.flatMap((one) =>
    one.isDirectory() ? filesBelow(root, `${folder}${one.name}/`) : folder + one.name,
  )
}

/** The same backups and parts are read at every check. */
const parsed = new Map<string, ReturnType<typeof JSON.parse>>()

function jsonAt(path: string) {
  const bytes = existsSync(path) && bytesAt(path)
  if (!bytes) return undefined
  const key = createHash('md5').update(bytes).digest('hex')
  if (!parsed.has(key)) {
    // The bulk of portraits and recaps holds no mark.
    const text = String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes).replaceAll(BULK, '')
    const json = JSON.parse(text)
    parsed.set(key, json.state ?? json)
  }
  return parsed.get(key)
}

/** The state in a save or a backup, with its long lists filled in from any of the folders. */
export function stateAt(path: string, ref: Ref, folders: string[]): object | undefined {
  const places = folders.flatMap((folder) => [
    join(folder, 'parts', keyFor(ref)),
    join(folder, 'backups', keyFor(ref), 'parts'),
  ])
  function members(entry: { $part?: string; from?: number; count: number }): unknown[] {
    const { $part, from, count } = entry
    if (!$part) return [entry]
    const part =
      jsonAt(places.map((place) => join(place, `${$part}.json.gz`)).find(existsSync) ?? '') ?? []
    return from === undefined ? part.flatMap(members) : part.slice(from, from + count)
  }
  const state = jsonAt(path)
  if (!state?.recaps) return state
  const { recaps, portraits = [] } = state
  return { ...state, recaps: recaps.flatMap(members), portraits: portraits.flatMap(members) }
}
