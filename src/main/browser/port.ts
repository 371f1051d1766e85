import { Refusal } from '@core/refusal'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import type { AddressInfo, Server } from 'node:net'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { errorCode, errorMessage } from '../storage/errors'
import { replaceFile } from '../storage/files'

/** Below the range that systems hand out at random, so it is still free after a restart. */
const USUAL_PORT = 17436

const FAULTS: Record<string, string> = {
  EADDRINUSE: 'is in use',
  // Windows reserves whole ranges for Hyper-V and WSL, and Linux the ports below 1024.
  EACCES: 'is reserved by the system or by another program',
}

export async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    const fault = FAULTS[errorCode(error) ?? ''] ?? `failed (${errorMessage(error)})`
    throw new Refusal(`Port ${port} ${fault}. Choose another with --port, or 0 for any free one.`)
  }
  return (server.address() as AddressInfo).port
}

/** An open page can only find the server again on the same port, so the last one comes first. */
export async function listenAsBefore(server: Server, folder: string): Promise<number> {
  const path = join(folder, 'port')
  const last = notedPort(await readFile(path, 'utf8').catch(() => '')) ?? USUAL_PORT
  const port = await listen(server, last).catch(() => listen(server, 0))
  // On a full disk it is better to start than to remember.
  if (port !== last) await replaceFile(path, `${port}\n${hostname()}\n`).catch(() => undefined)
  return port
}

/**
 * The file has a port, and below it the computer that had to move there. A synced folder brings it
 * to other computers, whose open pages would be stranded if they moved as well.
 */
export function notedPort(text: string): number | undefined {
  const [line, computer = hostname()] = text.trim().split(/\r?\n/)
  const port = Number(line)
  const isPort = Number.isInteger(port) && port > 0 && port <= 65535
  return isPort && computer === hostname() ? port : undefined
}
