<script setup lang="ts">
import type { StatLine } from '@core/library/form'
import { Check, Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { useId } from 'vue'
import { useEdit } from '../forms/editing'
import { useDraft } from '../ui/draft'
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
</script>

<template>
  <div class="stat-line">
    <label class="caption" :for="id">{{ line.label ?? 'Stat line' }}</label>
    <small class="muted">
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
      :value="draft"
      rows="3"
      spellcheck="false"
      :placeholder="line.example"
      :aria-invalid="error !== undefined"
      v-on="events"
    />
    <p v-if="error" class="error" role="alert">{{ error }}</p>
  </div>
</template>

<style scoped>
.stat-line {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

textarea,
p {
  grid-column: 1 / -1;
}

textarea {
  max-height: 12rem;
  padding-block: var(--space-2);
  font: var(--text-sm) / 1.5 var(--font-mono);
  /* A browser without this goes by `rows`. */
  field-sizing: content;
  resize: none;
}

small,
p {
  font-size: var(--text-sm);
}

.error {
  color: var(--danger);
}
</style>
