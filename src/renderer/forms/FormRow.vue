<script setup lang="ts">
import type { List, Row } from '@core/forms/model'
import { ArrowUp, ChevronRight, TriangleAlert, X } from '@lucide/vue'
import UiButton from '../ui/UiButton.vue'
import FormField from './FormField.vue'

defineProps<{ row: Row<unknown>; look: List<unknown>['look']; open: boolean }>()
const emit = defineEmits<{ toggle: []; moveUp: []; remove: [] }>()
</script>

<template>
  <li
    class="row"
    :class="[look, { outlined: look === 'titled', open, off: row.off }]"
    :aria-label="row.title"
  >
    <div class="line flex-row">
      <component
        :is="row.sections ? 'button' : 'div'"
        v-if="look === 'titled'"
        class="title flex-row grow"
        :aria-expanded="row.sections && open"
        @click="row.sections && emit('toggle')"
      >
        <ChevronRight v-if="row.sections" class="chevron" :size="16" aria-hidden="true" />
        <span class="grow break-anywhere">
          <b>{{ row.title }}</b>
          <TriangleAlert
            v-if="row.flagged"
            class="flag text-warning"
            :size="14"
            aria-label="Has a warning"
          />
          <small v-if="row.summary" class="muted">{{ row.summary }}</small>
        </span>
      </component>
      <FormField
        v-for="field in row.fields"
        :key="field.label"
        :field="field"
        :row="row.title"
        :steps="look === 'titled'"
      />
      <small v-if="look === 'bare'" class="note" :class="row.flagged ? 'text-warning' : 'muted'">
        {{ row.summary }}
      </small>
      <UiButton
        v-if="row.moveUp"
        variant="quiet"
        size="small"
        :icon="ArrowUp"
        :label="`Move ${row.title} up`"
        @click="emit('moveUp')"
      />
      <UiButton
        v-if="row.remove"
        variant="quiet"
        size="small"
        :icon="X"
        :label="`Remove ${row.title}`"
        @click="emit('remove')"
      />
    </div>
    <div v-if="open" class="inside stack gap-4"><slot /></div>
  </li>
</template>

<style scoped>
.titled {
  background: var(--surface);
}

.titled > .line {
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
}

.titled > .line > .field {
  flex: none;
}

.titled > .line > .switch {
  margin-inline: var(--space-2);
}

.titled > .line > .text {
  width: 8.5rem;
}

.bare > .line > .field {
  flex: var(--span, 12) 1 0;
}

/* A number's box is too narrow for its message, which hangs below it while it has the cursor. */
.line > .number {
  position: relative;
}

.line > .number :deep(small) {
  position: absolute;
  z-index: 1;
  top: 100%;
  left: 0;
  width: max-content;
  max-width: 14rem;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  pointer-events: none;
}

.line > .number:not(:focus-within, :hover) :deep(small) {
  opacity: 0;
}

.title {
  min-height: var(--control-height);
}

.off .title b {
  color: var(--text-muted);
  text-decoration: line-through;
}

small {
  display: block;
  font-size: var(--text-sm);
}

.note {
  width: 9rem;
  line-height: 1.15;
}

.flag {
  margin-left: var(--space-2);
  vertical-align: -2px;
}

.chevron {
  margin-left: calc(-1 * var(--space-1));
}

.open > .line .chevron {
  rotate: 90deg;
}

.open {
  border-color: var(--line-strong);
}

.inside {
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
