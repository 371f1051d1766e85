<script setup lang="ts">
import { partsText, citedRulings } from '@core/fight/parts'
import type { ShownFigure } from '@core/fight/view/view'
import { computed } from 'vue'
import { useFlow } from './flow-store'
import { rulingText } from './rulings'

/** A number that shows its parts on hover, and is overwritten on a click. */
const { figure } = defineProps<{
  figure: ShownFigure
  /** Its slot says more than the number, and is read out as it stands. */
  spelled?: boolean
}>()
const flow = useFlow()

const tip = computed(() => {
  const { label, text, parts, edit } = figure
  const sum = `${label} ${text}${parts.length > 0 ? `: ${partsText(parts)}` : ''}`
  return [sum, rulingText(citedRulings(parts)), edit && 'Click to overwrite']
    .filter(Boolean)
    .join('\n')
})
</script>

<template>
  <button
    v-if="figure.edit"
    type="button"
    class="figure editable"
    :aria-label="spelled ? undefined : `${figure.label} ${figure.text}`"
    :data-tip="tip"
    @click.stop="flow.start(figure.edit)"
  >
    <span v-if="spelled" class="visually-hidden">{{ figure.label }}</span>
    <slot>{{ figure.text }}</slot>
  </button>
  <span v-else class="figure" :data-tip="tip"
    ><slot>{{ figure.text }}</slot></span
  >
</template>

<style scoped>
.figure {
  border-radius: var(--radius-sm);
  white-space: nowrap;
}

.editable:hover {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
