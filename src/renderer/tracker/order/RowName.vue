<script setup lang="ts">
import type { RowView } from '@core/fight/view/view'
import { steady } from '../../ui/steady'
import { useFight } from '../fight-store'
import RowChips from './RowChips.vue'

/** A row's name, with its chips, its note, and the current actor's chances against `lead`. */
const { lead } = defineProps<{ row: RowView; lead: number | undefined }>()
const store = useFight()
const odds = steady(() => (lead === undefined ? undefined : store.tracker.odds(store.fight, lead)))
</script>

<template>
  <span class="naming grow">
    <span class="title flex-row">
      <button
        type="button"
        class="name truncate"
        :class="{ out: row.out }"
        dir="auto"
        :data-tip="`${row.name}\n${row.about}`"
      >
        {{ row.name }}
      </button>
      <i v-if="row.hidden" class="muted text-xs">hidden</i>
    </span>
    <RowChips v-if="row.chips.length > 0" :chips="row.chips" :owner="row.name" />
    <span class="note flex-row muted text-xs">
      <span class="truncate" :data-tip="row.note">{{ row.note }}</span>
      <span v-if="odds" class="odds text-accent no-shrink" :data-tip="odds.text">{{
        odds.short
      }}</span>
    </span>
  </span>
</template>

<style scoped>
/* Chips that do not fit beside the name drop to the second line, where the note gives way. */
.naming {
  --leading: 1rem;

  max-height: calc(2 * var(--leading));
  overflow: clip;
  overflow-clip-margin: 2px;
  line-height: var(--leading);
}

.title,
.naming > .chips {
  float: left;
  height: var(--leading);
  max-width: 100%;
}

.title {
  padding-right: var(--space-2);
}

.naming > .chips {
  padding-right: var(--space-1);
}

.naming > .chips:has(+ .note > .odds) {
  max-width: calc(100% - 3.25rem);
}

.note {
  margin-top: var(--leading);
}

.name {
  line-height: 1.2;
  color: var(--side);
  font-weight: 600;
}

.odds {
  margin-left: auto;
}

.name.out {
  color: var(--text-muted);
  text-decoration: line-through;
}
</style>
