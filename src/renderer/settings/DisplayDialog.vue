<script setup lang="ts">
import UiDialog from '../ui/UiDialog.vue'
import { chosenTheme, TEXT_SIZES, textSize, THEMES } from '../ui/display'
import ThemeSample from './ThemeSample.vue'

const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <UiDialog title="Display" width="38rem" @close="emit('close')">
    <fieldset class="flex-row wrap">
      <legend class="caption">Theme</legend>
      <label v-for="(label, id) in THEMES" :key="id" class="option-card stack">
        <span class="samples flex-row gap-0" aria-hidden="true">
          <ThemeSample
            v-for="shown in id === 'system' ? ['dark', 'light'] : [id]"
            :key="shown"
            :data-theme="shown"
          />
        </span>
        <span class="flex-row"
          ><input v-model="chosenTheme" type="radio" name="theme" :value="id" />{{ label }}</span
        >
      </label>
    </fieldset>
    <fieldset class="flex-row wrap">
      <legend class="caption">Text size</legend>
      <label v-for="size in TEXT_SIZES" :key="size" class="option-card stack">
        <span class="flex-row"
          ><input v-model="textSize" type="radio" name="size" :value="size" />{{ size }}%</span
        >
      </label>
    </fieldset>
    <p class="muted">The player screen takes the same theme, and sizes its text to its display.</p>
  </UiDialog>
</template>

<style scoped>
fieldset {
  margin: 0 0 var(--space-4);
}

legend {
  margin-bottom: var(--space-2);
}

label {
  flex: 1;
  min-width: max-content;
  padding: var(--space-2);
  white-space: nowrap;
}

input {
  margin: 0;
}

.samples {
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-sm);
}
</style>
