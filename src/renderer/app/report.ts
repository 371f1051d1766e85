import { Refusal } from '@core/refusal'
import { ApiError } from '../api/client'
import { notify } from '../api/notices'

const failedLoads = new WeakSet<object>()
globalThis.window?.addEventListener('vite:preloadError', ({ payload }) => failedLoads.add(payload))

const isFailedLoad = (error: unknown) => error instanceof Error && failedLoads.has(error)

/** Whether an error is a fault of ours, and not a refusal or a request that failed. */
export const isFault = (error: unknown) =>
  !(isFailedLoad(error) || error instanceof Refusal || error instanceof ApiError)

/** Tells the GM what went wrong. A fault of ours also goes to the console, as an uncaught error. */
export function report(error: unknown): void {
  if (isFailedLoad(error)) {
    notify(
      'Part of the app could not be loaded. Once Rangefinder is running and this page says “Saved”, reload it.',
      'warning',
    )
    return
  }
  if (error instanceof Refusal || error instanceof ApiError) {
    notify(error.message, 'error')
    return
  }
  notify(`That did not work: ${error instanceof Error ? error.message : String(error)}`, 'error')
  reportError(error)
}
