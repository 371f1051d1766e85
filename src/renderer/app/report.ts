import { Refusal } from '@core/refusal'
import { ApiError } from '../api/client'
import { notify } from '../api/notices'

/** Tells the GM what went wrong. A fault of ours also goes to the console, as an uncaught error. */
export function report(error: unknown): void {
  if (error instanceof Refusal || error instanceof ApiError) {
    notify(error.message, 'error')
    return
  }
  notify(`That did not work: ${error instanceof Error ? error.message : String(error)}`, 'error')
  reportError(error)
}
