<script setup lang="ts">
import type { Destination } from '@core/import/context'
import { isTable } from '@core/import/findings'
import { isStored, type Choice, type Planned } from '@core/import/merge'
import type { Shelf } from '@core/import/findings'
import { SHELF_NAMES, shelvesFor } from '@core/import/shelves'
import { spanText } from '@core/import/tables'
import { counted } from '@core/words'
import { computed } from 'vue'

const { entry, into } = defineProps<{ entry: Planned; into: Destination; fixed?: boolean }>()
const emit = defineEmits<{ choose: [choice: Choice] }>()

const FATES: Record<Planned['fate'], string> = {
  new: '',
  renamed: 'renamed',
  replaces: 'replaces yours',
  'name taken': 'yours is kept',
  'already here': 'already here',
  'left out': 'left out',
}

const thing = computed(() => entry.found.thing)
const shelves = computed(() => shelvesFor(entry.found, into.reader))
const about = computed(() => {
  if (!isTable(thing.value)) return into.reader.record(thing.value, into.campaign)
  const { dice, rows } = thing.value
  const some = rows.slice(0, 40).map(({ from, to, text }) => `${spanText(from, to)} ${text}`)
  return { kind: `${dice} table, ${counted(rows.length, 'row')}`, text: some.join(' · ') }
})
const valueOf = (event: Event) => (event.target as HTMLSelectElement).value
</script>

<template>
  <div class="entry" :class="{ out: !isStored(entry) }">
    <input
      v-if="!fixed"
      type="checkbox"
      :aria-label="`Import ${thing.name}`"
      :checked="isStored(entry)"
      :disabled="entry.fate === 'already here' || entry.fate === 'name taken'"
      @change="emit('choose', { leaveOut: !($event.target as HTMLInputElement).checked })"
    />
    <div class="words">
      <p class="truncate">
        <b>{{ thing.name }}</b>
        <span class="muted">{{ about.kind }}</span>
        <span class="fate">{{ FATES[entry.fate] }}</span>
      </p>
      <p class="text muted" :data-tip="about.text?.slice(0, 1000)">{{ about.text }}</p>
    </div>
    <select
      v-if="!fixed && isTable(thing) && into.reader.tableUses.length > 0"
      :aria-label="`What ${thing.name} is for`"
      :value="thing.use"
      @change="emit('choose', { use: valueOf($event) })"
    >
      <option value="">Other</option>
      <option v-for="{ id, label } in into.reader.tableUses" :key="id" :value="id">
        {{ label }}
      </option>
    </select>
    <select
      v-else-if="!fixed && shelves.length > 1"
      :aria-label="`Where ${thing.name} goes`"
      :value="entry.found.shelf"
      @change="emit('choose', { shelf: valueOf($event) as Shelf })"
    >
      <option v-for="shelf in shelves" :key="shelf" :value="shelf">{{ SHELF_NAMES[shelf] }}</option>
    </select>
    <span v-else class="shelf muted">{{ SHELF_NAMES[entry.found.shelf] }}</span>
  </div>
</template>

<style scoped>
.entry {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  height: 100%;
  padding: 0 var(--space-1);
  border-top: 1px solid var(--line);
}

.out b {
  color: var(--text-muted);
}

.words {
  flex: 1;
  min-width: 0;
}

.words span {
  margin-left: var(--space-2);
  font-size: var(--text-sm);
}

.fate {
  color: var(--warning);
}

.text {
  display: -webkit-box;
  overflow: hidden;
  font-size: var(--text-sm);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

select,
.shelf {
  flex: none;
  width: 6.5rem;
}

.shelf {
  padding-left: var(--space-3);
}
</style>
