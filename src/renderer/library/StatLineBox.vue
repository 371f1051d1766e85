<script lang="ts">
/** Lines that were left with an error in them, by the sheet that they were typed over. */
const unmended = new Map<string, string>()
</script>

<script setup lang="ts">
import type { StatLine } from '@core/library/form'
import { completions } from '@core/text/completion'
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, ref, useId, useTemplateRef } from 'vue'
import { useEdit } from '../forms/editing'
import { useDraft } from '../ui/draft'
import { runKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'

const { line } = defineProps<{ line: StatLine }>()

const id = useId()
const { copy, copied } = useClipboard({ legacy: true })
const { edit, error } = useEdit()

// It waits for Enter or for the cursor to leave, because half a line would wipe the other half.
const { text: draft, events } = useDraft({
  stored: () => line.text,
  save: (typed) => edit(line.label ?? 'Stat line', () => line.read(typed)),
  onRevert: () => (error.value = undefined),
})

const field = useTemplateRef('field')
/** What stands before the caret, while a word is being typed there. */
const typed = ref('')
const offered = computed(() => completions(typed.value ? (line.words?.() ?? []) : [], typed.value))

function noteTyping() {
  const { value = '', selectionEnd = 0 } = field.value ?? {}
  typed.value = /\p{L}/u.test(value.charAt(selectionEnd)) ? '' : value.slice(0, selectionEnd)
}

function typeOver(from: number, to: number, text: string) {
  field.value?.setRangeText(text, from, to, 'end')
  field.value?.dispatchEvent(new Event('input'))
}

const complete = (word: string) =>
  typeOver(typed.value.length - offered.value.length, typed.value.length, word)

onBeforeUnmount(() => error.value && unmended.set(line.whole, draft.value))
onMounted(() => {
  const text = unmended.get(line.whole)
  if (text === undefined) return
  unmended.delete(line.whole)
  typeOver(0, line.text.length, text)
  typed.value = ''
  events.blur()
})

function onKey(event: KeyboardEvent) {
  const [first] = offered.value.words
  runKey(event, { Tab: first !== undefined && (() => complete(first)) })
  typed.value = ''
}
</script>

<template>
  <div class="stat-line">
    <label class="caption" :for="id">{{ line.label ?? 'Stat line' }}</label>
    <div
      v-if="offered.words.length > 0"
      class="offered flex-row gap-1"
      role="group"
      aria-label="Completions"
    >
      <UiButton
        v-for="(word, index) in offered.words"
        :key="word"
        size="small"
        tabindex="-1"
        :shortcut="index === 0 ? 'Tab' : undefined"
        @mousedown.prevent
        @click="complete(word)"
      >
        {{ word }}
      </UiButton>
    </div>
    <small v-else class="hint">
      {{
        draft === line.text
          ? 'Type here instead of the form, if you like'
          : 'Enter applies it, Esc puts it back'
      }}
    </small>
    <UiButton
      variant="quiet"
      size="small"
      :icon="copied ? Check : Copy"
      @click="copy(line.whole ?? line.text)"
    >
      {{ copied ? 'Copied' : 'Copy' }}
    </UiButton>
    <textarea
      :id="id"
      ref="field"
      :value="draft"
      class="source-text span-all"
      rows="3"
      spellcheck="false"
      :placeholder="line.example"
      :aria-invalid="error !== undefined"
      v-on="events"
      @input="noteTyping"
      @keydown="onKey"
      @blur="typed = ''"
      @mousedown="typed = ''"
    />
    <p v-if="error" class="span-all text-sm text-danger" role="alert">{{ error }}</p>
  </div>
</template>

<style scoped>
.stat-line {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

.offered {
  overflow: hidden;
}

textarea {
  max-height: 12rem;
  padding-block: var(--space-2);
  /* A browser without this goes by `rows`. */
  field-sizing: content;
}
</style>
