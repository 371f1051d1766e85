import { Pool, type Thread } from '@core/forecast/pool'
import { wrap } from 'comlink'
import ForecastWorker from './worker?worker'

/** The page's workers. They outlive each forecast, so that the next finds them warm. */
export const pool = new Pool((crashed) => {
  const worker = new ForecastWorker({ name: 'forecast' })
  worker.addEventListener('error', (event) => {
    worker.terminate()
    crashed(new Error(event.message || 'the forecast’s worker could not start'))
  })
  return wrap<Thread>(worker)
}, navigator.hardwareConcurrency)
