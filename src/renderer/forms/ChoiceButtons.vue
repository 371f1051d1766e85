<script setup lang="ts">
import type { ChoiceField } from '@core/forms/model'
import { useId } from 'vue'

defineProps<{ field: ChoiceField<unknown> }>()
const emit = defineEmits<{ set: [id: string] }>()
const name = useId()
</script>

<template>
  <div class="buttons flex-row wrap outlined" role="radiogroup" :aria-label="field.label">
    <label
      v-for="option in field.options"
      :key="option.id"
      class="nav-item"
      :data-tip="option.hint"
    >
      <input
        type="radio"
        :name="name"
        :checked="option.id === field.value"
        @change="emit('set', option.id)"
      />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.buttons {
  gap: 2px;
  padding: 2px;
  background: var(--surface-sunken);
}

label {
  position: relative;
  flex: 1 1 auto;
  padding: 0 var(--space-1);
  border-radius: var(--radius-sm);
  line-height: calc(var(--control-height) - 6px);
  text-align: center;
  white-space: nowrap;
}

label:has(:checked) {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1px var(--accent);
  color: var(--accent);
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
</style>
