<script setup lang="ts">
import type { Destination } from '@core/import/context'
import type { Choice, OnClash, Plan } from '@core/import/plan'
import { counted } from '@core/words'
import { computed, ref } from 'vue'
import UiButton from '../ui/UiButton.vue'
import UiPanel from '../ui/UiPanel.vue'
import UiVirtualList from '../ui/UiVirtualList.vue'
import ClashSelect from './ClashSelect.vue'
import PreviewRow from './PreviewRow.vue'

/** `fixed` is for an export that can only be taken whole. */
const { plan, into } = defineProps<{ plan: Plan; into: Destination; fixed?: boolean }>()
const emit = defineEmits<{ choose: [id: string, choice: Choice]; showLine: [line: number] }>()
const onClash = defineModel<OnClash>('onClash', { required: true })
const toParty = defineModel<boolean>('toParty')

const PAGE = 100
const shown = ref(PAGE)
/** What differs from the GM's own comes first, so that one change among thousands is seen. */
const rows = computed(() => {
  const all = [...plan.missions, ...plan.entries]
  return [
    ...all.filter(({ mine }) => mine),
    ...all.filter(({ mine, fate }) => !mine && fate !== 'already here'),
    ...all.filter(({ fate }) => fate === 'already here'),
  ]
})
const clashes = computed(() => rows.value.filter(({ mine }) => mine).length)
/** Whether several of the entries would go to a list from which they could join the party. */
const hasFighters = computed(
  () => plan.entries.filter(({ found }) => ['roster', 'garage'].includes(found.shelf)).length > 1,
)
const imported = computed(() => ({ ...into.campaign, ...plan.changes }))
const title = computed(() => {
  const here = plan.entries.filter(({ fate }) => fate === 'already here').length
  const read = `${counted(plan.entries.length, 'entry', 'entries')} read`
  return here > 0 ? `${read}, ${here} already here` : read
})
const skipped = computed(() => plan.problems.filter((problem) => problem.skipped).length)
const problemsTitle = computed(
  () =>
    counted(plan.problems.length, 'problem') + (skipped.value ? `, ${skipped.value} left out` : ''),
)
</script>

<template>
  <UiPanel class="grow" :title="title">
    <template #actions>
      <label v-if="!fixed && (hasFighters || toParty)" class="flex-row">
        <input v-model="toParty" type="checkbox" />
        All to the party
      </label>
      <label v-if="clashes > 0" class="clash flex-row text-warning">
        {{ counted(clashes, 'differs', 'differ') }} from yours
        <ClashSelect v-model="onClash" />
      </label>
    </template>
    <UiVirtualList v-slot="{ item }" class="grow" :items="rows" :row-height="68" tabindex="0">
      <PreviewRow
        :key="item.source"
        :row="item"
        :into="into"
        :imported="imported"
        :fixed="fixed"
        @choose="emit('choose', item.source, $event)"
      />
    </UiVirtualList>
  </UiPanel>
  <UiPanel
    v-if="plan.problems.length + plan.remarks.length > 0"
    class="problems no-shrink"
    :title="plan.problems.length > 0 ? problemsTitle : 'How it was read'"
  >
    <ul class="stack gap-1 scroll break-anywhere" tabindex="0">
      <li
        v-for="({ line, message, skipped: lost }, index) in plan.problems.slice(0, shown)"
        :key="index"
        class="flex-row baseline"
      >
        <button
          v-if="line"
          class="line no-shrink"
          :class="{ lost }"
          @click="emit('showLine', line)"
        >
          Line {{ line }}
        </button>
        <span>{{ message }}</span>
      </li>
      <li v-if="plan.problems.length > shown" class="flex-row">
        <UiButton size="small" @click="shown += PAGE">Show more</UiButton>
      </li>
      <li
        v-for="(remark, index) in plan.remarks.slice(0, PAGE)"
        :key="`remark ${index}`"
        class="muted"
      >
        {{ remark }}
      </li>
    </ul>
  </UiPanel>
</template>

<style scoped>
.clash {
  margin-left: var(--space-4);
}

.clash select {
  color: var(--text);
}

.problems {
  max-height: 35%;
}

.line {
  min-width: 3.5rem;
  min-height: 1.5rem;
  color: var(--warning);
  font-weight: 600;
  text-decoration: underline;
}

.lost {
  color: var(--danger);
}
</style>
