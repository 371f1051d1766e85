/** The least that a tracker could be: a bare Vue page with a virtual list, and a key that moves a mark. */
import { useVirtualizer } from '@tanstack/vue-virtual'
import { createApp, h, ref } from 'vue'

const rows: { name: string; hp: number }[] = await (await fetch(`/rows${location.search}`)).json()

createApp({
  setup() {
    const scroller = ref<HTMLElement | null>(null)
    const turn = ref(0)
    const list = useVirtualizer({
      count: rows.length,
      getScrollElement: () => scroller.value,
      estimateSize: () => 36,
    })
    addEventListener('keydown', () => (turn.value = (turn.value + 1) % 20))
    const row = ({ index, start }: { index: number; start: number }) =>
      h(
        'div',
        { key: index, role: 'listitem', style: `position: absolute; top: ${start}px` },
        `${index === turn.value ? '>' : ''} ${rows[index]?.name} ${rows[index]?.hp}`,
      )
    return () =>
      h(
        'div',
        { ref: scroller, style: 'height: 860px; overflow: auto' },
        h(
          'div',
          { style: `position: relative; height: ${list.value.getTotalSize()}px` },
          list.value.getVirtualItems().map(row),
        ),
      )
  },
}).mount('#app')
