import { useWakeLock } from '@vueuse/core'
import { onMounted, onUnmounted } from 'vue'

/** Keeps the display on while the component is shown. A system that saves power may say no. */
export function useStayAwake(): void {
  const { request, release } = useWakeLock()
  onMounted(() => request('screen').catch(() => undefined))
  onUnmounted(release)
}
