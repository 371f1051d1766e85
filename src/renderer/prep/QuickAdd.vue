<script setup lang="ts">
import { completionsFor, readQuickAdd, withOneMore } from '@core/campaign/quick-add'
import type { Encounter, Entry, Line } from '@core/campaign/schema'
import { useSessionStorage } from '@vueuse/core'
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../campaigns/store'
import { afterFrame } from '../ui/after-frame'
import UiButton from '../ui/UiButton.vue'
import UiCombobox from '../ui/UiCombobox.vue'
import UiKey from '../ui/UiKey.vue'
import QuickPreview from './QuickPreview.vue'
import RosterList from './RosterList.vue'

/** The lines join `encounter`, or else make a new one. */
const { place, encounter } = defineProps<{ action: string; place: string; encounter?: Encounter }>()
const emit = defineEmits<{ add: [lines: Line[]] }>()
const store = useCampaign()
const id = useId()
const form = useTemplateRef('form')
const focus = () => form.value?.querySelector('input')?.focus()
onMounted(async () => {
  focus()
  // The first reading indexes the roster and compiles the reader, so no key is made to wait for it.
  const { catalog, campaign } = store
  await afterFrame()
  const trial = `${catalog.words.example}, elite ${campaign.roster[0]?.sheet.name}, 2 s`
  readQuickAdd(catalog, campaign, trial)
  completionsFor(catalog, campaign, trial)
})

/** A line outlasts a look at the roster, or a reload. */
const text = useSessionStorage(`quick-add.${store.id}.${place}`, '', { writeDefaults: false })
const listing = ref(false)
/** Until an arrow key picks a name, Enter adds what the preview shows. */
const picking = ref(false)
const active = ref(0)
watch(text, () => ((picking.value = false), (listing.value = true)))

const readings = computed(() =>
  text.value === ''
    ? []
    : readQuickAdd(store.catalog, store.campaign, text.value, {
        encounter,
        newId: () => crypto.randomUUID(),
      }),
)
const usable = computed(() =>
  readings.value.flatMap((reading) => ('fields' in reading ? [reading] : [])),
)
const isSound = computed(() => usable.value.length === readings.value.length)
const completions = computed(() =>
  listing.value ? completionsFor(store.catalog, store.campaign, text.value) : [],
)

/** It gives false, and keeps the text, while any part cannot be read. */
function add(): boolean {
  if (!isSound.value) return false
  const lines = usable.value.map(({ fields }) => fields)
  text.value = ''
  if (lines.length > 0) emit('add', lines)
  return true
}
defineExpose({ add })

function choose(chosen: string) {
  text.value = chosen
  focus()
}

const pick = (entry: Entry) => choose(withOneMore(store.campaign, text.value, entry))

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
  <div class="beside">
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

      <QuickPreview
        v-if="readings.length > 0"
        :id="`${id}-preview`"
        class="preview"
        :readings
        @choose="choose"
      />
      <small v-else :id="`${id}-preview`" class="muted preview">
        Say who is there in your own words, or click names in the list. After a name can come a
        range,
        <i>round 2</i>, <i>on call</i>, <i>hidden</i>, <i>protected</i>, <i>ally</i>,
        <i>group North</i>, <i>elite</i>, <i>weak</i>, or stats in brackets.
      </small>
    </form>
    <RosterList @pick="pick" />
  </div>
</template>

<style scoped>
.beside {
  display: flex;
  gap: var(--space-3);
}

.quick {
  display: grid;
  flex: 1;
  align-content: start;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-2);
}

.beside :deep(input) {
  min-height: 2.375rem;
}

.quick > button {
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
</style>
