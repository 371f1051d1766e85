<script setup lang="ts">
import type { DiagramPart } from '@core/fight/view/view'
import { computed } from 'vue'
import { useFlow } from '../flow-store'
import { useView } from '../view-store'

const { parts } = defineProps<{ parts: DiagramPart[] }>()
const flow = useFlow()
const view = useView()

/** The vital part stands in the middle, with the others to either side. */
const arranged = computed(() => {
  const others = parts.filter(({ vital }) => !vital)
  return others.toSpliced(Math.ceil(others.length / 2), 0, ...parts.filter(({ vital }) => vital))
})
const heaviest = computed(() => parts.reduce((most, { weight }) => Math.max(most, weight), 1))
</script>

<template>
  <div class="diagram flex-row" role="group" aria-label="Sections">
    <button
      v-for="part in arranged"
      :key="part.unit"
      type="button"
      class="part flex-row gap-1 text-sm"
      :class="{
        vital: part.vital,
        lost: part.value === 0,
        aimed: view.card.targets.includes(part.unit),
      }"
      :style="{
        flexGrow: part.weight + 2,
        height: `${62 + (38 * part.weight) / heaviest}%`,
        '--left': `${(100 * part.value) / part.max}%`,
      }"
      :data-tip="`${part.name}: ${part.value} of ${part.max}${part.vital ? '. It fails with this section.' : ''}`"
      @click.stop="flow.pickRow(part.unit)"
    >
      <span class="truncate">{{ part.vital ? '◆ ' : '' }}{{ part.name }}</span>
      <b>{{ part.value === 0 ? '✕' : part.value }}</b>
      <span class="visually-hidden">{{ part.value === 0 ? 'destroyed' : `of ${part.max}` }}</span>
    </button>
  </div>
</template>

<style scoped>
.diagram {
  height: 100%;
  padding: var(--space-1) 2px;
  overflow: auto hidden;
}

.part {
  position: relative;
  justify-content: center;
  min-width: 3rem;
  padding: 0 var(--space-1);
  border: 1px solid var(--side);
  border-radius: var(--radius-sm);
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--side) 34%, var(--surface)) var(--left),
    var(--surface-sunken) 0
  );
}

/* The joint between two sections. */
.part + .part::before {
  position: absolute;
  right: calc(100% + 1px);
  width: var(--space-2);
  height: var(--space-2);
  background: var(--line-strong);
  content: '';
}

.vital {
  border-width: 2px;
  border-radius: calc(var(--radius) * 2) calc(var(--radius) * 2) var(--radius-sm) var(--radius-sm);
}

.lost {
  border-color: var(--line-strong);
  border-style: dashed;
  color: var(--text-muted);
}

.part:hover,
.aimed {
  outline: 2px solid var(--accent);
}
</style>
