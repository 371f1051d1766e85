<script setup lang="ts" generic="Edit">
import type { Action } from '@core/forms/model'
import UiButton from '../ui/UiButton.vue'

defineProps<{ actions: readonly Action<Edit>[] | undefined }>()
const emit = defineEmits<{ run: [action: Action<Edit>] }>()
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
