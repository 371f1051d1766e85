<script setup lang="ts">
import { ref, useId } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'

/** Asks for a name. The slot holds any further fields. */
const { name = '' } = defineProps<{ title: string; action: string; name?: string }>()
const emit = defineEmits<{ close: []; named: [name: string] }>()

const form = useId()
const text = ref(name)
const error = ref<string>()

function submit() {
  if (text.value.trim() === '') error.value = 'Type a name.'
  else emit('named', text.value.trim())
}
</script>

<template>
  <UiDialog :title="title" width="28rem" @close="emit('close')">
    <form :id="form" @submit.prevent="submit">
      <UiField label="Name" :error="error">
        <input v-model="text" autocomplete="off" maxlength="200" />
      </UiField>
      <slot />
    </form>
    <template #actions>
      <UiButton @click="emit('close')">Cancel</UiButton>
      <UiButton variant="primary" submit :form="form">{{ action }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-3);
}
</style>
