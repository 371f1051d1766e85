<script setup lang="ts">
import type { RowRef, RowView } from '@core/fight/view/view'
import { computed, useTemplateRef, watchEffect } from 'vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { portraitFor } from '../portraits'
import { useView } from '../view-store'
import { useBadges } from './badge-store'
import { useOrderWindow } from './order-window'
import OrderRow from './OrderRow.vue'

const emit = defineEmits<{ menu: [] }>()
const store = useFight()
const view = useView()
const flow = useFlow()
const badges = useBadges()

const { shown, height, onScroll } = useOrderWindow(useTemplateRef('scroller'))
const rowsInView = computed(() =>
  shown.value.flatMap(({ content }) => ('row' in content ? content.row : [])),
)
watchEffect(() => (badges.inView = rowsInView.value))

/** A row that reads as it did keeps its object, and so is not drawn again. */
const views = computed<Map<string, { json: string; row: RowView }>>((before) => {
  const entries = rowsInView.value.map((ref) => {
    const row = store.tracker.row(store.fight, ref)
    const json = JSON.stringify(row)
    const earlier = before?.get(ref.key)
    return [ref.key, earlier?.json === json ? earlier : { json, row }] as const
  })
  return new Map(entries)
})

const candidates = computed(() =>
  flow.question.kind === 'pick' ? new Set(flow.question.candidates) : undefined,
)

function rowProps(ref: RowRef) {
  const has = (unit: number | undefined) => unit !== undefined && ref.units.includes(unit)
  const row = views.value.get(ref.key)?.row as RowView
  return {
    row,
    portrait: portraitFor(row.name)?.image,
    nested: ref.nested,
    badge: badges.ofRow(ref),
    lit: ref.units.some((unit) => candidates.value?.has(unit)),
    selected: has(view.selected),
    aimedAt: view.card.targets.some(has),
    lead: store.tracker.lead(store.fight, ref),
  }
}

function pick(ref: RowRef) {
  const lead = store.tracker.lead(store.fight, ref)
  if (lead !== undefined) flow.pickRow(lead, ref.units)
}

function openMenu(ref: RowRef) {
  flow.cancel()
  view.chosen =
    store.tracker.lead(store.fight, ref) ??
    view.rows.find((row) => row.group === ref.group && row.units.length > 0)?.units[0]
  emit('menu')
}
</script>

<template>
  <section class="order flex-column gap-0" aria-label="Order">
    <div class="captions caption text-xs" aria-hidden="true">
      <span class="title" />
      <span v-for="column in store.tracker.columns" :key="column" class="truncate">{{
        column
      }}</span>
    </div>
    <div ref="scroller" class="scroller grow" @scroll.passive="onScroll">
      <div class="virtual-rows" role="list" :style="{ height: `${height}px` }">
        <div
          v-for="{ key, top, height: tall, content: item } in shown"
          :key="key"
          class="item"
          role="presentation"
          :style="`top: ${top}px; height: ${tall}px`"
        >
          <OrderRow
            v-if="'row' in item"
            v-bind="rowProps(item.row)"
            :tie="item.tie"
            @pick="pick(item.row)"
            @menu="openMenu(item.row)"
          />
          <div
            v-else
            class="heading caption flex-row"
            :class="item.empty ? 'empty' : 'text-accent'"
            role="listitem"
          >
            {{ item.heading }}
          </div>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.order {
  --order-columns: 0.875rem minmax(13rem, 1fr) minmax(2rem, 11rem) 2.5rem 5.25rem
    minmax(4rem, 7.5rem) 3.25rem 1.5rem;

  container: order / inline-size;
}

.captions {
  display: grid;
  grid-template-columns: var(--order-columns);
  gap: var(--space-2);
  padding-left: var(--space-3);
  overflow: hidden;
  white-space: nowrap;
  scrollbar-gutter: stable;
}

.title {
  grid-column: span 2;
}

.scroller {
  min-height: 0;
  overflow: hidden auto;
  contain: strict;
  scrollbar-gutter: stable;
}

.captions,
.scroller {
  scrollbar-width: thin;
}

.heading {
  height: 100%;
}

.heading::after {
  flex: 1;
  border-top: 1px solid var(--line);
  content: '';
}

.empty::after {
  border-top-style: dashed;
}

@container order (width < 48rem) {
  .order > * {
    --order-columns: 0.875rem minmax(8rem, 1fr) 3rem 2.25rem 5.25rem minmax(3rem, 6.5rem) 3.25rem
      1.5rem;
  }
}
</style>
