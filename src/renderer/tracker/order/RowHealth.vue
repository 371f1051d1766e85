<script setup lang="ts">
import type { RowView } from '@core/fight/view/view'
import FigureButton from '../FigureButton.vue'
import { useFlow } from '../flow-store'

defineProps<Pick<RowView, 'health' | 'pips'> & { owner: string }>()
const flow = useFlow()
const MOST_PIPS = 20
</script>

<template>
  <FigureButton
    v-if="health"
    class="health flex-row wrap baseline text-xs"
    spelled
    :figure="health"
    :owner="owner"
  >
    <b>{{ health.text }}</b>
    <span class="muted">/{{ health.max }}</span>
    <span
      class="bar"
      :class="{ low: health.value * 3 <= health.max }"
      :style="{ '--left': `${(100 * health.value) / health.max}%` }"
    />
  </FigureButton>
  <span v-else-if="pips && pips.length > MOST_PIPS" class="health flex-row wrap baseline text-xs">
    <b>{{ pips.filter(({ up }) => up).length }}</b>
    <span class="muted">of {{ pips.length }} up</span>
  </span>
  <span v-else class="pips flex-row wrap">
    <button
      v-for="pip in pips"
      :key="pip.unit"
      type="button"
      tabindex="-1"
      class="pip"
      :class="{ up: pip.up }"
      :aria-label="pip.name"
      :data-tip="pip.name"
      @click.stop="flow.pickRow(pip.unit)"
    />
  </span>
</template>

<style scoped>
.health {
  gap: 0 2px;
}

b {
  font: 600 var(--text-lg) / 1.2 var(--font-display);
}

.bar {
  flex-basis: 100%;
  height: 0.25rem;
  forced-color-adjust: none;
  border-radius: 2px;
  background: linear-gradient(to right, var(--fill, var(--side)) var(--left), var(--line) 0);
}

.low {
  --fill: var(--warning);
}

.pips {
  gap: 1px;
}

.pip {
  width: 0.5625rem;
  height: 0.875rem;
  border: 1px solid var(--line-strong);
  border-radius: 5px 5px 1px 1px;
}

.up {
  forced-color-adjust: none;
  border-color: var(--side);
  background: var(--side);
}
</style>
