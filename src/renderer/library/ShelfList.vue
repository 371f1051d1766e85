<script setup lang="ts">
import { quoted, withCommas } from '@core/words'
import { computed, onMounted, useId, useTemplateRef, watch } from 'vue'
import { heldKeys, runKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'
import UiVirtualList from '../ui/UiVirtualList.vue'
import { LONGEST_QUERY } from '../ui/search'
import ShelfFilters from './ShelfFilters.vue'
import ShelfOption from './ShelfOption.vue'
import { useShelf } from './use-shelf'

const { shelf, browsing, actions } = useShelf()
const emit = defineEmits<{ edit: [] }>()

const { query, filter, order, rows, shown, open, openId, cursor, ticked, chosen } = browsing
const id = useId()
const box = useTemplateRef('box')
const list = useTemplateRef('list')
const active = computed(() => (cursor.value < 0 ? undefined : `${id}-${cursor.value}`))
const allTicked = computed(
  () => shown.value.length > 0 && shown.value.every((row) => ticked.value.has(row.id)),
)
const targets = () => (chosen.value.length > 0 ? chosen.value : open.value ? [open.value] : [])

const follow = () => list.value?.scrollTo(Math.max(0, cursor.value))
// The list knows its height only once it has been laid out.
onMounted(() => requestAnimationFrame(follow))
watch([openId, () => open.value?.name], follow, { flush: 'post' })
// Before the rows change, while the layout is still good.
watch([query, filter, order], () => document.getElementById(id)?.scrollTo(0, 0), {
  deep: true,
})

/** A new search is walked from its best match, wherever the open entry lies in it. */
let fresh = false
watch(query, (now) => (fresh = now !== ''))

function moveTo(index: number, ticking = false) {
  const from = cursor.value
  const to = Math.max(0, Math.min(shown.value.length - 1, index))
  const row = shown.value[to]
  if (!row) return
  fresh = false
  if (ticking)
    browsing.tick(
      shown.value.slice(Math.min(from < 0 ? to : from, to), Math.max(from, to) + 1),
      true,
    )
  openId.value = row.id
}

function toggle(index: number) {
  const row = shown.value[index]
  if (!row) return
  browsing.tick([row], !ticked.value.has(row.id))
  openId.value = row.id
}

function click(index: number, event: MouseEvent, onTick: boolean) {
  const { shift, ctrl } = heldKeys(event)
  if (shift) moveTo(index, true)
  else if (onTick || ctrl) toggle(index)
  else browsing.show(shown.value[index]?.id ?? '')
}

function createFromQuery() {
  const [usual] = shelf.makes
  if (usual && query.value.trim()) actions.create(usual, query.value)
  box.value?.focus()
}

function enter() {
  const row = shown.value[fresh ? 0 : Math.max(0, cursor.value)]
  if (!row) return createFromQuery()
  browsing.show(row.id)
  emit('edit')
}

function escape() {
  if (query.value) query.value = ''
  else browsing.tick(chosen.value, false)
}

function onKey(event: KeyboardEvent, inList: boolean) {
  const moves = (name: string, to: number) => ({
    [name]: () => moveTo(to),
    [`Shift+${name}`]: () => moveTo(to, true),
  })
  const by = (step: number) => (fresh ? 0 : cursor.value + step)
  runKey(event, {
    ...moves('ArrowDown', by(1)),
    ...moves('ArrowUp', by(-1)),
    ...moves('PageDown', by(10)),
    ...moves('PageUp', by(-10)),
    Enter: enter,
    'Shift+Enter': createFromQuery,
    Escape: escape,
    'Ctrl+D': () => actions.duplicate(targets()),
    ...(inList && {
      ...moves('Home', 0),
      ...moves('End', Infinity),
      Space: () => toggle(cursor.value),
      Delete: () => actions.askToRemove(targets()),
      'Ctrl+A': () => browsing.tick(shown.value, true),
    }),
  })
}

defineExpose({ search: () => box.value?.select() })
</script>

<template>
  <div class="list flex-column gap-0">
    <div class="tools stack gap-1">
      <input
        ref="box"
        v-model="query"
        type="search"
        :aria-label="`Search the ${shelf.id}`"
        :aria-controls="id"
        :maxlength="LONGEST_QUERY"
        placeholder="Search  /"
        autocomplete="off"
        spellcheck="false"
        @keydown="onKey($event, false)"
      />
      <ShelfFilters />
    </div>
    <UiVirtualList
      v-show="shown.length > 0"
      :id="id"
      ref="list"
      v-slot="{ item, index }"
      class="grow"
      role="listbox"
      tabindex="0"
      aria-multiselectable="true"
      :aria-label="`Entries of the ${shelf.id}`"
      :aria-activedescendant="active"
      :items="shown"
      :row-height="48"
      @keydown="onKey($event, true)"
    >
      <ShelfOption
        :id="`${id}-${index}`"
        :row="item"
        :open="item.id === openId"
        :ticked="ticked.has(item.id)"
        :aria-posinset="index + 1"
        :aria-setsize="shown.length"
        @pick="(event, onTick) => click(index, event, onTick)"
      />
    </UiVirtualList>
    <div v-if="shown.length === 0" class="none flex-column grow">
      <p class="muted">Nothing matches.</p>
      <UiButton v-if="query.trim()" shortcut="Enter" @click="createFromQuery">
        <span class="truncate">Make {{ quoted(query.trim()) }}</span>
      </UiButton>
    </div>
    <footer class="flex-row spread text-sm">
      <label class="flex-row">
        <input
          type="checkbox"
          :checked="allTicked"
          :indeterminate="!allTicked && chosen.length > 0"
          @change="browsing.tick(shown, !allTicked)"
        />
        Choose all
      </label>
      <span class="muted" role="status"
        >{{ withCommas(shown.length) }} of {{ withCommas(rows.length) }}</span
      >
    </footer>
  </div>
</template>

<style scoped>
.list {
  border-right: 1px solid var(--line);
  contain: strict;
}

.tools {
  padding: var(--space-2);
}

.none {
  align-items: center;
  padding: var(--space-4);
}

footer {
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
}

label > input {
  margin: 0;
}
</style>
