<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import UiButton from './UiButton.vue'

/** It is open for as long as it is mounted. */
const { width = '34rem' } = defineProps<{ title: string; width?: string }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="ui-scrim">
        <DialogContent
          class="ui-dialog flex-column gap-0 outlined"
          :style="{ width }"
          :aria-describedby="undefined"
        >
          <DialogTitle class="ui-dialog-title text-xl truncate no-shrink">{{ title }}</DialogTitle>
          <div class="ui-dialog-body"><slot /></div>
          <footer v-if="$slots.actions" class="flex-row"><slot name="actions" /></footer>
          <!-- Last, so that focus starts in the body. -->
          <UiButton
            class="ui-dialog-close"
            variant="quiet"
            :icon="X"
            label="Close"
            @click="emit('close')"
          />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.ui-scrim {
  position: fixed;
  z-index: 10;
  inset: 0;
  display: flex;
  align-items: flex-start;
  justify-content: center;
  padding: min(9vh, var(--space-6) * 2) var(--space-4) var(--space-4);
  background: var(--scrim);
}

.ui-dialog {
  position: relative;
  max-width: 100%;
  max-height: 100%;
  outline: none;
  background: var(--surface);
  box-shadow: var(--shadow);
}

.ui-dialog-title {
  padding: var(--space-3) calc(var(--space-6) + var(--space-2)) var(--space-2) var(--space-4);
}

.ui-dialog-body {
  min-height: 0;
  padding: var(--space-1) var(--space-4) var(--space-4);
  overflow: auto;
}

.ui-dialog-body :where(p, li) {
  overflow-wrap: anywhere;
}

.ui-dialog > footer {
  justify-content: flex-end;
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--line);
}

.ui-dialog > .ui-dialog-close {
  position: absolute;
  top: var(--space-2);
  right: var(--space-2);
}
</style>
