<script setup lang="ts">
import { newLine } from '@core/campaign/create'
import { distancesIn } from '@core/campaign/distances'
import { completionsFor, describeFields, HOW_FOUND, readQuickAdd } from '@core/campaign/quick-add'
import type { Line } from '@core/campaign/schema'
import { quoted } from '@core/words'
import { useSessionStorage } from '@vueuse/core'
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiButton from '../ui/UiButton.vue'
import UiCombobox from '../ui/UiCombobox.vue'
import UiKey from '../ui/UiKey.vue'

const { place } = defineProps<{ action: string; place: string }>()
const emit = defineEmits<{ add: [lines: Line[]] }>()
const store = useCampaign()
const id = useId()
const form = useTemplateRef('form')
onMounted(() => form.value?.querySelector('input')?.focus())

/** A line outlasts a look at the roster, or a reload. */
const text = useSessionStorage(`quick-add.${store.id}.${place}`, '', { writeDefaults: false })
const listing = ref(false)
/** Until an arrow key picks a name, Enter adds what the preview shows. */
const picking = ref(false)
const active = ref(0)
watch(text, () => ((picking.value = false), (listing.value = true)))

const readings = computed(() => readQuickAdd(store.catalog, store.campaign, text.value))
const usable = computed(() =>
  readings.value.flatMap((reading) => ('fields' in reading ? [reading] : [])),
)
const isSound = computed(() => usable.value.length === readings.value.length)
const completions = computed(() =>
  listing.value ? completionsFor(store.campaign, text.value) : [],
)

/** It gives false, and keeps the text, while any part cannot be read. */
function add(): boolean {
  if (!isSound.value) return false
  const lines = usable.value.map(({ fields }) => newLine(crypto.randomUUID(), fields))
  text.value = ''
  if (lines.length > 0) emit('add', lines)
  return true
}
defineExpose({ add })

const keys = computed(() => {
  const offered = completions.value[active.value]
  const startAt = (index: number) =>
    !picking.value && (() => ((picking.value = true), (active.value = index)))
  return (
    offered && {
      ArrowDown: startAt(0),
      ArrowUp: startAt(completions.value.length - 1),
      Escape: () => (listing.value = false),
      Tab: () => (text.value = offered.text),
      Enter: !picking.value && add,
    }
  )
})

/** A field of one line would join pasted lines with a mere space. */
function onPaste(event: ClipboardEvent) {
  const lines =
    event.clipboardData
      ?.getData('text/plain')
      .trim()
      .split(/\s*[\r\n]\s*/) ?? []
  if (lines.length < 2) return
  const field = event.target as HTMLInputElement
  event.preventDefault()
  field.setRangeText(lines.join(', '), field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end')
  text.value = field.value
}
</script>

<template>
  <form ref="form" class="quick" :class="{ picking }" @submit.prevent="add">
    <UiCombobox
      v-slot="{ item, index }"
      v-model="text"
      v-model:active="active"
      aria-label="Who is in the fight"
      list-label="Names"
      spellcheck="false"
      :items="completions"
      :keys="keys"
      :placeholder="store.catalog.words.example"
      :aria-describedby="`${id}-preview`"
      :aria-invalid="!isSound"
      @paste="onPaste"
      @pick="text = $event.text"
    >
      <UiKey v-if="index === active" name="Tab" aria-hidden="true" />
      <span class="truncate" :data-tip="store.catalog.summary(store.campaign, item.entry.sheet)">
        {{ item.entry.sheet.name }}
      </span>
    </UiCombobox>
    <UiButton
      submit
      shortcut="Enter"
      :disabled="readings.length === 0 || !isSound"
      @mousedown.prevent
      >{{ action }}</UiButton
    >

    <ul v-if="readings.length > 0" :id="`${id}-preview`" class="preview" aria-label="Preview">
      <li v-for="(reading, index) in readings" :key="index">
        <span v-if="'problem' in reading" class="problem"
          >{{ quoted(reading.text) }}: {{ reading.problem }}</span
        >
        <template v-else>
          <b>{{
            describeFields(
              distancesIn(store.catalog, store.campaign),
              reading.sheet.name,
              reading.fields,
            )
          }}</b>
          <small class="muted">{{ store.catalog.summary(store.campaign, reading.sheet) }}</small>
          <small v-if="reading.how !== 'named'" class="note">{{ HOW_FOUND[reading.how] }}</small>
        </template>
      </li>
    </ul>
    <small v-else :id="`${id}-preview`" class="muted preview">
      A count, a name, and then any of: a range, <i>round 2</i>, <i>on call</i>, <i>hidden</i>,
      <i>protected</i>, <i>ally</i>, <i>group North</i>, or stats in brackets.
    </small>
  </form>
</template>

<style scoped>
.quick {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-2);
}

.quick :deep(input) {
  min-height: 2.375rem;
}

button {
  grid-area: 1 / 2;
}

.quick :deep([role='listbox']),
.preview {
  grid-column: 1 / -1;
}

.quick :deep([role='listbox']) {
  display: flex;
  gap: var(--space-1);
}

.quick :deep([role='option']) {
  border: 1px solid var(--line);
  background: var(--surface-raised);
}

.quick :deep([role='option']:hover),
.picking :deep([role='option'][aria-selected='true']) {
  border-color: var(--accent);
}

ul {
  margin: 0;
  padding: 0 0 0 var(--space-3);
  border-left: 2px solid var(--accent);
  list-style: none;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 var(--space-2);
  overflow-wrap: anywhere;
}

.problem {
  color: var(--danger);
}

.note {
  color: var(--warning);
}
</style>
