import { ref } from 'vue'

/** Keeps a double click from doing something slow twice. */
export function useOnce() {
  const busy = ref(false)
  async function once(action: () => Promise<unknown>) {
    if (busy.value) return
    busy.value = true
    try {
      await action()
    } finally {
      busy.value = false
    }
  }
  return { busy, once }
}
