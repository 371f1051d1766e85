<script setup lang="ts">
import type { Entry } from '@core/campaign/schema'
import { computed, ref } from 'vue'
import { useCampaign } from '../campaigns/store'
import { folded, searcher } from '../ui/search'
import UiCombobox from '../ui/UiCombobox.vue'

/** The roster and the garage, to browse beside the box. */
defineEmits<{ pick: [entry: Entry] }>()
const store = useCampaign()
const query = ref('')

const entries = computed(() => [...store.campaign.roster, ...store.campaign.garage])
const search = computed(() =>
  searcher(
    entries.value.map((entry) => {
      const key = folded(entry.sheet.name)
      return { entry, key, words: `${key} ${folded(entry.tags.join(' '))}` }
    }),
  ),
)
const shown = computed(() =>
  query.value ? search.value(query.value).map(({ entry }) => entry) : entries.value,
)
</script>

<template>
  <div v-if="entries.length > 0" class="roster flex-column gap-1 text-sm">
    <UiCombobox
      v-slot="{ item }"
      v-model="query"
      aria-label="Browse the roster"
      list-label="Roster"
      placeholder="Browse the roster"
      :items="shown"
      @pick="$emit('pick', $event)"
    >
      <span class="truncate" :data-tip="store.catalog.summary(store.campaign, item.sheet)">{{
        item.sheet.name
      }}</span>
    </UiCombobox>
    <small v-if="shown.length === 0" class="muted">No name or tag fits.</small>
  </div>
</template>

<style scoped>
/* As tall as the box and its preview, and never the cause of their growing. */
.roster {
  flex: 0 0 10.5rem;
  min-height: 8.5rem;
  contain: size;
}

.roster :deep([role='listbox']) {
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.roster :deep([role='option']) {
  min-height: 1.5rem;
  padding-block: 0;
}

.roster :deep([role='option']:hover),
.roster:focus-within :deep([role='option'][aria-selected='true']) {
  background: var(--accent-soft);
}
</style>
