import { computed, reactive, ref } from 'vue'

export interface Pages {
  /** The index of the first item in view. */
  start: number
  size: number
  total: number
  /** Shows the page that has this item. */
  turnTo(index: number): void
}

/**
 * A long list, a page at a time. It is for rows that differ in height or hold text being typed,
 * which a virtual list would take from under the cursor. It opens at the item `first`.
 */
export function usePages<Item>(items: () => readonly Item[], size: number, first = 0) {
  const wanted = ref(first)
  const all = computed(items)
  const total = computed(() => all.value.length)
  const start = computed(() => {
    const index = Math.max(0, Math.min(wanted.value, total.value - 1))
    return index - (index % size)
  })
  const shown = computed(() => all.value.slice(start.value, start.value + size))
  const turnTo = (index: number) => void (wanted.value = index)
  const pages: Pages = reactive({ start, size, total, turnTo })
  return { pages, shown }
}
