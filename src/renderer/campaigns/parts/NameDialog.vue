<script setup lang="ts">
import { ref } from 'vue'
import UiField from '../../ui/UiField.vue'
import ConfirmDialog from './ConfirmDialog.vue'

/** Asks for a name. The slot holds any further fields. */
const { name = '' } = defineProps<{ title: string; action: string; name?: string }>()
const emit = defineEmits<{ close: []; named: [name: string] }>()

const text = ref(name)
const error = ref<string>()

function submit() {
  if (text.value.trim() === '') error.value = 'Type a name.'
  else emit('named', text.value.trim())
}
</script>

<template>
  <ConfirmDialog :title :action width="28rem" @confirm="submit" @close="emit('close')">
    <UiField label="Name" :error="error">
      <input v-model="text" autocomplete="off" maxlength="200" />
    </UiField>
    <slot />
  </ConfirmDialog>
</template>
