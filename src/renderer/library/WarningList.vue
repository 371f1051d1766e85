<script setup lang="ts">
import type { Warning } from '@core/library/form'
import { withCommas } from '@core/words'
import { OctagonAlert, TriangleAlert } from '@lucide/vue'

defineProps<{ warnings: readonly Warning[] }>()

const SHOWN = 20
</script>

<template>
  <div class="warnings" role="status" aria-label="Warnings">
    <p
      v-for="(warning, index) in warnings.slice(0, SHOWN)"
      :key="index"
      :class="{ blocks: warning.blocks }"
    >
      <component
        :is="warning.blocks ? OctagonAlert : TriangleAlert"
        :size="16"
        aria-hidden="true"
      />
      {{ warning.text }}
    </p>
    <small v-if="warnings.length > SHOWN" class="muted">
      And {{ withCommas(warnings.length - SHOWN) }} more.
    </small>
    <small v-if="warnings.length > 0" class="muted">
      {{
        warnings.some(({ blocks }) => blocks)
          ? 'It is saved as it is, but mend this before a fight.'
          : 'It is allowed all the same.'
      }}
    </small>
  </div>
</template>

<style scoped>
.warnings {
  display: grid;
  gap: var(--space-1);
}

p {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--warning-soft);
  color: var(--warning);
  overflow-wrap: anywhere;
}

p,
small {
  font-size: var(--text-sm);
}

.blocks {
  background: var(--danger-soft);
  color: var(--danger);
}

svg {
  flex: none;
  margin-top: 1px;
}
</style>
