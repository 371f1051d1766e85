import { LIMITS } from '@core/limits'
import { Refusal } from '@core/refusal'
import { readFile, stat } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { HostEvent } from '../api/events'

/** The exports among a launch's arguments, as when one is double-clicked. Linux may give URLs. */
export function filesIn(args: readonly string[], startedIn: string): string[] {
  return args
    .filter((arg, index) => !arg.startsWith('-') && args[index - 1] !== '--data-dir')
    .filter((arg) => /\.rangefinder$/i.test(arg))
    .map((arg) => (arg.startsWith('file:///') ? fileURLToPath(arg) : resolve(startedIn, arg)))
}

export async function readOpenedFile(path: string): Promise<HostEvent> {
  const name = basename(path)
  if ((await stat(path)).size > LIMITS.importBytes) {
    throw new Refusal(`${name} is larger than the limit of ${LIMITS.importBytes / 2 ** 20} MB.`)
  }
  return { type: 'file', name, text: new TextDecoder().decode(await readFile(path)) }
}
