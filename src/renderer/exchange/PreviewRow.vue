<script setup lang="ts">
import type { Campaign } from '@core/campaign/schema'
import { entryChanges, missionChanges } from '@core/import/changes'
import type { Destination } from '@core/import/context'
import { isTable, type Shelf } from '@core/import/findings'
import { isStored, type Choice, type Fate } from '@core/import/plan'
import type { OnClash, Planned, PlannedMission } from '@core/import/plan'
import { SHELF_NAMES, shelvesFor } from '@core/import/shelves'
import { spanText } from '@core/import/tables'
import { counted } from '@core/words'
import { computed } from 'vue'
import ChangeList from './ChangeList.vue'
import ClashSelect from './ClashSelect.vue'

/** `imported` is the campaign as the import would leave it. */
const { row, into, imported } = defineProps<{
  row: Planned | PlannedMission
  into: Destination
  imported: Campaign
  fixed?: boolean
}>()
const emit = defineEmits<{ choose: [choice: Choice] }>()

const FATES: Partial<Record<Fate, string>> = {
  renamed: 'renamed',
  'mine kept': 'yours is kept',
  'already here': 'already here',
  'left out': 'left out',
}

const found = computed(() => ('found' in row ? row.found : undefined))
const shelves = computed(() => (found.value ? shelvesFor(found.value, into.reader) : []))
const about = computed(() => {
  if ('mission' in row) {
    const { name, encounters } = row.mission
    const kind = `mission, ${counted(encounters.length, 'encounter')}`
    return { name, kind, text: encounters.map((one) => one.name).join(' · ') }
  }
  const { thing } = row.found
  if (!isTable(thing)) return into.reader.record(thing, imported)
  const { name, dice, rows } = thing
  const some = rows.slice(0, 40).map(({ from, to, text }) => `${spanText(from, to)} ${text}`)
  return { name, kind: `${dice} table, ${counted(rows.length, 'row')}`, text: some.join(' · ') }
})
const changes = computed(() => {
  if (row.fate !== 'updated' || !row.mine) return undefined
  if ('mission' in row) return missionChanges(row.mine, row.mission, imported)
  return entryChanges(row.mine, row.found, into)
})
const fate = computed(() =>
  changes.value ? `${counted(changes.value.length, 'change')} to yours` : FATES[row.fate],
)
const onClash = computed<OnClash>({
  get: () => (row.fate === 'updated' ? 'update' : isStored(row) ? 'keep both' : 'keep mine'),
  set: (onClash) => emit('choose', { onClash, leaveOut: false }),
})
const valueOf = (event: Event) => (event.target as HTMLSelectElement).value
</script>

<template>
  <div class="entry flex-row gap-3">
    <input
      v-if="!fixed"
      type="checkbox"
      :aria-label="`Import ${about.name}`"
      :checked="isStored(row)"
      :disabled="row.fate === 'already here' || row.fate === 'mine kept'"
      @change="emit('choose', { leaveOut: !($event.target as HTMLInputElement).checked })"
    />
    <div class="grow">
      <p class="title truncate">
        <b :class="{ muted: !isStored(row) }">{{ about.name }}</b>
        <span class="muted">{{ about.kind }}</span>
        <span :class="row.fate === 'already here' ? 'muted' : 'text-warning'">{{ fate }}</span>
      </p>
      <ChangeList v-if="changes" :name="about.name" :changes="changes" />
      <p v-else class="hint two-lines" :data-tip="about.text?.slice(0, 1000)">{{ about.text }}</p>
    </div>
    <ClashSelect
      v-if="row.mine"
      v-model="onClash"
      class="clash"
      :aria-label="`What to do with your ${about.name}`"
    />
    <select
      v-if="!fixed && found && isTable(found.thing) && into.reader.tableUses.length > 0"
      :aria-label="`What ${about.name} is for`"
      :value="found.thing.use"
      @change="emit('choose', { use: valueOf($event) })"
    >
      <option value="">Other</option>
      <option v-for="{ id, label } in into.reader.tableUses" :key="id" :value="id">
        {{ label }}
      </option>
    </select>
    <select
      v-else-if="!fixed && found && shelves.length > 1"
      :aria-label="`Where ${about.name} goes`"
      :value="found.shelf"
      @change="emit('choose', { shelf: valueOf($event) as Shelf })"
    >
      <option v-for="shelf in shelves" :key="shelf" :value="shelf">{{ SHELF_NAMES[shelf] }}</option>
    </select>
    <span v-else class="shelf muted">{{ found ? SHELF_NAMES[found.shelf] : 'Missions' }}</span>
  </div>
</template>

<style scoped>
.entry {
  height: 100%;
  padding: 0 var(--space-1);
  border-top: 1px solid var(--line);
}

.title span {
  margin-left: var(--space-2);
  font-size: var(--text-sm);
}

select,
.shelf {
  flex: none;
  width: 6.5rem;
}

select.clash {
  width: 8rem;
}

.shelf {
  padding-left: var(--space-3);
}
</style>
