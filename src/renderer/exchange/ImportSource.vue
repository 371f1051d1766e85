<script setup lang="ts">
import { withCommas } from '@core/words'
import { FileText, FolderOpen } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import UiButton from '../ui/UiButton.vue'
import UiField from '../ui/UiField.vue'
import { EDITABLE_LENGTH } from './source'

const { file } = defineProps<{ file?: string; example: string }>()
const emit = defineEmits<{ open: [file: File]; clear: []; input: [] }>()
const text = defineModel<string>({ required: true })
const asList = defineModel<boolean>('asList')

const box = useTemplateRef('box')
const picker = useTemplateRef('picker')
/** An export or a binary file is nothing to edit by hand. */
const held = computed(
  () =>
    text.value.length > EDITABLE_LENGTH ||
    (file !== undefined && /^\{"format"|\0/.test(text.value)),
)

onMounted(() => box.value?.focus())

function picked() {
  const chosen = picker.value?.files?.[0]
  if (chosen) emit('open', chosen)
  // The same file can then be chosen again, once it has been mended.
  if (picker.value) picker.value.value = ''
}

function pasted(event: ClipboardEvent) {
  const words = event.clipboardData?.getData('text/plain') ?? ''
  const [copied] = event.clipboardData?.files ?? []
  if (words.length <= EDITABLE_LENGTH && (words !== '' || !copied)) return
  event.preventDefault()
  if (words === '' && copied) emit('open', copied)
  else text.value += words
}

defineExpose({
  showLine(line: number) {
    if (!box.value) return
    const lines = box.value.value.split('\n')
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0)
    box.value.focus()
    box.value.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0))
    box.value.scrollTop = (box.value.scrollHeight * (line - 3)) / lines.length
  },
})
</script>

<template>
  <section class="flex-column" aria-label="Source">
    <header class="flex-row">
      <h1>Import</h1>
      <span class="muted truncate grow">{{ file }}</span>
      <UiButton v-if="text" variant="quiet" @click="emit('clear')">Clear</UiButton>
      <UiButton :icon="FolderOpen" @click="picker?.click()">Choose a file</UiButton>
      <input ref="picker" type="file" hidden @change="picked" />
    </header>
    <p v-if="held" class="held stack centred grow muted break-anywhere">
      <FileText :size="32" aria-hidden="true" />
      {{ file ?? 'Pasted text' }}, {{ withCommas(text.length) }} characters
    </p>
    <textarea
      v-else
      ref="box"
      v-model="text"
      class="source-text grow"
      aria-label="Text to import"
      spellcheck="false"
      wrap="off"
      :placeholder="example"
      @paste="pasted"
      @input="emit('input')"
    />
    <UiField label="Read as a plain list, one table row a line" inline>
      <input v-model="asList" type="checkbox" />
    </UiField>
  </section>
</template>

<style scoped>
textarea {
  padding: var(--space-2);
}

.held {
  padding: var(--space-4);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
}
</style>
