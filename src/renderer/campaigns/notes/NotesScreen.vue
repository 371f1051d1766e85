<script setup lang="ts">
import { refThrottled } from '@vueuse/core'
import { ref } from 'vue'
import { useCampaign } from '../store'
import MarkdownText from './MarkdownText.vue'
import NotesInput from './NotesInput.vue'

const store = useCampaign()
const typed = ref(store.campaign.notes)
const shown = refThrottled(typed, 150)
const save = (notes: string) => store.edit('Edit the notes', (draft) => (draft.notes = notes))
</script>

<template>
  <div class="notes">
    <h1 class="span-all">Notes</h1>
    <NotesInput
      class="source-text"
      :text="store.campaign.notes"
      aria-label="Campaign notes, in Markdown"
      placeholder="Write in Markdown: # a heading, **bold**, - a list."
      @type="typed = $event"
      @save="save"
    />
    <section class="scroll" aria-label="Preview" tabindex="0">
      <MarkdownText v-if="shown" :text="shown" />
      <p v-else class="muted">What you write on the left shows here, and is saved as you type.</p>
    </section>
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--space-3) var(--space-5);
  padding: var(--space-4) var(--space-5) var(--space-5);
}

textarea {
  padding: var(--space-3);
}
</style>
