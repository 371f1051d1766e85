<script setup lang="ts">
import type { Field, Setter } from '@core/forms/model'
import { computed, useId } from 'vue'
import ChoiceButtons from './ChoiceButtons.vue'
import { useEdit } from './editing'
import NumberControl from './NumberControl.vue'
import TextControl from './TextControl.vue'
import ToggleCards from './ToggleCards.vue'

/** With `row`, it stands on a line of a list: it has no caption, and is named for that row. */
const { field, row } = defineProps<{ field: Field<unknown>; row?: string; steps?: boolean }>()

const id = useId()
const { edit, error } = useEdit()
const name = computed(() => (row ? `${field.label} of ${row}` : field.label))
const captioned = computed(() => !row && field.kind !== 'switch' && field.kind !== 'toggles')

const set = <Value,>(save: Setter<Value, unknown>, value: Value) =>
  edit(name.value, () => save(value))
const control = (event: Event) => event.target as HTMLInputElement
const setText = (text: string) => field.kind === 'text' && set(field.set, text)
</script>

<template>
  <div class="field flex-column gap-1" :class="field.kind" :style="{ '--span': field.span }">
    <label v-if="captioned" class="caption" :for="id">{{ field.label }}</label>
    <TextControl
      v-if="field.kind === 'text'"
      :id="id"
      :aria-label="name"
      :aria-invalid="error !== undefined"
      :value="field.value"
      :placeholder="field.placeholder"
      :multiline="field.multiline"
      :suggestions="field.suggestions"
      :save="setText"
      @revert="error = undefined"
    />
    <NumberControl
      v-else-if="field.kind === 'number'"
      :id="id"
      :name="name"
      :field="field"
      :steps="steps"
      @set="set(field.set, $event)"
    />
    <ToggleCards
      v-else-if="field.kind === 'toggles'"
      :field="field"
      @set="set(field.set, $event)"
    />
    <label v-else-if="field.kind === 'switch'" class="tick flex-row" :data-tip="row && field.hint">
      <input
        type="checkbox"
        :aria-label="name"
        :checked="field.value"
        @change="set(field.set, control($event).checked)"
      />
      {{ field.label }}
    </label>
    <ChoiceButtons
      v-else-if="field.look === 'buttons'"
      :field="field"
      @set="set(field.set, $event)"
    />
    <select
      v-else
      :id="id"
      :aria-label="name"
      :class="{ muted: field.faint }"
      :value="field.value"
      @change="set(field.set, control($event).value)"
    >
      <option v-for="option in field.options" :key="option.id" :value="option.id">
        {{ option.label }}
      </option>
    </select>
    <small v-if="error" class="text-sm text-danger" role="alert">{{ error }}</small>
    <small v-else-if="field.hint && !row" class="hint">{{ field.hint }}</small>
  </div>
</template>

<style scoped>
.field {
  grid-column: span var(--span, 12);
}

.tick {
  min-height: var(--control-height);
  cursor: pointer;
}

.tick > input {
  margin: 0;
}

option {
  color: var(--text);
}
</style>
