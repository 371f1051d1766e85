import type { Job } from '@core/forecast/job'
import { DEFAULT_TRIALS } from '@core/forecast/pool'
import { canStop, type Forecast } from '@core/forecast/summary'
import { Refusal } from '@core/refusal'
import { useThrottleFn } from '@vueuse/core'
import { onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { report } from '../app/report'
import { pool } from './threads'

/** Figures that change faster than this cannot be read. */
const REDRAW_MS = 150

/**
 * Keeps a forecast of a job running, and starts again whenever the job changes. Without a number of
 * trials it plays until it is within a point and sure of its label, or for `DEFAULT_TRIALS`.
 */
export function useForecast(job: Ref<Job>, trials: Ref<number | null>) {
  const forecast = shallowRef<Forecast>()
  /** The forecast on show is of an earlier job, until the first figures of this one come. */
  const stale = shallowRef(false)
  const running = shallowRef(false)
  const refusal = shallowRef('')
  let run = new AbortController()

  function show(estimate: Forecast | undefined): void {
    forecast.value = estimate
    stale.value = false
    refusal.value = ''
  }

  async function start(): Promise<void> {
    run.abort()
    run = new AbortController()
    const { signal } = run
    stale.value = running.value = true
    const redraw = useThrottleFn((estimate: () => Forecast) => show(estimate()), REDRAW_MS, false)
    try {
      const last = await pool.forecast(job.value, trials.value ?? DEFAULT_TRIALS, {
        signal,
        ...(trials.value === null && { enough: canStop }),
        onProgress: (_, estimate) => void redraw(estimate),
      })
      if (!signal.aborted) show(last)
    } catch (error) {
      if (signal.aborted) return
      show(undefined)
      if (error instanceof Refusal) refusal.value = error.message
      else report(error)
    }
    if (!signal.aborted) running.value = false
  }

  /** The estimate so far stays, with its wider margin. */
  function cancel(): void {
    run.abort()
    running.value = false
    if (stale.value) show(undefined)
  }

  watch([job, trials], start, { immediate: true })
  onScopeDispose(() => run.abort())
  return { forecast, stale, running, refusal, start, cancel }
}
