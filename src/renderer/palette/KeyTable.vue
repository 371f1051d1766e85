<script setup lang="ts">
import UiKey from '../ui/UiKey.vue'
import type { Keys } from './screen-keys'

/** The slot draws a key that can be changed. */
defineProps<{ title: string; keys: Keys }>()
</script>

<template>
  <section>
    <h3 class="caption">{{ title }}</h3>
    <dl>
      <template v-for="(text, name) in keys" :key="name">
        <dt>
          <slot :command="name" :text="text"><UiKey :name="name" /></slot>
        </dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
  </section>
</template>

<style scoped>
section {
  break-inside: avoid;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: baseline;
  gap: 2px var(--space-3);
  margin: var(--space-2) 0 var(--space-4);
}
</style>
