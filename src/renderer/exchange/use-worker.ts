import { fromThread, Refusal } from '@core/refusal'
import { wrap, type Remote } from 'comlink'
import { onScopeDispose } from 'vue'
import type { Work } from './work'
import ImportWorker from './worker?worker'

const NO_WORKER = 'Reading stopped short. If Rangefinder is no longer running, start it again.'

function startWorker() {
  const worker = new ImportWorker({ name: 'import' })
  const jobs = new Set<(why: Refusal) => void>()
  const thread = {
    remote: wrap<Work>(worker),
    /** What rejects each job that has no answer yet. */
    jobs,
    ended: false,
    end() {
      thread.ended = true
      worker.terminate()
      for (const reject of jobs) reject(new Refusal(NO_WORKER))
    },
  }
  worker.addEventListener('error', thread.end)
  return thread
}

/** The import screen's worker. It starts with the screen, and so loads while a file is chosen. */
export function useWorker(prepare: (remote: Remote<Work>) => Promise<void>) {
  let thread = startWorker()
  // If this fails, so will the first real job, which then says why.
  prepare(thread.remote).catch(() => undefined)
  onScopeDispose(() => thread.end())

  return {
    ask<T>(job: (remote: Remote<Work>) => Promise<T>): Promise<T> {
      if (thread.ended) thread = startWorker()
      const { remote, jobs } = thread
      return new Promise((resolve, reject) => {
        jobs.add(reject)
        job(remote)
          .then(resolve, (error) => reject(fromThread(error)))
          .finally(() => jobs.delete(reject))
      })
    },
    /** Gives up what it is doing, so that the next job need not wait behind it. */
    abandon() {
      if (thread.jobs.size > 0) thread.end()
    },
  }
}
