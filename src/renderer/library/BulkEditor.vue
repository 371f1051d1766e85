<script setup lang="ts">
import type { BuilderPage, Change } from '@core/library/form'
import { withCommas } from '@core/words'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import { provideFormHost } from '../forms/editing'
import UiButton from '../ui/UiButton.vue'
import FormLayout from './FormLayout.vue'
import RowActions from './RowActions.vue'
import type { ShelfRow } from './rows'
import { wordsFor } from './shelf-actions'
import TagEditor from './TagEditor.vue'
import { useShelf } from './use-shelf'
import { useWorkbench } from './workbench'

const { rows } = defineProps<{ rows: readonly ShelfRow[] }>()
const emit = defineEmits<{ close: [] }>()

const MOST_LISTED = 30

const { shelf } = useShelf()
const store = useCampaign()
const bench = useWorkbench()
const form = computed((): BuilderPage => {
  const chosen = rows.map(({ kept }) => kept)
  return { sections: shelf.bulk(bench.value, chosen), figures: [], warnings: [] }
})

provideFormHost<Change>({
  apply: (what, change) => store.edit(`${wordsFor(rows)}: ${what}`, change),
})
</script>

<template>
  <FormLayout :form="form" label="Bulk edit">
    <template #title>
      <h2 class="text-xl grow">{{ withCommas(rows.length) }} chosen</h2>
      <RowActions :rows="rows" />
      <UiButton size="small" @click="emit('close')">Done</UiButton> </template
    ><template #header>
      <TagEditor v-if="shelf.id !== 'tables'" :rows="rows" />
    </template>
    <template #aside>
      <p v-for="{ id, name, summary } in rows.slice(0, MOST_LISTED)" :key="id" class="stack gap-0">
        <b class="truncate">{{ name }}</b>
        <small class="muted truncate">{{ summary }}</small>
      </p>
      <p v-if="rows.length > MOST_LISTED" class="muted">
        And {{ withCommas(rows.length - MOST_LISTED) }} more.
      </p>
    </template>
  </FormLayout>
</template>
