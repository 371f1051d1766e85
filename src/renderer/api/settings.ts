import type { Settings, SettingsApi } from '@main/api/settings'
import { hc } from 'hono/client'
import { watch } from 'vue'
import { changesMadeHere, savedSettings, unsentSettings } from '../ui/settings'
import { takeOldSettings } from './old-settings'
import { responseJson, fetchWithToken } from './request'
import { servedSettings } from './served'

const RETRY_MS = 2000
const ANSWER_WITHIN_MS = 10_000

const route = hc<SettingsApi>('/', { fetch: fetchWithToken }).api.settings

const isEmpty = (settings: Settings) => Object.keys(settings).length === 0

const without = (settings: Settings, drops: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !drops(key)))

/** Call it before anything is drawn. On the bare address, the browser's copy has to do. */
export function takeServedSettings(): void {
  const served = servedSettings
  if (!served) return
  savedSettings.value = served
  const old = without(takeOldSettings(), (key) => key in served)
  if (!isEmpty(old)) unsentSettings.value = { ...old, ...unsentSettings.value }
}

/** Sends what has changed, if anything has, and takes in the data folder's settings. */
async function exchange() {
  const json = unsentSettings.value
  const init = { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }
  savedSettings.value = await responseJson<Settings>(
    isEmpty(json) ? route.$get({}, { init }) : route.$patch({ json }, { init }),
  )
  if (isEmpty(json)) return
  const now = unsentSettings.value
  unsentSettings.value = without(
    now,
    (key) => JSON.stringify(now[key]) === JSON.stringify(json[key]),
  )
}

/** Keeps the data folder and this browser in step from now on. */
export function keepSettingsSaved(): void {
  let waiting = false
  function sync() {
    if (waiting) return
    waiting = true
    // One tab at a time, so that an older value never arrives after a newer one.
    navigator.locks
      .request('rangefinder-settings', () => {
        waiting = false
        return exchange()
      })
      // The changes stay unsent, and storage tells the GM if the disk is at fault.
      .catch(() => undefined)
  }

  watch(changesMadeHere, sync)
  // Any tab tries again, since the one that made the change may have been closed.
  setInterval(() => isEmpty(unsentSettings.value) || sync(), RETRY_MS)
  // Another browser or a sync service may have changed the file in the meantime.
  addEventListener('focus', sync)
  sync()
}
