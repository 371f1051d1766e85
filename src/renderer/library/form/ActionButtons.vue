<script setup lang="ts">
import type { Action } from '@core/library/form'
import UiButton from '../../ui/UiButton.vue'

defineProps<{ actions: readonly Action[] | undefined }>()
const emit = defineEmits<{ run: [action: Action] }>()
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
