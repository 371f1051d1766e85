import type { Backup, StorageNotice } from '@main/api/contract'
import type { Ref } from '@main/storage/layout'
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { CLI, startServer, type App } from '../../e2e/support/server'
import { keyFor, unlessGone } from './disk'
import { put } from './sync'
import type { Tab } from './tab'

export const HOUR = 3_600_000

/** The built app on a data folder of its own, with a clock that can be wrong. */
export class Laptop {
  readonly folder: string
  readonly tabs: Tab[] = []
  isRunning = false
  /** Questions that the GM has put off, which count as showing until the next start. */
  putOff: StorageNotice[] = []
  app!: App
  private readonly drive: string
  private readonly clockFile: string
  private ahead = 0

  constructor(
    readonly name: string,
    home: string,
  ) {
    this.drive = join(home, name)
    this.folder = join(this.drive, 'Rangefinder')
    this.clockFile = join(home, `${name}.clock`)
  }

  async start() {
    if (this.isRunning) return
    // The clock's readings begin again, and must not repeat the last run's.
    this.moveClock(HOUR)
    const clock = new URL('clock.mjs', import.meta.url)
    clock.searchParams.set('ahead', this.clockFile)
    const command = [process.execPath, '--import', clock.href, CLI] as const
    if (this.app) await this.app.restart()
    else this.app = await startServer({ dataDir: this.folder, command })
    this.isRunning = true
  }

  async kill() {
    await this.app?.kill()
    this.isRunning = false
    this.putOff = []
  }

  moveClock(by: number) {
    put(this.clockFile, Buffer.from(String((this.ahead += by))))
  }

  /** Takes the folder away for as long as `meanwhile` runs. */
  async withoutFolder(leavesMountPoint: boolean, meanwhile: () => Promise<unknown>) {
    const away = `${this.drive} (away)`
    renameSync(this.drive, away)
    if (leavesMountPoint) mkdirSync(this.folder, { recursive: true })
    await meanwhile()
    const made = unlessGone(() => readdirSync(leavesMountPoint ? this.folder : this.drive))
    expect(made, 'nothing is made where the folder was').toEqual(leavesMountPoint ? [] : undefined)
    rmSync(this.drive, { recursive: true, force: true })
    renameSync(away, this.drive)
  }

  async ask<T>(path: string): Promise<T> {
    const answer = await this.app.fetch(`/api/${path}`)
    if (!answer.ok) throw new Error(`${path}: ${answer.status} ${await answer.text()}`)
    return answer.json() as Promise<T>
  }

  notices = () => this.ask<StorageNotice[]>('notices')
  backups = (ref: Ref) => this.ask<Backup[]>(`documents/${keyFor(ref)}/backups`)
}
