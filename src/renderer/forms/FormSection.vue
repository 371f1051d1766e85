<script setup lang="ts">
import type { Action, Row, Section } from '@core/forms/model'
import { quoted } from '@core/words'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { usePages } from '../ui/pages'
import UiPager from '../ui/UiPager.vue'
import ActionButtons from './ActionButtons.vue'
import { useFormHost } from './editing'
import FormFields from './FormFields.vue'
import FormPicker from './FormPicker.vue'
import FormRow from './FormRow.vue'
import InUseDialog from './InUseDialog.vue'
import { keyRows, type KeyedRow } from './row-keys'

const { section } = defineProps<{ section: Section<unknown>; nested?: boolean }>()

const { apply } = useFormHost()
const root = useTemplateRef('root')
const rows = computed(() => section.list?.rows ?? [])
const { pages, shown } = usePages(() => rows.value, 100)
const keyed = computed<KeyedRow[]>((before) =>
  keyRows(
    rows.value.map(({ title }) => title),
    before,
  ),
)
const keyAt = (index: number) => keyed.value[index]?.key
/** The key of the row that is open. */
const opened = ref<number>()
const asking = shallowRef<{ row: Row<unknown>; uses: string[] }>()

/** An action that adds a row leaves the cursor in it. */
async function run(action: Action<unknown>) {
  const before = rows.value.length
  apply(action.label, action.run())
  await nextTick()
  if (rows.value.length !== before + 1) return
  opened.value = keyAt(before)
  pages.turnTo(before)
  await nextTick()
  const added = root.value?.querySelector(':scope > ul > li:last-child')
  const text = added?.querySelector<HTMLInputElement>('.text input')
  text?.focus()
  text?.select()
}

function moveUp(row: Row<unknown>) {
  opened.value = undefined
  if (row.moveUp) apply(`Move ${row.title} up`, row.moveUp())
}

function remove(row: Row<unknown>, uses = row.uses?.() ?? []) {
  asking.value = uses.length > 0 ? { row, uses } : undefined
  if (asking.value || !row.remove) return
  opened.value = undefined
  apply(`Remove ${row.title}`, row.remove())
  root.value?.focus({ preventScroll: true })
}
</script>

<template>
  <section
    ref="root"
    class="stack"
    :class="{ nested }"
    role="group"
    :aria-label="section.title"
    tabindex="-1"
  >
    <header class="flex-row wrap">
      <component :is="nested ? 'h3' : 'h2'" class="heading">
        {{ section.title }}
        <span v-if="section.badge" class="badge tinted text-danger">{{
          section.badge
        }}</span></component
      >
      <FormPicker v-if="section.picker" :picker="section.picker" />
      <ActionButtons :actions="section.actions" @run="run" />
    </header>
    <p v-if="section.hint" class="hint">{{ section.hint }}</p>
    <FormFields v-if="section.fields" :fields="section.fields" />
    <ul v-if="section.list && rows.length > 0" class="stack gap-1">
      <FormRow
        v-for="(row, index) in shown"
        :key="keyAt(pages.start + index)"
        :row="row"
        :look="section.list.look"
        :open="opened === keyAt(pages.start + index) && row.sections !== undefined"
        @toggle="
          opened = opened === keyAt(pages.start + index) ? undefined : keyAt(pages.start + index)
        "
        @move-up="moveUp(row)"
        @remove="remove(row)"
      >
        <FormSection v-for="inner in row.sections?.()" :key="inner.title" :section="inner" nested />
      </FormRow>
    </ul>
    <p v-else-if="section.list" class="muted">{{ section.list.empty }}</p>
    <UiPager :pages of="rows" />
    <InUseDialog
      v-if="asking"
      :title="`Delete ${quoted(asking.row.title)}?`"
      :uses="asking.uses"
      @close="asking = undefined"
      @confirm="remove(asking.row, [])"
    >
      They keep its name, and lose its effect.
    </InUseDialog>
  </section>
</template>

<style scoped>
section {
  outline: none;
}

header {
  padding-bottom: var(--space-1);
  border-bottom: 1px solid var(--line);
}

.heading {
  flex: 1 0 auto;
}

.badge {
  padding: 0 var(--space-2);
  border-radius: var(--radius-sm);
}

.nested .heading {
  font-size: var(--text-md);
}
</style>
