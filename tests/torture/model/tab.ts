import type { Campaign } from '@core/campaign/schema'
import type { Fight } from '@core/fight/schema'
import type { Ref } from '@main/storage/layout'
import type { SavedDocument } from '@renderer/api/saved-document'
import { get, type ClientRequest } from 'node:http'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { compileFunction } from 'node:vm'
import { build, type Rolldown } from 'vite'
import { alias } from '../../../aliases'
import type { App } from '../../e2e/support/server'
import { keyFor } from './disk'

type Page = typeof import('./page')
export type Line = 'whole' | 'requests lost' | 'answers lost'

/** The page's timers run this much faster, so that a retry does not hold up the test. */
const HASTE = 20
const GLOBALS = ['fetch', 'EventSource', 'BroadcastChannel', 'navigator', 'window', 'setTimeout']

async function bundlePage() {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url))
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, name: 'page', formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput]
  return compileFunction(`${output[0].code}\nreturn page`, GLOBALS)
}

const loadPage = await bundlePage()

/** A copy of the real page, with a line to the real app that can be cut. */
export class Tab {
  readonly page: Page
  readonly open = new Map<string, SavedDocument<Campaign | Fight>>()
  line: Line = 'whole'
  /** What was started in the background and has yet to finish. */
  readonly tasks = new Set<Promise<unknown>>()
  /** Errors that are not a request's failure, and so are faults in the page. */
  readonly faults: unknown[] = []
  private isClosed = false
  private stream?: ClientRequest

  constructor(private readonly app: App) {
    const listen = this.listen
    this.page = loadPage(
      this.fetch,
      function (this: EventSource, path: string) {
        listen(path, (data) => this.onmessage?.({ data } as MessageEvent))
      },
      // Every tab gets the lock and a stream of its own, so none needs to hear from another.
      function (this: BroadcastChannel) {
        this.postMessage = () => undefined
      },
      { locks: { request: (_: string, hold: () => unknown) => hold() } },
      {},
      (then: (...given: unknown[]) => void, wait: number, ...given: unknown[]) =>
        setTimeout(() => this.isClosed || then(...given), wait / HASTE).unref(),
    )
    this.page.connectToHost()
    this.page.hearStorage()
  }

  get isSaved() {
    return this.page.saveStatus.state === 'saved'
  }

  /** Runs what the GM does not wait for. It may fail for want of an answer, or be refused. */
  begin(task: Promise<unknown>): Promise<unknown> {
    const done = task
      .catch((error: Error) => {
        const isExpected = 'status' in error || error.constructor.name.startsWith('Refusal')
        if (!isExpected || Object(error).status === 500) this.faults.push(error)
      })
      .finally(() => this.tasks.delete(done))
    this.tasks.add(done)
    return done
  }

  async show(ref: Ref) {
    this.open.set(keyFor(ref), await this.page.openDocument(ref.kind, ref.id))
  }

  close() {
    this.isClosed = true
    this.stream?.destroy()
  }

  private fetch = async (path: string, { method, body }: RequestInit = {}) => {
    if (this.isClosed) return new Promise<never>(() => undefined)
    const { line } = this
    if (line === 'requests lost') throw new TypeError('Failed to fetch')
    const answer = await this.app.fetch(path, { method, body: body && JSON.parse(String(body)) })
    if (line === 'whole') return answer
    await answer.arrayBuffer()
    throw new TypeError('Failed to fetch')
  }

  /** As an EventSource does, it connects again whenever the stream breaks. */
  private listen = (path: string, hear: (data: string) => void) => {
    if (this.isClosed) return
    const { url } = this.app
    this.stream = get(new URL(path + new URL(url).search, url), { agent: false }, (answer) =>
      createInterface(answer)
        .on('line', (line) => line.startsWith('data: ') && hear(line.slice('data: '.length)))
        .on('error', () => undefined),
    )
      .on('error', () => undefined)
      .on('close', () => setTimeout(this.listen, 50, path, hear).unref())
  }
}
