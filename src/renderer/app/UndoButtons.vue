<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { keyHint } from '../ui/key-hint'
import UiButton from '../ui/UiButton.vue'

/** `history` is the store of the fight or the campaign on screen. */
defineProps<{ history: { undoLabel?: string; redoLabel?: string; undo(): void; redo(): void } }>()
</script>

<template>
  <span class="flex-row no-shrink">
    <UiButton
      class="undo"
      variant="quiet"
      :icon="Undo2"
      :disabled="!history.undoLabel"
      :data-tip="keyHint('Undo (Ctrl+Z)')"
      @click="history.undo()"
    >
      <span class="truncate">Undo{{ history.undoLabel && `: ${history.undoLabel}` }}</span>
    </UiButton>
    <UiButton
      variant="quiet"
      :icon="Redo2"
      :disabled="!history.redoLabel"
      :label="`Redo ${history.redoLabel ?? ''}`"
      @click="history.redo()"
    />
  </span>
</template>

<style scoped>
button.undo {
  max-width: var(--undo-width, min(23rem, 20cqw));
}
</style>
