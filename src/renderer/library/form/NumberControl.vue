<script setup lang="ts">
import type { NumberField } from '@core/library/form'
import { LIMITS } from '@core/limits'
import { Minus, Plus } from '@lucide/vue'
import { nextTick, ref, watch } from 'vue'
import { useSaveOnPause } from '../../campaigns/typing'
import { readNumberEntry } from '../../ui/number-entry'
import UiButton from '../../ui/UiButton.vue'
import UiNumber from '../../ui/UiNumber.vue'
import FormMeter from './FormMeter.vue'

const { field } = defineProps<{ id: string; name: string; field: NumberField; steps?: boolean }>()
const emit = defineEmits<{ set: [value: number | null] }>()

let typed = ''

/** It follows an edit out and back, so that a number that was not taken does not stay in view. */
const shown = ref(field.value)
watch(
  () => field.value,
  (now) => (shown.value = now),
)

async function set(value: number | null) {
  pause.cancel()
  if (value === field.value) return
  shown.value = value
  emit('set', value)
  await nextTick()
  shown.value = field.value
}

// Dice wait for Enter, since `2d6` may be on its way to `2d6+1`.
const pause = useSaveOnPause(() => {
  const entry = readNumberEntry(typed)
  if (entry.kind === 'number' && `${entry.value}` === typed && entry.value >= field.min) {
    set(entry.value)
  }
})

function onInput(event: Event) {
  typed = (event.target as HTMLInputElement).value
  pause.typed()
}

function step(by: number) {
  pause.cancel()
  const entry = readNumberEntry(typed)
  const from = entry.kind === 'number' ? entry.value : (field.value ?? field.implied ?? 0)
  typed = ''
  set(Math.min(LIMITS.number, Math.max(field.min, from + by)))
}
</script>

<template>
  <span class="control" :class="{ steps, gauge: field.outOf !== undefined }">
    <UiButton
      v-if="steps"
      variant="quiet"
      size="small"
      :icon="Minus"
      :label="`Lower ${name}`"
      tabindex="-1"
      :disabled="field.value === field.min"
      @click="step(-1)"
    />
    <UiNumber
      :id="id"
      :aria-label="name"
      :model-value="shown ?? undefined"
      :min="field.min"
      :optional="field.blank !== undefined"
      :placeholder="field.blank"
      @update:model-value="set($event ?? null)"
      @input="onInput"
      @blur="typed = ''"
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    />
    <UiButton
      v-if="steps"
      variant="quiet"
      size="small"
      :icon="Plus"
      :label="`Raise ${name}`"
      tabindex="-1"
      @click="step(1)"
    />
    <template v-if="field.outOf !== undefined">
      <span class="muted">of {{ field.outOf }}</span>
      <FormMeter :value="field.value ?? 0" :max="field.outOf" />
    </template>
  </span>
</template>

<style scoped>
.control {
  display: grid;
}

.gauge {
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  margin-right: var(--space-3);
  gap: var(--space-1) var(--space-2);
}

.gauge > progress {
  grid-column: 1 / -1;
}

.steps {
  grid-template-columns: auto 2.5rem auto;
  align-items: center;
}

.steps :deep(input) {
  padding-inline: 0;
  text-align: center;
}
</style>
