<script setup lang="ts">
import type { Shelf } from '@core/library/shelf'
import { withCommas } from '@core/words'
import { Plus } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, useTemplateRef } from 'vue'
import LibraryActions from '../exchange/LibraryActions.vue'
import InUseDialog from '../forms/InUseDialog.vue'
import { readKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import BulkEditor from './BulkEditor.vue'
import EntryBuilder from './EntryBuilder.vue'
import { wordsFor } from './shelf-actions'
import ShelfList from './ShelfList.vue'
import { SHELF_TITLES } from './titles'
import { provideShelf } from './use-shelf'

const { shelf } = defineProps<{ shelf: Shelf }>()

const { browsing, actions } = provideShelf(shelf)
const { rows, open, chosen } = browsing
const { asking } = actions
const list = useTemplateRef('list')
const builder = useTemplateRef('builder')
const chosenIds = computed(() => chosen.value.map(({ id }) => id))

async function editName() {
  await nextTick()
  builder.value?.editName()
}

function create(kind = shelf.makes[0]) {
  if (kind) actions.create(kind)
  return editName()
}

useEventListener('keydown', (event) => {
  const typing =
    'input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=menu]'
  const { chord, text } = readKey(event)
  if (event.repeat || (event.target instanceof Element && event.target.closest(typing))) return
  if (chord === '/' || text === '/') list.value?.search()
  else if (chord === 'N') void create()
  else return
  event.preventDefault()
})
</script>

<template>
  <div class="screen">
    <header class="flex-row wrap">
      <h1>{{ SHELF_TITLES[shelf.id] }}</h1>
      <span class="muted grow">{{ withCommas(rows.length) }}</span>
      <LibraryActions :shelf="shelf.id" :chosen="chosenIds" />
      <UiButton
        v-for="(kind, index) in shelf.makes"
        :key="kind.noun"
        :variant="index === 0 ? 'primary' : undefined"
        :icon="Plus"
        :data-tip="index === 0 ? 'N' : undefined"
        @click="create(kind)"
      >
        New {{ kind.noun }}
      </UiButton>
    </header>
    <UiEmpty
      v-if="rows.length === 0"
      :title="shelf.id === 'tables' ? 'No tables yet' : `Nothing in the ${shelf.id} yet`"
    >
      {{ shelf.about }} Make a {{ shelf.makes[0]?.noun }}, or import what you have.
      <template #actions>
        <UiButton :icon="Plus" @click="create()">Make the first</UiButton>
      </template>
    </UiEmpty>
    <div v-else class="panes filled grow">
      <ShelfList ref="list" @edit="editName" />
      <BulkEditor v-if="chosen.length > 0" :rows="chosen" @close="browsing.tick(chosen, false)" />
      <EntryBuilder v-else-if="open" :key="open.id" ref="builder" :row="open" />
    </div>
    <InUseDialog
      v-if="asking"
      :title="`Delete ${wordsFor(asking.rows)}?`"
      :uses="asking.uses"
      @close="asking = undefined"
      @confirm="actions.remove(asking.rows)"
    >
      <template v-if="shelf.id === 'roster' || shelf.id === 'garage'">
        Each encounter keeps a copy of its own.
      </template>
    </InUseDialog>
  </div>
</template>

<style scoped>
header {
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--line);
}

.panes {
  grid-template-columns: clamp(14rem, 24%, 22rem) minmax(0, 1fr);
}

@container app (width < 38rem) {
  .panes {
    grid-template: 16rem 32rem / minmax(0, 1fr);
    overflow: auto;
  }
}
</style>
