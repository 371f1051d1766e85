import { ref } from 'vue'
import { whileBusy } from '../api/busy'

/** Shows that something slow is under way, and keeps a double click from doing it twice. */
export function useOnce() {
  const busy = ref(false)
  async function once(action: () => Promise<unknown>) {
    if (busy.value) return
    busy.value = true
    try {
      await whileBusy(action)
    } finally {
      busy.value = false
    }
  }
  return { busy, once }
}
