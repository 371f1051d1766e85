<script setup lang="ts">
import NamedPortrait from '../portraits/NamedPortrait.vue'
import type { ShelfRow } from './rows'

defineProps<{ row: ShelfRow; open: boolean; ticked: boolean }>()
const emit = defineEmits<{ pick: [event: MouseEvent, onTick: boolean] }>()
</script>

<template>
  <div
    class="option list-item"
    role="option"
    :aria-selected="ticked"
    :aria-current="open"
    @click="emit('pick', $event, false)"
  >
    <span class="tick centred" aria-hidden="true" @click.stop="emit('pick', $event, true)" />
    <NamedPortrait class="face" :name="row.name" />
    <span class="top flex-row baseline">
      <b class="truncate">{{ row.name }}</b>
      <small v-if="row.tags.length > 0" class="tags text-xs text-party truncate">{{
        row.tags.join(', ')
      }}</small>
    </span>
    <small class="hint truncate">{{ row.summary }}</small>
  </div>
</template>

<style scoped>
.option {
  display: grid;
  grid-template-columns: 2.125rem auto minmax(0, 1fr);
  align-content: center;
  padding-right: var(--space-3);
  cursor: pointer;
  user-select: none;
}

.option[aria-selected='true'][aria-current='false'] {
  background: var(--accent-soft);
}

.tick {
  grid-row: 1 / 3;
  padding-left: 3px;
}

.tick::before {
  content: '';
  width: 0.875rem;
  height: 0.875rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-sm);
}

[aria-selected='true'] > .tick::before {
  border-color: var(--accent);
  background: var(--accent);
  box-shadow: inset 0 0 0 2px var(--bg);
}

.face {
  --portrait: 2.25rem;

  grid-row: 1 / 3;
  align-self: center;
  margin-right: var(--space-2);
}

.top,
.option > small {
  grid-column: 3;
}

.tags {
  flex: 1 1 0;
  text-align: right;
}
</style>
