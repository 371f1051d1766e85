<script setup lang="ts">
import type { LogLine } from '@core/history/schema'
import RulingMark from '../RulingMark.vue'

defineProps<{ line: LogLine }>()
</script>

<template>
  <p
    class="entry text-sm break-anywhere"
    :class="[line.kind, { 'caption text-accent': line.kind === 'heading' }]"
  >
    {{ line.kind === 'warning' ? '⚠ ' : '' }}{{ line.text }}
    <RulingMark v-if="line.rulings" :ids="line.rulings" />
    <small v-if="line.detail" class="muted text-xs">{{ line.detail }}</small>
  </p>
</template>

<style scoped>
.entry {
  padding: 1px 0;
  line-height: 1.2;
}

.heading {
  padding-top: var(--space-1);
}

.warning {
  color: var(--warning);
}

small {
  display: block;
}
</style>
