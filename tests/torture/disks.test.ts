/** Real refusals from the operating system, met by the built app. */
import { refKey } from '@main/storage/layout'
import { renames } from '@main/testing/edits'
import { tempFolder } from '@main/testing/folders'
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { BUILT, type Command } from '../e2e/support/server'
import { filesUnder, isHalfWritten, openSavedFile } from '../support/saved-files'
import { LONG } from './support/effort'
import { running } from './support/running'

const isPosix = process.platform !== 'win32'
const isRoot = process.getuid?.() === 0
const works = (program: string, ...args: string[]) => spawnSync(program, args).status === 0

type Running = Awaited<ReturnType<typeof running>>

/** A save is refused with its cause and harms nothing, and the same request works once it can. */
async function outlasts(
  { app, ledger, evening }: Running,
  cause: RegExp,
  trouble: { begin(file: string): unknown; end(file: string): unknown; unreadable?: boolean },
) {
  const file = join(app.dataDir, `${refKey(evening.fight)}.json`)
  await evening.play(5)
  // This waits for the backups that are under way.
  await ledger.backups(evening.fight)
  const before = readFileSync(file)

  await trouble.begin(file)
  try {
    const refused = ledger.change(evening.fight, renames('Ambush', 550))
    await expect(refused).rejects.toThrow(new RegExp(`507: .*${cause.source}`))
    if (!trouble.unreadable) await ledger.check(evening.fight)
    await ledger.backups(evening.fight)
  } finally {
    await trouble.end(file)
  }
  expect(readFileSync(file).equals(before)).toBe(true)

  await ledger.recover(true)
  await app.kill()
  for (const name of filesUnder(app.dataDir).filter((name) => !isHalfWritten(name))) {
    await openSavedFile(app.dataDir, name)
  }
  await app.restart()
  await evening.resume()
  expect(ledger.doc(evening.fight).past).toHaveLength(555)
}

it('a folder in the place of a file', async () => {
  await outlasts(await running(), /cannot be used|not allowed/, {
    unreadable: true,
    begin(file) {
      renameSync(file, `${file}.aside`)
      mkdirSync(file)
    },
    end(file) {
      rmSync(file, { recursive: true })
      renameSync(`${file}.aside`, file)
      expect(filesUnder(join(file, '..')).filter(isHalfWritten)).toEqual([])
    },
  })
})

it.runIf(isPosix)('a limit on the size of a file', async () => {
  const saves = await running()
  // 16 blocks is 8 or 16 KB, as the shell has it, and the fight's file is larger.
  const limited: Command = ['sh', '-c', 'ulimit -f 16 && exec "$@"', 'sh', ...BUILT]
  await outlasts(saves, /is full/, {
    begin: () => saves.app.restart(limited),
    end: () => saves.app.restart(),
  })
})

/** Permissions do not bind root until it gives up these capabilities. */
const AS_MORTAL = ['--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all']

describe.runIf(isPosix && (!isRoot || works('setpriv', ...AS_MORTAL, 'true')))(
  'a read-only folder',
  () => {
    const command: Command = isRoot ? ['setpriv', ...AS_MORTAL, ...BUILT] : BUILT

    it('in the middle of a fight', async () => {
      await outlasts(await running({ command }), /read-only/, {
        begin: (file) => chmodSync(join(file, '..'), 0o500),
        end: (file) => chmodSync(join(file, '..'), 0o700),
      })
    })

    it('at the start', async () => {
      const dataDir = tempFolder()
      chmodSync(dataDir, 0o500)
      await expect(running({ command, dataDir })).rejects.toThrow(/did not start: .*read-only/)
    })
  },
)

describe.runIf(LONG && isRoot && process.platform === 'linux')('a small disk of its own', () => {
  async function onSmallDisk() {
    const disk = tempFolder()
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk])
    onTestFinished(() => void execFileSync('umount', [disk]))
    const ballast = join(disk, 'ballast')
    return {
      ...(await running({ dataDir: join(disk, 'data') })),
      disk,
      fill(room = 0) {
        expect(() => writeFileSync(ballast, Buffer.alloc(4 << 20))).toThrow('ENOSPC')
        writeFileSync(ballast, readFileSync(ballast).subarray(room))
      },
      free: () => rmSync(ballast),
    }
  }

  it.each([0, 4096, 40_960])('that has %i bytes left', async (room) => {
    const saves = await onSmallDisk()
    await outlasts(saves, /is full/, { begin: () => saves.fill(room), end: saves.free })
  })

  it('that is full when the app starts', async () => {
    const saves = await onSmallDisk()
    await outlasts(saves, /is full/, {
      async begin() {
        await saves.app.kill()
        saves.fill()
        await saves.app.restart()
      },
      end: saves.free,
    })
  })

  it('that is mounted read-only when the app starts', async () => {
    const { app, disk, evening } = await onSmallDisk()
    await app.kill()
    execFileSync('mount', ['-o', 'remount,ro', disk])
    await expect(app.restart()).rejects.toThrow(/did not start: .*read-only/)
    execFileSync('mount', ['-o', 'remount,rw', disk])
    await app.restart()
    await evening.resume()
  })
})
