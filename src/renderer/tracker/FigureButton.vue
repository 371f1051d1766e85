<script setup lang="ts">
import { partsText, citedRulings } from '@core/fight/parts'
import type { ShownFigure } from '@core/fight/view/view'
import { computed } from 'vue'
import { useFlow } from './flow-store'
import { overwriteIfMeant } from './overwrite'
import { rulingText } from './rulings'

/** A number that shows its parts on hover, and can be overwritten. */
const { figure, owner, onCard } = defineProps<{
  figure: ShownFigure
  /** Whose number it is. */
  owner: string
  /** One click overwrites it there. On a row, that would aim. */
  onCard?: boolean
  /** Its slot says more than the number, and is read out as it stands. */
  spelled?: boolean
}>()
const flow = useFlow()

const tip = computed(() => {
  const { label, text, parts, edit } = figure
  const sum = `${label} ${text}${parts.length > 0 ? `: ${partsText(parts)}` : ''}`
  return [
    sum,
    rulingText(citedRulings(parts)),
    edit && `${onCard ? 'Click' : 'Double-click'} to overwrite`,
  ]
    .filter(Boolean)
    .join('\n')
})

function onClick(click: MouseEvent) {
  if (onCard && figure.edit) flow.overwrite(owner, figure.edit)
  else overwriteIfMeant(click, owner, figure.edit)
}
</script>

<template>
  <button
    v-if="figure.edit"
    type="button"
    class="figure"
    :class="{ 'on-card': onCard }"
    :aria-label="spelled ? undefined : `${figure.label} ${figure.text}`"
    :data-tip="tip"
    @click="onClick"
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

.on-card:hover {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
