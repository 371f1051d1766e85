import { spawn, type ChildProcessByStdio } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { setTimeout } from 'node:timers/promises'
import { WINDOW_OPEN } from '../desktop/electron'

/** These come from the user, so the window has not failed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** How long to wait for a dead window's last words, since its children may keep the pipes open. */
const LAST_WORDS_MS = 1000

const KNOWN_CAUSES: [RegExp, string][] = [
  [/Running as root without/, 'Chromium’s sandbox does not work for root'],
  [/SUID sandbox|No usable sandbox/, 'this system does not allow Chromium’s sandbox'],
  [/Missing X server|Failed to connect to Wayland/, 'there is no display'],
]

/** The most telling of what a window wrote to standard error before it died. */
function findCause(lines: string[]): string | undefined {
  const known = KNOWN_CAUSES.find(([sign]) => lines.some((line) => sign.test(line)))
  if (known) return known[1]
  const line =
    lines.find((each) => each.includes(':FATAL:')) ?? lines.findLast((each) => each.trim())
  // Chromium begins a line with its process, the time and its source file, in brackets.
  return line
    ?.replace(/^\[.*?\] /, '')
    .trim()
    .replace(/\.$/, '')
}

async function watch(child: ChildProcessByStdio<null, Readable, Readable>) {
  let opened = false
  const heldBack: string[] = []
  const release = () => heldBack.splice(0).forEach((line) => console.error(line))
  createInterface(child.stderr).on('line', (line) => {
    heldBack.push(line)
    if (opened) release()
  })
  createInterface(child.stdout).on('line', (line) => {
    console.log(line)
    opened ||= line === WINDOW_OPEN
    if (opened) release()
  })

  const closed = new Promise((resolve) => child.on('close', resolve))
  const [status, signal] = (await once(child, 'exit')) as [number | null, string | null]
  await Promise.race([closed, setTimeout(LAST_WORDS_MS, undefined, { ref: false })])
  child.stdout.destroy()
  child.stderr.destroy()

  if (status === 0 || child.killed || STOP_SIGNALS.includes(signal ?? '')) return undefined
  return { opened, cause: findCause(heldBack) ?? `it ended with ${signal ?? `status ${status}`}` }
}

/** Runs Electron to its end, and if it fails, gives the cause and whether its page had `opened`. */
export async function runWindow(binary: string, args: string[]) {
  // Some editors' terminals set this, and it would make Electron act as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  let stop = () => {}
  try {
    const child = spawn(binary, args, { stdio: ['ignore', 'pipe', 'pipe'], env })
    // A terminal sends its signals to both processes, but this one comes to ours alone.
    stop = () => void child.kill()
    process.on('SIGTERM', stop)
    return await watch(child)
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    return { opened: false, cause: `${binary} cannot be run (${code ?? message})` }
  } finally {
    process.off('SIGTERM', stop)
  }
}
