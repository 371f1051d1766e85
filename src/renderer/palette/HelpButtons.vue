<script setup lang="ts">
import { BookOpen, Command, Dices, Keyboard } from '@lucide/vue'
import { keyHint } from '../ui/key-hint'
import UiButton from '../ui/UiButton.vue'
import { openOverlay } from './overlay'
</script>

<template>
  <span class="help-buttons">
    <UiButton
      variant="quiet"
      :icon="Dices"
      label="Dice tray"
      :data-tip="keyHint('Dice tray (Ctrl+Shift+D)')"
      @click="openOverlay({ name: 'dice' })"
    />
    <UiButton
      variant="quiet"
      :icon="Keyboard"
      label="Keys (?)"
      @click="openOverlay({ name: 'keys' })"
    />
    <UiButton
      size="small"
      :icon="BookOpen"
      data-tip="Rules reference (F1)"
      @click="openOverlay({ name: 'reference' })"
      >Rules</UiButton
    >
    <UiButton
      size="small"
      :icon="Command"
      :data-tip="keyHint('Find any action, entry or rule (Ctrl+K)')"
      @click="openOverlay({ name: 'palette' })"
      >Commands</UiButton
    >
  </span>
</template>

<style scoped>
.help-buttons {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
}
</style>
