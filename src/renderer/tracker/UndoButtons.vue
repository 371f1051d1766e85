<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { keyHint } from '../ui/key-hint'
import UiButton from '../ui/UiButton.vue'
import { useFight } from './fight-store'

const store = useFight()
</script>

<template>
  <UiButton
    class="undo"
    variant="quiet"
    :icon="Undo2"
    :disabled="!store.undoLabel"
    :aria-label="`Undo ${store.undoLabel ?? ''}`"
    :data-tip="keyHint('Undo (Ctrl+Z)')"
    @click="store.undo()"
  >
    <span class="truncate">Undo{{ store.undoLabel && `: ${store.undoLabel}` }}</span>
  </UiButton>
  <UiButton
    variant="quiet"
    :icon="Redo2"
    :disabled="!store.redoLabel"
    :label="`Redo ${store.redoLabel ?? ''}`"
    @click="store.redo()"
  />
</template>

<style scoped>
button.undo {
  max-width: clamp(6rem, 50cqw - 24rem, 17rem);
  font-size: var(--text-sm);
}
</style>
