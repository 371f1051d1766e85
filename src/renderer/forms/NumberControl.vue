<script setup lang="ts">
import type { NumberField } from '@core/forms/model'
import { LIMITS } from '@core/limits'
import { Minus, Plus } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { runKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'
import UiNumber from '../ui/UiNumber.vue'
import { useFormHost } from './editing'
import FormMeter from './FormMeter.vue'

const { field } = defineProps<{
  id: string
  name: string
  field: NumberField<unknown>
  steps?: boolean
}>()
const emit = defineEmits<{ set: [value: number | null] }>()

const { local } = useFormHost()
const number = useTemplateRef('number')

function set(value: number | null) {
  if (value !== field.value) emit('set', value)
}

function step(by: number) {
  const from = number.value?.take() ?? field.value ?? field.implied ?? 0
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
      ref="number"
      :aria-label="name"
      :saves="!local"
      :model-value="field.value ?? undefined"
      :min="field.min"
      :optional="field.blank !== undefined"
      :placeholder="field.blank"
      @update:model-value="set($event ?? null)"
      @keydown="runKey($event, { ArrowUp: () => step(1), ArrowDown: () => step(-1) })"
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
      <FormMeter class="span-all" :value="field.value ?? 0" :max="field.outOf" />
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

.steps {
  grid-template-columns: auto 2.5rem auto;
  align-items: center;
}

.steps :deep(input) {
  padding-inline: 0;
  text-align: center;
}
</style>
