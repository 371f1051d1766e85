<script setup lang="ts">
import { computed } from 'vue'
import UiKey from '../ui/UiKey.vue'
import { REOPEN_KEY } from './badge-store'
import { useFight } from './fight-store'
import { useView } from './view-store'

const store = useFight()
const view = useView()

const ALWAYS = {
  Enter: 'Use the total that you typed, or roll if the field is empty',
  Badge: 'A row’s key aims at it, or answers “who”',
  '−12': 'Raw damage to the selected row. +12 heals, and dice work too',
  '1d6': 'Dice in any field start with a digit',
  Esc: 'Back out of a question',
  [REOPEN_KEY]: 'Reopen the last attack',
  'Ctrl+Z': 'Undo',
  'Ctrl+Shift+Z': 'Redo',
  'Ctrl+K': 'Every command',
}

const sections = computed(() => {
  const live = new Set([...view.offers, ...view.rowOffers].map(({ key }) => key))
  const keys = Object.entries(store.tracker.keys)
  return [
    { title: 'Now', keys: keys.filter(([key]) => live.has(key)) },
    { title: 'At other moments', keys: keys.filter(([key]) => !live.has(key)) },
    { title: 'Always', keys: Object.entries(ALWAYS) },
  ].filter((section) => section.keys.length > 0)
})
</script>

<template>
  <div class="keys">
    <section v-for="{ title, keys } in sections" :key="title">
      <h3 class="caption">{{ title }}</h3>
      <dl>
        <template v-for="[key, text] in keys" :key="key">
          <dt><UiKey :name="key" /></dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
    </section>
  </div>
</template>

<style scoped>
.keys {
  columns: 2;
  column-gap: var(--space-5);
}

section {
  break-inside: avoid;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-1) var(--space-3);
  margin: var(--space-2) 0 var(--space-4);
}

dd {
  margin: 0;
}
</style>
