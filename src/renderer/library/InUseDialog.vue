<script setup lang="ts">
import { withCommas } from '@core/words'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'

defineProps<{ title: string; uses: readonly string[] }>()
const emit = defineEmits<{ close: []; confirm: [] }>()

const SHOWN = 50
</script>

<template>
  <UiDialog :title="title" @close="emit('close')">
    <p>It is in use:</p>
    <ul>
      <li v-for="(use, index) in uses.slice(0, SHOWN)" :key="index">{{ use }}</li>
      <li v-if="uses.length > SHOWN">and {{ withCommas(uses.length - SHOWN) }} more</li>
    </ul>
    <p class="muted"><slot /> Undo brings it back.</p>
    <template #actions>
      <UiButton @click="emit('close')">Keep</UiButton>
      <UiButton variant="danger" @click="emit('confirm')">Delete anyway</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
ul {
  margin: var(--space-2) 0;
  padding-left: var(--space-5);
  overflow-wrap: anywhere;
}
</style>
