<script setup lang="ts">
import type { Action } from '@core/forms/model'
import UiButton from '../ui/UiButton.vue'

defineProps<{ actions: readonly Action<unknown>[] | undefined }>()
const emit = defineEmits<{ run: [action: Action<unknown>] }>()
</script>

<template>
  <UiButton
    v-for="action in actions"
    :key="action.label"
    size="small"
    :data-tip="action.hint"
    @click="emit('run', action)"
  >
    {{ action.label }}
  </UiButton>
</template>
