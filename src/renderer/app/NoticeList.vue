<script setup lang="ts">
import { Download, X } from '@lucide/vue'
import { ref } from 'vue'
import { answer, dismiss, notices } from '../api/notices'
import { saveStatus } from '../api/save-status'
import { saveUnsavedWork } from '../exchange/unsaved-work'
import UiButton from '../ui/UiButton.vue'

const answering = ref(false)

async function choose(id: string, choice: string, campaign?: string) {
  answering.value = true
  await answer(id, choice).finally(() => (answering.value = false))
  if (campaign) await (await import('../campaigns/results')).loadCaughtUp(campaign)
}
</script>

<template>
  <div class="notices stack scroll" aria-live="polite">
    <div v-if="saveStatus.state === 'failed'" class="notice error floating" role="alert">
      <p><b>Not saved.</b> {{ saveStatus.message }}</p>
      <p class="muted span-all">
        This page keeps your work and goes on trying. If you must close it, or Rangefinder now has
        another address, save your work to a file and import that.
      </p>
      <div class="choices flex-row wrap span-all">
        <UiButton size="small" :icon="Download" @click="saveUnsavedWork">
          Save my work to a file
        </UiButton>
      </div>
    </div>
    <div
      v-for="{ id, text, tone, details, choices, campaign } in notices"
      :key="id"
      class="notice floating"
      :class="tone"
      :role="tone === 'info' ? 'status' : 'alert'"
    >
      <p>{{ text }}</p>
      <UiButton
        variant="quiet"
        size="small"
        :icon="X"
        :label="choices ? 'Decide later' : 'Dismiss'"
        @click="dismiss(id)"
      />
      <ul v-if="details" class="bullets text-sm span-all">
        <li v-for="line in details" :key="line">{{ line }}</li>
      </ul>
      <div v-if="choices" class="choices flex-row wrap span-all">
        <UiButton
          v-for="choice in choices"
          :key="choice"
          size="small"
          :disabled="answering"
          @click="choose(id, choice, campaign)"
        >
          {{ choice }}
        </UiButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 30;
  right: var(--space-4);
  bottom: var(--space-4);
  width: min(28rem, 90vw);
  max-height: calc(100vh - var(--bar-height) - 2 * var(--space-4));
  pointer-events: auto;
}

.notice {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border-left: 4px solid var(--party);
  overflow-wrap: anywhere;
}

.choices > * {
  border-color: var(--line-strong);
}

.warning {
  border-left-color: var(--warning);
}

.error {
  border-left-color: var(--danger);
}

@media print {
  .notices {
    display: none;
  }
}
</style>
