/** Shares a forecast's trials out among threads, a short batch at a time. */
import { LIMITS } from '../limits'
import { fromThread, Refusal } from '../refusal'
import { withCommas } from '../words'
import type { Job } from './job'
import type { Legend, Simulator, Story } from './simulator'
import { summarize, type Forecast } from './summary'
import { addTally, emptyTally, type Result, type Tally } from './tally'

export const DEFAULT_TRIALS = 10_000

/** A batch makes about this many attacks: enough to dwarf a message, and few enough to cancel. */
const ATTACKS_IN_BATCH = 12_000
/** A forecast that nothing can cut short takes longer batches, since a thread idles between two. */
const UNWATCHED = 6
const FIRST_BATCH = 20
/** Starting a thread pays only if this many batches are still to come. */
const BATCHES_FOR_THREAD = 6

/** A simulator on this thread or on another. */
export type Thread = {
  [Method in keyof Simulator]: (
    ...input: Parameters<Simulator[Method]>
  ) => ReturnType<Simulator[Method]> | Promise<Awaited<ReturnType<Simulator[Method]>>>
}

export interface Watch {
  signal?: AbortSignal | undefined
  /** Called after each batch. Working the estimate out is left to those who will show it. */
  onProgress?(done: number, estimate: () => Forecast): void
  /** Ends the forecast early. It is asked after each batch, in the order of the trials. */
  enough?(estimate: Forecast): boolean
}

function checkTrials(trials: number): void {
  if (Number.isInteger(trials) && trials >= 1 && trials <= LIMITS.trials) return
  throw new Refusal(`A forecast plays from 1 to ${withCommas(LIMITS.trials)} fights.`)
}

/** Starts a thread, which calls `crashed` if it dies. */
export type Spawn = (crashed: (error: unknown) => void) => Thread

/** One thread, which runs one request at a time and remembers the job that it has loaded. */
class Lane {
  private thread: Thread | undefined
  private loaded: { job: Job; legend: Legend } | undefined
  private last: Promise<unknown> = Promise.resolve()
  private failRequest: ((error: unknown) => void) | undefined

  constructor(private readonly spawn: Spawn) {}

  start(): Thread {
    return (this.thread ??= this.spawn((error) => {
      this.thread = this.loaded = undefined
      this.failRequest?.(error)
    }))
  }

  private async serve<T>(job: Job, work: (thread: Thread, legend: Legend) => T | Promise<T>) {
    const thread = this.start()
    if (this.loaded?.job !== job) {
      this.loaded = undefined
      this.loaded = { job, legend: await thread.load(job) }
    }
    return work(thread, this.loaded.legend)
  }

  do<T>(job: Job, work: (thread: Thread, legend: Legend) => T | Promise<T>): Promise<T> {
    const request = () =>
      new Promise<T>((resolve, reject) => {
        this.failRequest = (error) => reject(fromThread(error))
        this.serve(job, work).then(resolve, this.failRequest)
      })
    return (this.last = this.last.then(request, request))
  }
}

/** Copying a combatant costs about as much as an attack. */
function fullBatch({ combatants }: Legend, { trials, attacks }: Tally): number {
  const each = trials > 0 ? attacks / trials : 3 * combatants
  return Math.ceil(ATTACKS_IN_BATCH / (each + combatants))
}

/**
 * Batches start small, for a quick first estimate, and then double. Their sizes rest on the first
 * batch alone, so they end at the same trials however many threads share them.
 */
function batchSize(from: number, full: number, { signal, enough }: Watch): number {
  const most = signal || enough ? full : full * UNWATCHED
  return Math.min(most, Math.max(Math.min(FIRST_BATCH, Math.ceil(full / 6)), from))
}

export class Pool {
  private readonly lanes: Lane[] = []

  /** Threads are started when they are first needed, and then kept warm. */
  constructor(
    private readonly spawn: Spawn,
    readonly size: number,
  ) {}

  private lane(index: number): Lane {
    return (this.lanes[index] ??= new Lane(this.spawn))
  }

  /** Starts the first thread while the caller gets a job ready. If that fails, so will the job. */
  prepare(): void {
    this.lane(0).start()
  }

  /** Plays trials 0 to `trials` − 1. If it is cancelled, it gives the estimate so far, if any. */
  async forecast(job: Job, trials: number, watch: Watch = {}): Promise<Forecast | undefined> {
    checkTrials(trials)
    const tally = emptyTally()
    const helpers: Promise<void>[] = []
    /** Batches that came back before an earlier one, by their first trial. */
    const early = new Map<number, Tally>()
    const legend = await this.lane(0).do(job, (_, loaded) => loaded)
    const estimate = () => summarize(tally, legend)
    let full = fullBatch(legend, tally)
    let next = 0
    let until = trials

    /** Batches are counted in order, so a forecast that ends early always ends at the same trial. */
    const count = (from: number, played: Tally) => {
      early.set(from, played)
      while (tally.trials < until && !watch.signal?.aborted) {
        const batch = early.get(tally.trials)
        if (!batch) return
        early.delete(tally.trials)
        addTally(tally, batch)
        watch.onProgress?.(tally.trials, estimate)
        if (watch.enough?.(estimate())) until = tally.trials
      }
    }

    const work = async (lane: Lane) => {
      // A thread takes no trials until it is ready, so that a slow start holds nothing up.
      await lane.do(job, () => undefined)
      while (next < until && !watch.signal?.aborted) {
        const from = next
        const size = Math.min(batchSize(from, full, watch), until - from)
        next += size
        const batch = await lane.do(job, (thread) => thread.play(from, size))
        if (from === 0) full = fullBatch(legend, batch)
        count(from, batch)
        const wanted = Math.min(this.size, (until - next) / full / BATCHES_FOR_THREAD)
        while (helpers.length + 1 < wanted) {
          const helper = work(this.lane(helpers.length + 1))
          helper.catch(() => (until = 0))
          helpers.push(helper)
        }
      }
    }

    await work(this.lane(0))
    // Once it has enough, it does not wait for batches that will not be counted.
    if (until === 0 || tally.trials < until) await Promise.all(helpers)
    return tally.trials > 0 ? estimate() : undefined
  }

  /** Tells one trial: the first from `from` on that ends in the wanted way, of those before `until`. */
  async story(
    job: Job,
    from: number,
    until: number,
    wanted?: Result,
    signal?: AbortSignal,
  ): Promise<Story | undefined> {
    const lane = this.lane(0)
    const count = await lane.do(job, (_, legend) => fullBatch(legend, emptyTally()))
    for (let start = from; start < until && !signal?.aborted; start += count) {
      const trial = wanted
        ? await lane.do(job, (thread) => thread.find(start, Math.min(count, until - start), wanted))
        : start
      if (trial !== undefined) return lane.do(job, (thread) => thread.tell(trial))
    }
    return undefined
  }
}
