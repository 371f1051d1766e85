<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import MarkdownText from './MarkdownText.vue'
import NotesInput from './NotesInput.vue'

defineProps<{ text: string }>()
const emit = defineEmits<{ save: [text: string] }>()
const editing = ref(false)
const input = useTemplateRef<{ $el: HTMLElement }>('input')

async function toggle() {
  editing.value = !editing.value
  await nextTick()
  input.value?.$el.focus()
}
</script>

<template>
  <UiPanel title="Notes">
    <template #actions>
      <UiButton size="small" @click="toggle">
        {{ editing ? 'Done' : text ? 'Edit notes' : 'Add notes' }}
      </UiButton>
    </template>
    <NotesInput
      v-if="editing"
      ref="input"
      :text="text"
      rows="6"
      aria-label="Notes, in Markdown"
      @save="emit('save', $event)"
    />
    <MarkdownText v-else-if="text" :text="text" />
  </UiPanel>
</template>
