<script setup lang="ts">
import { rulingText } from './rulings'

defineProps<{ ids: readonly string[] }>()
</script>

<template>
  <span
    v-if="ids.length > 0"
    class="mark text-xs text-ruling"
    role="img"
    tabindex="0"
    :aria-label="rulingText(ids)"
    :data-tip="rulingText(ids)"
    >★</span
  >
</template>

<style scoped>
.mark {
  cursor: help;
}
</style>
