<script setup lang="ts">
/** Boxes to tick off, or where there would be too many, a line to keep count on. */
defineProps<{ max: number }>()
const MOST_BOXES = 13
</script>

<template>
  <span v-if="max <= MOST_BOXES" class="boxes"><i v-for="box in max" :key="box" /></span>
  <span v-else class="count">{{ max }}</span>
</template>

<style scoped>
.boxes {
  display: inline-flex;
  gap: 0.2em;
  vertical-align: -0.1em;
}

i {
  width: 0.9em;
  height: 0.9em;
  border: 0.2mm solid currentColor;
}

.count {
  display: inline-block;
  flex: 1;
  min-width: 5.5em;
  border-bottom: var(--rule);
}
</style>
