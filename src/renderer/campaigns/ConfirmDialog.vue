<script setup lang="ts">
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'

defineProps<{ title: string; action: string; danger?: boolean }>()
const emit = defineEmits<{ close: []; confirm: [] }>()
</script>

<template>
  <UiDialog :title="title" width="30rem" @close="emit('close')">
    <slot />
    <template #actions>
      <UiButton @click="emit('close')">Cancel</UiButton>
      <UiButton :variant="danger ? 'danger' : 'primary'" @click="emit('confirm')">{{
        action
      }}</UiButton>
    </template>
  </UiDialog>
</template>
