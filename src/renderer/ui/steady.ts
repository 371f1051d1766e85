import { computed, type ComputedRef } from 'vue'

/**
 * A computed value that keeps its object for as long as it reads the same as JSON, so that what
 * shows it is not drawn again. It is for plain data: a function in it may be an old one.
 */
export function steady<T>(get: () => T): ComputedRef<T> {
  let shown: string | undefined
  return computed<T>((before) => {
    const now = get()
    const json = JSON.stringify(now)
    if (json === shown && before !== undefined) return before
    shown = json
    return now
  })
}
