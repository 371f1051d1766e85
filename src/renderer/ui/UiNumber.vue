<script setup lang="ts">
import { SeededDice, seedState } from '@core/dice/dice'
import { rollTotal } from '@core/dice/notation'
import { computed, ref, watch } from 'vue'
import { readNumberEntry } from './number-entry'
import { newSeed } from './seed'

/** A whole number, typed as one or as dice, which are rolled on Enter or on leaving the field. */
const { min = 0, optional } = defineProps<{ min?: number; optional?: boolean }>()
const value = defineModel<number | undefined>()
defineOptions({ inheritAttrs: false })

const text = ref('')
watch(value, (now) => (text.value = `${now ?? ''}`), { immediate: true })

const entry = computed(() => readNumberEntry(text.value))
const error = computed(() => {
  const read = entry.value
  if (read.kind === 'error') return read.message
  if (read.kind === 'empty') return optional ? undefined : 'Type a number.'
  return read.kind === 'number' && read.value < min ? `It must be at least ${min}.` : undefined
})

function commit() {
  const read = entry.value
  if (error.value) return
  const rolled =
    read.kind === 'dice'
      ? Math.max(min, rollTotal(new SeededDice(seedState(newSeed())), read.roll))
      : undefined
  const next = read.kind === 'number' ? read.value : rolled
  text.value = `${next ?? ''}`
  if (next !== value.value) value.value = next
}
</script>

<template>
  <span class="number">
    <input
      v-model="text"
      v-bind="$attrs"
      autocomplete="off"
      :aria-invalid="error !== undefined"
      @change="commit"
    />
    <small v-if="error" class="error" role="alert">{{ error }}</small>
    <small v-else-if="entry.kind === 'dice'" class="muted"
      >Rolls {{ entry.min }} to {{ entry.max }}</small
    >
  </span>
</template>

<style scoped>
.number {
  display: inline-flex;
  flex-direction: column;
  min-width: 0;
}

input {
  width: 100%;
}

small {
  font-size: var(--text-sm);
}

.error {
  color: var(--danger);
}
</style>
