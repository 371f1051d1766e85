import { computed, shallowRef, toValue, type MaybeRefOrGetter, type WritableComputedRef } from 'vue'

type Values = Record<string, unknown>

/** Unlike `typeof`, this tells null and lists from objects. */
const typeName = (value: unknown) => Object.prototype.toString.call(value)

/** Gives nothing for text that is not JSON. */
export function parseStored(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '')
  } catch {
    return undefined
  }
}

/** Values in local storage, which tells every other window of a change at once. */
function sharedValues(name: string): WritableComputedRef<Values> {
  const read = () => globalThis.window?.localStorage.getItem(name) ?? null
  const text = shallowRef(read())
  // Site data that is cleared has no key, and leaves the page as it is.
  globalThis.window?.addEventListener('storage', ({ key }) => key === name && (text.value = read()))
  return computed({
    get: () => ({ ...(parseStored(text.value) as Values | undefined) }),
    set(values) {
      text.value = JSON.stringify(values)
      globalThis.window?.localStorage.setItem(name, text.value)
    },
  })
}

/** This browser's copy of the data folder's settings. The player window has no other. */
export const savedSettings = sharedValues('rangefinder-saved-settings')

/** Changes that the data folder has yet to get. They outlast the page. */
export const unsentSettings = sharedValues('rangefinder-unsent-settings')

/** Counts this window's own changes, which it sends at once. */
export const changesMadeHere = shallowRef(0)

/**
 * One of the GM's preferences. To change it, assign a whole new value. A stored value of another
 * type than `fallback`, or one that `isValid` refuses, reads as `fallback`.
 */
export function useSetting<T>(
  key: MaybeRefOrGetter<string>,
  fallback: T,
  isValid: (stored: T) => boolean = () => true,
): WritableComputedRef<T> {
  return computed({
    get(previous) {
      const stored = (unsentSettings.value[toValue(key)] ?? savedSettings.value[toValue(key)]) as T
      const value = typeName(stored) === typeName(fallback) && isValid(stored) ? stored : fallback
      // An equal object would redraw all that uses it, whenever any other setting changed.
      return JSON.stringify(value) === JSON.stringify(previous) ? (previous as T) : value
    },
    set(value) {
      unsentSettings.value = { ...unsentSettings.value, [toValue(key)]: value }
      changesMadeHere.value++
    },
  })
}
