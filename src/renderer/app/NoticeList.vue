<script setup lang="ts">
import { X } from '@lucide/vue'
import { dismiss, notices } from '../api/notices'
import { saveStatus } from '../api/save-status'
import UiButton from '../ui/UiButton.vue'
</script>

<template>
  <div class="notices" aria-live="polite">
    <p v-if="saveStatus.state === 'failed'" class="notice error" role="alert">
      <span><b>Not saved.</b> {{ saveStatus.message }}</span>
    </p>
    <p
      v-for="{ id, text, tone } in notices"
      :key="id"
      class="notice"
      :class="tone"
      :role="tone === 'info' ? 'status' : 'alert'"
    >
      <span>{{ text }}</span>
      <UiButton variant="quiet" size="small" :icon="X" label="Dismiss" @click="dismiss(id)" />
    </p>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 30;
  right: var(--space-4);
  bottom: var(--space-4);
  display: grid;
  gap: var(--space-2);
  width: min(28rem, 90vw);
  pointer-events: auto;
}

.notice {
  display: flex;
  align-items: flex-start;
  justify-content: space-between;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border: 1px solid var(--line-strong);
  border-left: 4px solid var(--party);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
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
