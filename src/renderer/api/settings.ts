import { useLocalStorage } from '@vueuse/core'
import { computed, toValue, type MaybeRefOrGetter, type WritableComputedRef } from 'vue'

const settings = useLocalStorage<Record<string, unknown>>('rangefinder-settings', {})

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
    get() {
      const stored = settings.value[toValue(key)] as T
      return typeName(stored) === typeName(fallback) && isValid(stored) ? stored : fallback
    },
    set: (value) => (settings.value[toValue(key)] = value),
  })
}

/** Unlike `typeof`, this tells null and lists from objects. */
const typeName = (value: unknown) => Object.prototype.toString.call(value)
