import { useElementSize } from '@vueuse/core'
import { computed, nextTick, onMounted, ref, watch, type Ref } from 'vue'
import { rem, windowHeight } from '../../ui/display'
import { useFight } from '../fight-store'
import { useView } from '../view-store'
import { layOut } from './order-layout'

const ROW_REMS = 2.25

/**
 * The part of the order that is in view, which follows the actor. Every height is known beforehand,
 * so nothing is measured, and the rows are drawn once, where they will stay.
 */
export function useOrderWindow(scroller: Readonly<Ref<HTMLElement | null>>) {
  const store = useFight()
  const view = useView()
  const rowHeight = computed(() => ROW_REMS * rem.value)
  const layout = computed(() => layOut(view.rows, store.tracker.sections, rowHeight.value))
  const scrolled = ref(0)
  const { height: room } = useElementSize(scroller)

  // The window's height is known before the list's own, and is nearly always a little more.
  const reach = computed(() => Math.max(windowHeight.value, room.value))
  const first = computed(() => {
    const { items, height } = layout.value
    const from = Math.min(scrolled.value, height - room.value) - rowHeight.value
    return items.findIndex((item) => item.top + item.height > from)
  })
  const last = computed(() =>
    layout.value.items.findLastIndex(({ top }) => top < scrolled.value + reach.value),
  )

  /** It scrolls only once the actor leaves the view, and then far enough to show who comes next. */
  function showActor() {
    const key = view.findRow(view.card.actor)?.key
    const actor = layout.value.items.find((item) => item.key === key)
    if (!actor) return
    const bottom = scrolled.value + (room.value || reach.value)
    if (actor.top >= scrolled.value && actor.top + actor.height <= bottom) return
    const top = Math.min(actor.top - 2 * rowHeight.value, layout.value.height - room.value)
    scrolled.value = Math.max(0, top)
    void nextTick(() => scroller.value?.scrollTo({ top }))
  }
  watch(() => view.card.actor, showActor, { immediate: true })
  onMounted(showActor)

  return {
    shown: computed(() => layout.value.items.slice(first.value, last.value + 1)),
    height: computed(() => layout.value.height),
    onScroll: () => (scrolled.value = scroller.value?.scrollTop ?? 0),
  }
}
