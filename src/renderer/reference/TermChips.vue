<script setup lang="ts">
import type { Terms } from '@core/reference/articles'
import { systemById } from '@core/systems/registry'
import { useResizeObserver } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { useFight } from '../tracker/fight-store'
import { useView } from '../tracker/view-store'
import { steady } from '../ui/steady'

/** The talents, qualities and traits of whoever acts and whoever is selected. */
const store = useFight()
const view = useView()
const system = computed(() => store.fight.system)
const loaded = shallowRef<{ system: string; terms: Terms | undefined }>()
watchEffect(async () => {
  const id = system.value
  loaded.value = { system: id, terms: await systemById(id).terms?.() }
})

const lines = steady(() => {
  const terms = loaded.value?.system === system.value ? loaded.value.terms : undefined
  return [...new Set([view.card.actor, view.selected])].flatMap((unit) => {
    const chips = unit === undefined ? [] : (terms?.on(store.fight, unit) ?? [])
    return unit !== undefined && chips.length > 0
      ? { name: store.tracker.name(store.fight, unit), chips }
      : []
  })
})

/** The chips give way to the rest of the card. A button then shows those that do not fit. */
const box = useTemplateRef('box')
const unfolded = ref(false)
const isCut = ref(false)
useResizeObserver([box, useTemplateRef('chips')], () => {
  isCut.value = box.value !== null && box.value.scrollHeight > box.value.clientHeight
})
</script>

<template>
  <div
    v-show="lines.length > 0"
    ref="box"
    class="term-chips flex-row text-xs"
    :class="{ unfolded }"
  >
    <div ref="chips" class="chips flex-row wrap grow">
      <div v-for="({ name, chips }, line) in lines" :key="line" class="owned flex-row wrap">
        <span class="owner muted truncate" dir="auto">{{ name }}</span>
        <span
          v-for="({ title, text }, index) in chips"
          :key="index"
          class="term truncate"
          role="note"
          tabindex="0"
          :aria-description="text"
          :data-tip="`${title}\n${text}`"
          >{{ title }}</span
        >
      </div>
    </div>
    <button
      v-if="isCut || unfolded"
      type="button"
      class="link no-shrink"
      :aria-expanded="unfolded"
      @click="unfolded = !unfolded"
    >
      {{ unfolded ? 'less' : 'more' }}
    </button>
  </div>
</template>

<style scoped>
.chips,
.owned {
  align-items: stretch;
  gap: 2px var(--space-1);
}

.term-chips {
  flex: 0 1000 auto;
  align-items: start;
  min-height: 1.125rem;
  max-height: 3.5rem;
  overflow: hidden;
}

.unfolded {
  flex: none;
  max-height: none;
}

.chips {
  column-gap: var(--space-3);
}

.owner {
  max-width: 8rem;
}

.term {
  padding: 0 calc(var(--space-1) * 1.5);
  border-radius: 1rem;
  outline-offset: -2px;
  background: var(--surface-raised);
  cursor: help;
}
</style>
