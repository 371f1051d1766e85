<script setup lang="ts">
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'

const { cancel = 'Cancel' } = defineProps<{
  title: string
  action: string
  cancel?: string
  danger?: boolean
}>()
const emit = defineEmits<{ close: []; confirm: [] }>()
</script>

<template>
  <UiDialog :title="title" width="34rem" @close="emit('close')">
    <slot />
    <template #actions>
      <UiButton @click="emit('close')">{{ cancel }}</UiButton>
      <UiButton :variant="danger ? 'danger' : 'primary'" @click="emit('confirm')">{{
        action
      }}</UiButton>
    </template>
  </UiDialog>
</template>
