<script setup lang="ts">
import type { Entry } from '@core/campaign/schema'
import { carryPortrait } from '@core/campaign/portraits'
import { findUses } from '@core/campaign/uses'
import { isEntry, replacing } from '@core/library/entries'
import type { Change } from '@core/library/form'
import { catchRefusal } from '@core/refusal'
import { capitalised, quoted } from '@core/words'
import { computed, defineAsyncComponent, ref, useTemplateRef } from 'vue'
import { useCampaign } from '../campaigns/store'
import ActionButtons from '../forms/ActionButtons.vue'
import { provideFormHost } from '../forms/editing'
import TextControl from '../forms/TextControl.vue'
import PortraitButton from '../portraits/PortraitButton.vue'
import FormLayout from './FormLayout.vue'
import RowActions from './RowActions.vue'
import type { ShelfRow } from './rows'
import TagEditor from './TagEditor.vue'
import { useShelf } from './use-shelf'
import { useWorkbench } from './workbench'

const { row } = defineProps<{ row: ShelfRow }>()

const WeaponOdds = defineAsyncComponent(() => import('../odds/WeaponOdds.vue'))
const MOST_USES = 10

const { shelf } = useShelf()
const store = useCampaign()
const bench = useWorkbench()
const form = computed(() => shelf.form(bench.value, row.kept))
const uses = computed(() => findUses(store.campaign, [row.id]))
const fights = computed(() => isEntry(row.kept) && shelf.id !== 'armory')
const title = useTemplateRef('title')
const nameError = ref<string>()

const apply = (what: string, change: Change) => void store.edit(`${row.name}: ${what}`, change)
provideFormHost({ apply })

function rename(name: string): boolean {
  nameError.value = catchRefusal(() =>
    store.edit(`Rename ${quoted(row.name)}`, (draft) => {
      shelf.rename(row.kept, name)(draft)
      if (fights.value) carryPortrait(draft, row.name, name.trim())
    }),
  )
  return nameError.value === undefined
}

function saveNotes(notes: string): boolean {
  apply(
    'Notes',
    replacing<Entry>(shelf.id, [row.id], (entry) => ({ ...entry, notes })),
  )
  return true
}

defineExpose({
  editName() {
    const input = title.value?.querySelector('input')
    input?.focus()
    input?.select()
  },
})
</script>

<template>
  <FormLayout :form="form" label="Builder">
    <template #title
      ><PortraitButton v-if="fights" :name="row.name" />
      <div ref="title" class="naming">
        <TextControl
          class="name"
          aria-label="Name"
          spellcheck="false"
          :aria-invalid="nameError !== undefined"
          :value="row.name"
          :save="rename"
          @revert="nameError = undefined"
        />
      </div>
      <ActionButtons :actions="form.actions" @run="apply($event.label, $event.run())" />
      <RowActions :rows="[row]" /> </template
    ><template #header>
      <small v-if="nameError" class="text-danger" role="alert">{{ nameError }}</small>
      <TagEditor v-if="isEntry(row.kept)" :rows="[row]" />
    </template>
    <label v-if="isEntry(row.kept)" class="stack gap-1">
      <span class="caption">Notes</span>
      <TextControl multiline rows="3" :value="row.kept.notes" :save="saveNotes" />
    </label>
    <template #aside>
      <WeaponOdds v-if="form.weapon" :line="form.weapon" />
      <div v-if="uses.length > 0" class="uses stack gap-1 text-sm">
        <h3 class="caption">Used in</h3>
        <p v-for="({ where }, index) in uses.slice(0, MOST_USES)" :key="index">
          {{ capitalised(where) }}
        </p>
        <p v-if="uses.length > MOST_USES">and {{ uses.length - MOST_USES }} more</p>
      </div>
    </template>
  </FormLayout>
</template>

<style scoped>
.naming {
  display: flex;
  flex: 1 1 6rem;
}

.naming > :deep(.name) {
  flex: 1;
  width: 0;
  margin-left: calc(-1 * var(--space-2));
  font: 600 var(--text-xl) / 1.15 var(--font-display);
  text-overflow: ellipsis;
}

.naming > :deep(.name:not(:hover, :focus, [aria-invalid='true'])) {
  border-color: transparent;
  background: none;
}

.uses {
  margin-top: var(--space-2);
}
</style>
