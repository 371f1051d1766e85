import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { serveBrowser } from '../browser/server'
import { WINDOW_OPEN } from '../desktop/electron'
import { tempFolder } from '../testing/folders'
import { launch } from './launch'
import { runWindow } from './run-window'

vi.mock('../browser/server', () => ({ serveBrowser: vi.fn(async () => ({ url: 'an address' })) }))

const SANDBOX =
  '[13329:0614/163124.425381:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured correctly.'
const AFTERMATH = '[27013:0100/000000.856650:ERROR:zygote_linux.cc(646)] write: Broken pipe (32)'

beforeEach(() => {
  vi.spyOn(console, 'log').mockReturnValue()
  vi.spyOn(console, 'error').mockReturnValue()
})
afterEach(() => void vi.restoreAllMocks().clearAllMocks())

const complaints = () => vi.mocked(console.error).mock.calls.flat()

describe('a window', () => {
  /** Node stands in for Electron, on every system. */
  const run = (script: string) => runWindow(process.execPath, ['--eval', script])
  const complain = (lines: string[]) => `console.error(${JSON.stringify(lines.join('\n'))});`

  it.each([
    [[SANDBOX, AFTERMATH], 'this system does not allow Chromium’s sandbox'],
    [
      ['[1:2:ERROR:ozone_platform_x11.cc(245)] Missing X server or $DISPLAY'],
      'there is no display',
    ],
    [['[1:2:FATAL:gpu.cc:415] The GPU is of no use.', AFTERMATH], 'The GPU is of no use'],
    [['a warning', 'libnss3.so: cannot open', ''], 'libnss3.so: cannot open'],
    [[], 'it ended with status 7'],
  ])('that dies at launch after %j has one cause', async (lines, cause) => {
    expect(await run(`${complain(lines)} process.exitCode = 7`)).toEqual({ opened: false, cause })
    expect(complaints()).toEqual([])
  })

  it('whose binary cannot be run says so', async () => {
    const binary = join(tempFolder(), 'electron')
    const cause = `${binary} cannot be run (ENOENT)`
    expect(await runWindow(binary, [])).toEqual({ opened: false, cause })
  })

  it('that opens has its warnings passed on', async () => {
    expect(await run(`${complain(['a warning'])} console.log('${WINDOW_OPEN}')`)).toBeUndefined()
    expect(complaints()).toEqual(['a warning'])
  })

  it('is ended with the command, which is no failure', async () => {
    const before = process.listeners('SIGTERM')
    const ended = run('setInterval(() => {}, 1000)')
    process.listeners('SIGTERM').find((each) => !before.includes(each))?.('SIGTERM')
    expect(await ended).toBeUndefined()
    expect(process.listeners('SIGTERM')).toEqual(before)
  })
})

// The fake binary is a shell script, which Windows cannot run.
describe.skipIf(process.platform === 'win32')('the command', () => {
  async function launchWith(script: string) {
    const root = tempFolder({
      'node_modules/electron/package.json': '{}',
      'node_modules/electron/path.txt': 'electron',
      'node_modules/electron/dist/electron': `#!/bin/sh\necho "$@" >> "$1/started"\n${script}`,
    })
    // The browser host takes over the signals, which the test's own process must keep.
    vi.spyOn(process, 'removeAllListeners').mockReturnThis()
    vi.spyOn(process, 'on').mockReturnThis()
    const status = await launch(root, { open: false, dataDir: '/saves' })
    // It is started once, and never again without its sandbox.
    expect(readFileSync(join(root, 'started'), 'utf8')).toBe(`${root} --data-dir=/saves\n`)
    return { status, served: vi.mocked(serveBrowser).mock.calls.map(([folder]) => folder) }
  }

  it.each(['exit 0', 'kill -INT $$'])('ends with a window that ends by %s', async (script) => {
    expect(await launchWith(script)).toEqual({ status: 0, served: [] })
  })

  it('goes on in the browser when the sandbox is refused, and says so in a line', async () => {
    const script = `echo '${SANDBOX}' >&2; kill -KILL $$`
    expect(await launchWith(script)).toEqual({ status: 0, served: ['/saves'] })
    expect(complaints()).toEqual([
      'The window could not open: this system does not allow Chromium’s sandbox. Rangefinder will run in your browser.',
    ])
  })

  it('fails with a window that dies after it has opened', async () => {
    const script = `echo '${WINDOW_OPEN}'; kill -KILL $$`
    expect(await launchWith(script)).toEqual({ status: 1, served: [] })
    expect(complaints()).toEqual([expect.stringContaining('it ended with SIGKILL')])
  })
})
