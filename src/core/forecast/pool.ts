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
  /** Keeps to one thread, so that a forecast which ends early always ends at the same trial. */
  alone?: boolean
  /** Ends the forecast early. It is asked after each batch. */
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

  async do<T>(job: Job, work: (thread: Thread, legend: Legend) => T | Promise<T>): Promise<T> {
    const request = () =>
      new Promise<T>((resolve, reject) => {
        this.failRequest = reject
        this.serve(job, work).then(resolve, reject)
      })
    const result = this.last.then(request, request)
    this.last = result
    try {
      return await result
    } catch (error) {
      throw fromThread(error)
    }
  }
}

/** Copying a combatant costs about as much as an attack. */
function fullBatch({ combatants }: Legend, { trials, attacks }: Tally): number {
  const each = trials > 0 ? attacks / trials : 3 * combatants
  return Math.ceil(ATTACKS_IN_BATCH / (each + combatants))
}

/** Batches start small, for a quick first estimate, and then double. */
function nextBatch(legend: Legend, tally: Tally, { signal, enough }: Watch): number {
  const full = fullBatch(legend, tally)
  const most = signal || enough ? full : full * UNWATCHED
  return Math.min(most, Math.max(Math.min(FIRST_BATCH, Math.ceil(full / 6)), tally.trials))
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
    let estimate: (() => Forecast) | undefined
    let next = 0

    const work = async (lane: Lane) => {
      // A thread takes no trials until it is ready, so that a slow start holds nothing up.
      const legend = await lane.do(job, (_, loaded) => loaded)
      while (next < trials && !watch.signal?.aborted) {
        const from = next
        const count = Math.min(nextBatch(legend, tally, watch), trials - from)
        next += count
        const batch = await lane.do(job, (thread) => thread.play(from, count))
        if (watch.signal?.aborted) return
        addTally(tally, batch)
        estimate = () => summarize(tally, legend)
        watch.onProgress?.(tally.trials, estimate)
        if (watch.enough?.(estimate())) next = trials
        const wanted = (trials - next) / fullBatch(legend, tally) / BATCHES_FOR_THREAD
        while (!watch.alone && helpers.length + 1 < Math.min(this.size, wanted)) {
          const helper = work(this.lane(helpers.length + 1))
          helper.catch(() => (next = trials))
          helpers.push(helper)
        }
      }
    }

    await work(this.lane(0))
    await Promise.all(helpers)
    return estimate?.()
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
