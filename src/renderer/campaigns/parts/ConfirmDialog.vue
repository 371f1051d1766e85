<script setup lang="ts">
import { useId } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'

/** A question or a small form, with a button that goes ahead and one that does not. */
const { cancel = 'Cancel' } = defineProps<{
  title: string
  action: string
  cancel?: string
  danger?: boolean
  width?: string
}>()
const emit = defineEmits<{ close: []; confirm: [event: Event] }>()
const form = useId()
</script>

<template>
  <UiDialog :title :width @close="emit('close')">
    <form :id="form" class="stack gap-3" @submit.prevent="emit('confirm', $event)"><slot /></form>
    <template #actions>
      <UiButton @click="emit('close')">{{ cancel }}</UiButton>
      <UiButton :variant="danger ? 'danger' : 'primary'" submit :form>{{ action }}</UiButton>
    </template>
  </UiDialog>
</template>
