<script setup lang="ts">
import { newLine } from '@core/campaign/create'
import { distancesIn } from '@core/campaign/distances'
import { completionsFor, describeFields, HOW_FOUND, readQuickAdd } from '@core/campaign/quick-add'
import type { Line } from '@core/campaign/schema'
import { quoted } from '@core/words'
import { useSessionStorage } from '@vueuse/core'
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../campaigns/store'
import { runKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'
import UiKey from '../ui/UiKey.vue'

const { place } = defineProps<{ action: string; place: string }>()
const emit = defineEmits<{ add: [lines: Line[]] }>()
const store = useCampaign()
const id = useId()
const input = useTemplateRef('input')
onMounted(() => input.value?.focus())

/** A line outlasts a look at the roster, or a reload. */
const text = useSessionStorage(`quick-add.${store.id}.${place}`, '', { writeDefaults: false })
const listing = ref(false)
/** Until an arrow key picks a name, Enter adds what the preview shows. */
const picked = ref(-1)
watch(text, () => ((picked.value = -1), (listing.value = true)))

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

function onKey(event: KeyboardEvent) {
  const count = completions.value.length
  if (count === 0) return
  const complete = () =>
    (text.value = completions.value[Math.max(0, picked.value)]?.text ?? text.value)
  runKey(event, {
    ArrowDown: () => (picked.value = (picked.value + 1) % count),
    ArrowUp: () => (picked.value = (Math.max(0, picked.value) + count - 1) % count),
    Escape: () => (listing.value = false),
    Tab: complete,
    Enter: picked.value >= 0 && complete,
  })
}

/** A field of one line would join pasted lines with a mere space. */
function onPaste(event: ClipboardEvent) {
  const lines =
    event.clipboardData
      ?.getData('text/plain')
      .trim()
      .split(/\s*[\r\n]\s*/) ?? []
  const field = input.value
  if (lines.length < 2 || !field) return
  event.preventDefault()
  field.setRangeText(lines.join(', '), field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end')
  text.value = field.value
}
</script>

<template>
  <form class="quick" @submit.prevent="add">
    <input
      ref="input"
      v-model="text"
      role="combobox"
      aria-label="Who is in the fight"
      aria-autocomplete="list"
      autocomplete="off"
      spellcheck="false"
      :placeholder="store.catalog.words.example"
      :aria-expanded="completions.length > 0"
      :aria-controls="`${id}-names`"
      :aria-activedescendant="picked < 0 ? undefined : `${id}-${picked}`"
      :aria-describedby="`${id}-preview`"
      :aria-invalid="!isSound"
      @keydown="onKey"
      @paste="onPaste"
    />
    <UiButton
      submit
      shortcut="Enter"
      :disabled="readings.length === 0 || !isSound"
      @mousedown.prevent
      >{{ action }}</UiButton
    >

    <div
      v-show="completions.length > 0"
      :id="`${id}-names`"
      class="names"
      role="listbox"
      aria-label="Names"
    >
      <div
        v-for="({ entry, text: completed }, index) in completions"
        :id="`${id}-${index}`"
        :key="entry.id"
        role="option"
        :aria-selected="index === picked"
        :data-tip="store.catalog.summary(store.campaign, entry.sheet)"
        @mousedown.prevent="text = completed"
      >
        <UiKey v-if="index === Math.max(0, picked)" name="Tab" aria-hidden="true" />
        <span class="truncate">{{ entry.sheet.name }}</span>
      </div>
    </div>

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

input {
  min-height: 2.375rem;
}

.names,
.preview {
  grid-column: 1 / -1;
}

.names {
  display: flex;
  gap: var(--space-1);
}

[role='option'] {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface-raised);
  cursor: pointer;
}

[role='option']:hover,
[aria-selected='true'] {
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
