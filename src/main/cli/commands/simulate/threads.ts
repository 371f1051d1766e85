/// <reference types="electron-vite/node" />
import { Pool, type Spawn, type Thread } from '@core/forecast/pool'
import { wrap } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { availableParallelism } from 'node:os'
import type { Worker } from 'node:worker_threads'
import startWorker from './worker?nodeWorker'

/** A trial's garbage dies young, so room for it saves most collections. */
const YOUNG_MEGABYTES = 48

/** Runs some work on a pool of worker threads, and ends them afterwards. */
export async function withThreads<T>(most: number | undefined, work: (pool: Pool) => Promise<T>) {
  const workers: Worker[] = []
  const spawn: Spawn = (crashed) => {
    const worker = startWorker({ resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES } })
    workers.push(worker.on('error', crashed))
    return wrap<Thread>(nodeEndpoint(worker))
  }
  try {
    const pool = new Pool(spawn, Math.min(most ?? Infinity, availableParallelism()))
    return await work(pool)
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()))
  }
}
