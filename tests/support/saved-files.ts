import { MIGRATIONS } from '@core/history/migrations'
import { logLine } from '@core/history/schema'
import { parse } from '@main/storage/format'
import { documentRef, Layout } from '@main/storage/layout'
import { shortfall } from '@main/storage/long-lists'
import { Parts } from '@main/storage/parts'
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { gunzipSync } from 'node:zlib'

/** Every file under a folder, by its path from there with forward slashes. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort()
}

export const isHalfWritten = (name: string) => /\.tmp-[0-9a-f]+$/.test(name)

/** Reads one file of a data folder with nothing to mend it, and throws unless it is sound. */
export async function openSavedFile(folder: string, name: string): Promise<void> {
  if (['lock', 'token', 'port', 'settings.json'].includes(name) || name.endsWith('.binned')) return
  const bytes = readFileSync(join(folder, name))
  const [top, ...rest] = name.replace(/\.json(\.gz)?$/, '').split('/')
  try {
    if (top === 'logs') return void logLine.array().parse(JSON.parse(bytes.toString()))
    const json = name.endsWith('.gz') ? gunzipSync(bytes) : bytes
    if ([top, ...rest].includes('parts')) return void JSON.parse(json.toString())
    const [kind, id] = top === 'backups' ? rest : [top, ...rest]
    const ref = documentRef.parse({ kind, id })
    const { awaited } = await parse(ref, json, new Parts(new Layout(folder), ref), MIGRATIONS)
    assert.deepEqual(shortfall(awaited), { state: 0, history: 0 })
  } catch (cause) {
    throw new Error(`${name} does not open`, { cause })
  }
}
