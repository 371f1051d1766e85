<script setup lang="ts">
import type { Field } from '@core/forms/model'
import FormField from './FormField.vue'

defineProps<{ fields: readonly Field<unknown>[] }>()
</script>

<template>
  <div class="fields">
    <FormField v-for="field in fields" :key="field.label" :field="field" />
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(12, minmax(0, 1fr));
  gap: var(--space-3) var(--space-2);
}
</style>
