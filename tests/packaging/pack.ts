import { extractAll, listPackage } from '@electron/asar'
import { execFile } from 'node:child_process'
import { mkdir, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join, sep } from 'node:path'
import { promisify } from 'node:util'
import { ROOT } from '../support/root'

/** How Electron's binary holds its fuses: a marker, a version, a count, and a digit for each. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x0810110001'

/** Has electron-builder pack the built app around a placeholder for Electron, and unpacks it. */
export async function pack(folder: string) {
  const placeholder = join(folder, 'electron')
  await mkdir(join(placeholder, 'resources'), { recursive: true })
  await writeFile(join(placeholder, 'electron'), FUSE_WIRE)

  const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js')
  const options = [`-c.electronDist=${placeholder}`, `-c.directories.output=${folder}`]
  await promisify(execFile)(
    process.execPath,
    [builder, '--linux', 'dir', '--x64', '--publish', 'never', ...options],
    { cwd: ROOT, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  )

  const asar = join(folder, 'linux-unpacked', 'resources', 'app.asar')
  const app = join(folder, 'app')
  extractAll(asar, app)
  return {
    asar,
    /** Node cannot read inside an archive as Electron does, so the app runs from here. */
    app,
    binary: join(folder, 'linux-unpacked', 'rangefinder-desktop'),
    names: listPackage(asar, { isPack: false }).map((name) => name.slice(1).replaceAll(sep, '/')),
  }
}

export type Packed = Awaited<ReturnType<typeof pack>>
