<script setup lang="ts">
import type { TogglesField } from '@core/forms/model'

const { field } = defineProps<{ field: TogglesField<unknown> }>()
const emit = defineEmits<{ set: [ids: string[]] }>()

function toggle(id: string) {
  const others = field.value.filter((one) => one !== id)
  emit('set', field.value.includes(id) ? others : [...others, id])
}
</script>

<template>
  <div class="tiles gap-1" style="--tile: 13rem" role="group" :aria-label="field.label">
    <label v-for="option in field.options" :key="option.id" class="option-card">
      <input
        type="checkbox"
        :checked="field.value.includes(option.id)"
        @change="toggle(option.id)"
      />
      <b>{{ option.label }}</b>
      <span class="text-sm text-accent">{{ option.badge }}</span>
      <small v-if="option.hint" class="muted text-xs">{{ option.hint }}</small>
    </label>
  </div>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-content: start;
  align-items: center;
  column-gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
}

label:hover:not(:has(:checked)) {
  border-color: var(--line-strong);
}

input {
  margin: 0;
}

small {
  grid-column: 2 / -1;
}
</style>
