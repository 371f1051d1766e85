<script setup lang="ts">
import { SeededDice, seedState } from '@core/dice/dice'
import { boundsText, rollTotal } from '@core/dice/notation'
import { plain } from '@core/words'
import { computed } from 'vue'
import { useDraft } from './draft'
import { vLatinKeys } from './latin-keys'
import { readNumberEntry } from './number-entry'
import { newSeed } from './seed'

/** A whole number, typed as one or as dice, which are rolled on Enter or on leaving the field. */
const {
  min = 0,
  max = Infinity,
  optional,
  saves,
} = defineProps<{
  min?: number
  max?: number
  optional?: boolean
  /** Its value is stored at once, and not when a form is submitted. */
  saves?: boolean
}>()
const value = defineModel<number | undefined>()
defineOptions({ inheritAttrs: false })

const { text, events, revert } = useDraft({
  stored: () => `${value.value ?? ''}`,
  save: commit,
  // Dice wait for Enter, since `2d6` may be on its way to `2d6+1`.
  onPause: (typed) => saves && /^-?\d+$/.test(typed),
  local: !saves,
})

const entry = computed(() => readNumberEntry(text.value))
const error = computed(() => {
  const read = entry.value
  if (read.kind === 'error') return read.message
  if (read.kind === 'empty') return optional ? undefined : 'Type a number.'
  if (read.kind === 'number' && read.value > max) return `It must be at most ${max}.`
  return read.kind === 'number' && read.value < min ? `It must be at least ${min}.` : undefined
})

function commit(): boolean {
  const read = entry.value
  if (error.value) return false
  const rolled =
    read.kind === 'dice'
      ? Math.min(max, Math.max(min, rollTotal(new SeededDice(seedState(newSeed())), read.roll)))
      : undefined
  const next = read.kind === 'number' ? read.value : rolled
  if (next !== value.value) value.value = next
  return true
}

defineExpose({
  /** Gives the number in the field, if it holds one, and drops what was typed. */
  take() {
    const read = entry.value
    revert()
    return read.kind === 'number' ? read.value : undefined
  },
})
</script>

<template>
  <span class="number">
    <input
      v-latin-keys
      v-bind="$attrs"
      :value="text"
      autocomplete="off"
      :aria-invalid="error !== undefined"
      v-on="events"
    />
    <small v-if="error" class="text-sm text-danger" role="alert">{{ error }}</small>
    <small v-else-if="entry.kind === 'dice'" class="hint">Rolls {{ boundsText(entry) }}</small>
    <small v-else-if="entry.kind === 'number' && /[\d)]\s*[^\d\s]/.test(text)" class="hint"
      >Makes {{ plain(entry.value) }}</small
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
</style>
