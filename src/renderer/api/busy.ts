/** What the GM is waiting for. The shell shows a bar for as long as there is any. */
import { computed, ref } from 'vue'
import { afterFrame } from '../ui/after-frame'

const waits = ref(0)
export const isBusy = computed(() => waits.value > 0)

/** Gives the function that ends the wait, which lasts until its result has been drawn. */
export function beginWait(): () => void {
  waits.value++
  return () => void afterFrame().then(() => waits.value--)
}

/** The bar is painted before the work starts, so it moves even while the work holds the thread. */
export async function whileBusy<T>(work: () => T | Promise<T>): Promise<T> {
  const end = beginWait()
  try {
    await afterFrame()
    return await work()
  } finally {
    end()
  }
}
