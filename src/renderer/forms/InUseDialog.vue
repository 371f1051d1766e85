<script setup lang="ts">
import { withCommas } from '@core/words'
import ConfirmDialog from '../campaigns/parts/ConfirmDialog.vue'

defineProps<{ title: string; uses: readonly string[] }>()
const emit = defineEmits<{ close: []; confirm: [] }>()

const SHOWN = 50
</script>

<template>
  <ConfirmDialog
    :title
    action="Delete anyway"
    cancel="Keep"
    danger
    @close="emit('close')"
    @confirm="emit('confirm')"
  >
    <p>Still in use:</p>
    <ul class="bullets scroll" tabindex="0" aria-label="Uses">
      <li v-for="(use, index) in uses.slice(0, SHOWN)" :key="index">{{ use }}</li>
      <li v-if="uses.length > SHOWN">and {{ withCommas(uses.length - SHOWN) }} more</li>
    </ul>
    <p class="muted"><slot /> You can undo the deleting.</p>
  </ConfirmDialog>
</template>

<style scoped>
ul {
  max-height: 40vh;
  margin-block: calc(-1 * var(--space-1));
  padding-left: var(--space-5);
}
</style>
