<script setup lang="ts">
import { rulingText } from './rulings'

defineProps<{ ids: readonly string[] }>()
</script>

<template>
  <span
    v-if="ids.length > 0"
    class="mark"
    role="img"
    tabindex="0"
    :aria-label="rulingText(ids)"
    :data-tip="rulingText(ids)"
    >★</span
  >
</template>

<style scoped>
.mark {
  color: var(--ruling);
  font-size: var(--text-xs);
  cursor: help;
}
</style>
