<script setup lang="ts">
import { sheetOfLine } from '@core/campaign/muster'
import { editLines, freeName, inheritPosition, removeLine } from '@core/campaign/prep'
import { readArrival, readCount } from '@core/campaign/box/words'
import type { Line } from '@core/campaign/schema'
import { newEntry } from '@core/campaign/create'
import { quoted } from '@core/words'
import { Eye, EyeOff, Lock, LockOpen } from '@lucide/vue'
import { computed, defineAsyncComponent, nextTick, ref } from 'vue'
import { notify } from '../api/notices'
import TextCell from '../campaigns/parts/TextCell.vue'
import { useCampaign } from '../campaigns/store'
import NamedPortrait from '../portraits/NamedPortrait.vue'
import { vLatinKeys } from '../ui/latin-keys'
import UiButton from '../ui/UiButton.vue'
import UiMenu from '../ui/UiMenu.vue'
import RangeInput from './RangeInput.vue'
import RideSelect from './RideSelect.vue'
import { usePrep } from './use-prep'

const LineCard = defineAsyncComponent(() => import('./LineCard.vue'))

const { line } = defineProps<{ line: Line; withRides: boolean }>()
const store = useCampaign()
const { field, ridesFor, change } = usePrep()

const sheet = computed(() => sheetOfLine(store.campaign, line))
const name = computed(() => sheet.value?.name ?? 'A deleted entry')
const role = computed(() => (line.protected ? 'Protected' : line.side === 'party' ? 'Ally' : ''))
const origin = computed(() => line.sheet && (line.entry ? 'changed' : 'not in the roster'))
const showsCard = ref(false)
const rides = computed(() => ridesFor(line))
const isRiding = computed(() => rides.value.some(({ id }) => id === line.ride?.vehicle))

const column = computed(() => field.value?.columns.find(({ lines }) => lines.includes(line.id)))
/** '' where it differs from one of the party's groups to the next. */
const range = computed(() => {
  const [first = line.range, ...rest] = column.value?.ranges ?? []
  return rest.every((other) => other === first) ? first : ''
})

function set(step: string, fields: Partial<Line>, ids = [line.id]) {
  change(`${step} ${quoted(name.value)}`, (draft) => editLines(draft, ids, fields))
}

async function setRange(chosen: string) {
  set('Change the range of', { range: chosen, ranges: [] }, column.value?.lines)
  // The field follows the edit only once the new encounter has come down as a prop.
  await nextTick()
  const wasOverruled = column.value?.ranges.some((actual) => actual !== chosen)
  if (wasOverruled)
    notify(
      `The rules set the starting range of ${quoted(name.value)}. The range grid overrules them.`,
    )
}

function setGroup(group: string) {
  change(`Change the group of ${quoted(name.value)}`, (draft) => {
    if (line.side === 'party') inheritPosition(draft, line.group, group, field.value?.rows ?? [])
    editLines(draft, [line.id], { group })
  })
}

function saveToRoster() {
  const own = line.sheet
  if (!own) return
  const list = store.catalog.listFor(own)
  const free = freeName(own.name, store.campaign[list])
  const entry = newEntry(crypto.randomUUID(), { ...own, name: free })
  change(`Save ${quoted(free)} to the ${list}`, (draft, campaign) => {
    campaign[list].push(entry)
    editLines(draft, [line.id], { entry: entry.id, sheet: null, changes: '' })
  })
}

const ROLES = [
  { role: '', label: 'Make an enemy', side: 'enemy', protected: false },
  { role: 'Ally', label: 'Make an ally', side: 'party', protected: false },
  { role: 'Protected', label: 'Make a protected target', side: 'party', protected: true },
] as const

const items = computed(() => [
  ...ROLES.filter((one) => one.role !== role.value).map(({ label, side, protected: guarded }) => ({
    label,
    run: () =>
      set('Change the side of', { side, protected: guarded, ride: null, range: '', ranges: [] }),
  })),
  ...(line.sheet
    ? [{ label: `Save to the ${store.catalog.listFor(line.sheet)}`, run: saveToRoster }]
    : []),
  ...(line.sheet && line.entry
    ? [{ label: 'Drop the changes', run: () => set('Restore', { sheet: null, changes: '' }) }]
    : []),
  {
    label: 'Remove',
    danger: true,
    run: () => change(`Remove ${quoted(name.value)}`, (draft) => removeLine(draft, line.id)),
  },
])
</script>

<template>
  <tr>
    <td>
      <TextCell
        v-latin-keys
        :value="line.count"
        :aria-label="`Count of ${name}`"
        :save="(text) => set('Change the count of', { count: readCount(text) })"
      />
    </td>
    <th scope="row">
      <NamedPortrait class="face" :name="name" />
      <div class="truncate">
        <button class="name" :disabled="!sheet" data-tip="Show the card" @click="showsCard = true">
          {{ name }}
        </button>
        <small v-if="role" class="role text-party">{{ role }}</small>
        <small v-if="origin" class="origin text-warning" :data-tip="line.changes">{{
          origin
        }}</small>
      </div>
      <small class="summary hint truncate">
        {{ sheet ? store.catalog.summary(store.campaign, sheet) : 'Remove this line' }}
      </small>
      <LineCard v-if="showsCard && sheet" :line :sheet @close="showsCard = false" />
    </th>
    <td>
      <RangeInput
        v-if="column"
        :range="range"
        :blank="column.ranges.length > 1 ? 'Mixed' : 'Usual'"
        :aria-label="`Range of ${name}`"
        @set="setRange"
      />
    </td>
    <td>
      <TextCell
        v-if="!isRiding"
        v-latin-keys
        :value="String(line.arrives)"
        :aria-label="`Round in which ${name} arrives`"
        data-tip="A round, or “on call”. You can bring anyone in early."
        :save="(text) => set('Change the arrival of', { arrives: readArrival(text) })"
      />
    </td>
    <td>
      <TextCell
        v-if="!isRiding"
        :value="line.group"
        :placeholder="line.side === 'party' ? 'The party’s' : 'Its own'"
        :aria-label="`Group of ${name}`"
        :save="setGroup"
      />
    </td>
    <td v-if="withRides">
      <RideSelect
        v-if="rides.length > 0"
        :vehicles="rides"
        :ride="line.ride"
        :aria-label="`What ${name} rides in`"
        @seat="set('Seat', { ride: $event })"
      />
    </td>
    <td>
      <div class="buttons flex-row gap-0">
        <UiButton
          variant="quiet"
          size="small"
          :icon="line.hidden ? EyeOff : Eye"
          :label="`Hide ${name} from the players`"
          :aria-pressed="line.hidden"
          @click="set(line.hidden ? 'Reveal' : 'Hide', { hidden: !line.hidden })"
        />
        <UiButton
          variant="quiet"
          size="small"
          :icon="line.locked ? Lock : LockOpen"
          :label="`Keep ${name} when the generator rerolls`"
          :aria-pressed="line.locked"
          @click="set(line.locked ? 'Unlock' : 'Lock', { locked: !line.locked })"
        />
        <UiMenu :label="`More for ${name}`" :items="items" />
      </div>
    </td>
  </tr>
</template>

<style scoped>
.face {
  float: left;
  margin: var(--space-1) var(--space-2) 0 0;
}

.name {
  font: inherit;
}

.name:hover {
  text-decoration: underline;
}

.origin,
.role {
  margin-left: var(--space-2);
}

.summary {
  display: block;
  line-height: 1.15;
}

.buttons {
  justify-content: flex-end;
}

.buttons [aria-pressed='false'] {
  color: var(--text-muted);
}

.buttons [aria-pressed='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
