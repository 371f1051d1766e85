import { useTimeoutFn, useWakeLock } from '@vueuse/core'
import { onUnmounted } from 'vue'

/** Keeps the display on while the component is shown. A system that saves power may say no. */
export function useStayAwake(): void {
  const { request, release } = useWakeLock()
  // Asking holds up the page, and no display sleeps within a second.
  useTimeoutFn(() => request('screen').catch(() => undefined), 1000)
  onUnmounted(release)
}
