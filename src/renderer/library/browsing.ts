import { tagCounts } from '@core/library/entries'
import type { Shelf } from '@core/library/shelf'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useSetting } from '../ui/settings'
import { useCampaign } from '../campaigns/store'
import { BY_AGE, BY_NAME, rowsOn, sorted, type ShelfRow } from './rows'
import { searcher } from '../ui/search'

/** What is listed on a shelf, which entry is open, and which are ticked. */
export function useBrowsing(shelf: Shelf) {
  const store = useCampaign()
  const route = useRoute()
  const router = useRouter()

  const query = ref('')
  /** `tag:elite` or `noun:boss`, or '' for all. */
  const filter = ref('')
  const sorts = [BY_NAME, ...shelf.sorts, BY_AGE]
  const order = reactive({
    by: useSetting<string>(`order.${shelf.id}.by`, BY_NAME, (by) => sorts.includes(by)),
    reversed: useSetting(`order.${shelf.id}.reversed`, false),
  })

  const rows = computed(() => rowsOn(shelf, store.campaign))
  const tags = computed(() => tagCounts(store.campaign[shelf.id]))
  const ordered = computed(() => sorted(rows.value, order.by, order.reversed))
  const search = computed(() => searcher(ordered.value.filter(passes(filter.value))))
  const shown = computed(() => search.value(query.value))

  const openId = ref('')
  const open = computed(() => rows.value.find(({ id }) => id === openId.value))
  const cursor = computed(() => shown.value.findIndex(({ id }) => id === openId.value))

  const ticked = shallowRef<ReadonlySet<string>>(new Set())
  const chosen = computed(() =>
    ticked.value.size === 0 ? [] : ordered.value.filter(({ id }) => ticked.value.has(id)),
  )

  const path = `/campaign/${store.id}/${shelf.id}`
  watch(
    () => route.params.entry,
    (entry) => typeof entry === 'string' && entry && (openId.value = entry),
    { immediate: true },
  )
  // Something is always open, even after what was open is deleted or undone.
  watch(
    [open, rows],
    ([row]) => row ?? (openId.value = (shown.value[0] ?? ordered.value[0])?.id ?? ''),
    { immediate: true },
  )
  watch(openId, (id) => router.replace(id ? `${path}/${encodeURIComponent(id)}` : path))
  // A filter by a tag that no one has any more could not be seen, nor so be cleared.
  watch(tags, (now) => {
    const gone = !now.some(({ tag }) => filter.value === tagFilter(tag))
    if (gone && filter.value.startsWith('tag:')) filter.value = ''
  })

  function show(id: string) {
    openId.value = id
    if (ticked.value.size > 0) ticked.value = new Set()
  }

  function tick(some: readonly ShelfRow[], on: boolean) {
    const next = new Set(ticked.value)
    for (const { id } of some) next[on ? 'add' : 'delete'](id)
    ticked.value = next
  }

  return {
    query,
    filter,
    sorts,
    order,
    rows,
    tags,
    shown,
    open,
    openId,
    cursor,
    ticked,
    chosen,
    show,
    tick,
  }
}

export type Browsing = ReturnType<typeof useBrowsing>

export const tagFilter = (tag: string) => `tag:${tag.toLowerCase()}`

function passes(filter: string): (row: ShelfRow) => boolean {
  if (filter === '') return () => true
  return ({ noun, tags }) =>
    filter === `noun:${noun}` || tags.some((tag) => filter === tagFilter(tag))
}
