/** What is being typed reaches the campaign before anything can take its field away. */
import { useTimeoutFn } from '@vueuse/core'
import { onBeforeUnmount } from 'vue'

export const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=file])'

const PAUSE_MS = 600

/** Every field saves when it is left, so the cursor leaves the one that has it and comes back. */
export function finishTyping(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLElement) || !field.matches(TEXT_FIELD)) return
  if (field.matches('[type=search]')) return
  field.blur()
  field.focus({ preventScroll: true })
}

/** Saves at each pause, so that a burst of keys is one undo step, and when the field goes away. */
export function useSaveOnPause(save: () => void) {
  const { start, stop, isPending } = useTimeoutFn(save, PAUSE_MS, { immediate: false })
  function flush() {
    if (!isPending.value) return
    stop()
    save()
  }
  onBeforeUnmount(flush)
  return { typed: () => start(), flush, cancel: stop }
}
