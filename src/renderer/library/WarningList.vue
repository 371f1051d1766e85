<script setup lang="ts">
import type { Warning } from '@core/library/form'
import { withCommas } from '@core/words'
import { OctagonAlert, TriangleAlert } from '@lucide/vue'

defineProps<{ warnings: readonly Warning[] }>()

const SHOWN = 20
</script>

<template>
  <div class="stack gap-1" role="status" aria-label="Warnings">
    <p
      v-for="(warning, index) in warnings.slice(0, SHOWN)"
      :key="index"
      class="callout flex-row text-sm break-anywhere"
      :class="warning.blocks ? 'text-danger' : 'text-warning'"
    >
      <component
        :is="warning.blocks ? OctagonAlert : TriangleAlert"
        :size="16"
        aria-hidden="true"
      />
      {{ warning.text }}
    </p>
    <small v-if="warnings.length > SHOWN" class="hint">
      And {{ withCommas(warnings.length - SHOWN) }} more.
    </small>
    <small v-if="warnings.length > 0" class="hint">
      {{
        warnings.some(({ blocks }) => blocks)
          ? 'It is saved as it is, but mend this before a fight.'
          : 'It is allowed all the same.'
      }}
    </small>
  </div>
</template>

<style scoped>
p {
  padding: var(--space-2);
}

svg {
  align-self: start;
  margin-top: 1px;
}
</style>
