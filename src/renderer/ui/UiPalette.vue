<script setup lang="ts">
import { withCommas } from '@core/words'
import { computed, ref, watch } from 'vue'
import { folded, searcher } from './search'
import UiCombobox from './UiCombobox.vue'
import UiDialog from './UiDialog.vue'
import UiKey from './UiKey.vue'

export interface PaletteCommand {
  label: string
  /** What it belongs to, which is searched too. */
  group: string
  /** More that it can be found by. */
  words?: string
  /** Shown under the list while it is the one that Enter would take. */
  detail?: string
  /** It is only something to read, so it comes after whatever can be done. */
  background?: boolean
  key?: string | undefined
  run(): unknown
}

const {
  commands,
  loading,
  early,
  placeholder = 'Type to search',
} = defineProps<{
  title: string
  commands: PaletteCommand[]
  placeholder?: string
  /** More commands are on their way, and will go after these. */
  loading?: boolean
  /** Gives what was typed before the palette had the keyboard. */
  early?: () => { text: string; entered: boolean }
}>()
const emit = defineEmits<{ close: [] }>()

const MOST = 50
const query = ref('')
const active = ref(0)
const search = computed(() =>
  searcher(
    commands.map((command) => {
      const key = folded(command.label)
      const words = `${key} ${folded(`${command.group} ${command.words ?? ''}`)}`
      return { command, key, words, background: command.background }
    }),
  ),
)
const matches = computed(() => search.value(query.value))
const found = computed(() => matches.value.slice(0, MOST).map(({ command }) => command))

function take(command: PaletteCommand | undefined) {
  if (!command) return
  emit('close')
  return command.run()
}

/** Enter waits for the rest to load, unless nothing in it could go ahead of the first match. */
const waiting = ref(false)
function enter() {
  const sure = active.value > 0 || matches.value[0]?.key.startsWith(folded(query.value).trim())
  waiting.value = loading && !sure
  return waiting.value ? undefined : take(found.value[active.value])
}
watch(
  () => loading,
  () => waiting.value && enter(),
  { flush: 'post' },
)
watch(query, () => (waiting.value = false), { flush: 'sync' })

function catchUp() {
  const typed = early?.()
  query.value += typed?.text ?? ''
  return typed?.entered && enter()
}
</script>

<template>
  <UiDialog :title="title" width="40rem" @close="emit('close')">
    <div class="palette stack">
      <UiCombobox
        v-slot="{ item }"
        v-model="query"
        v-model:active="active"
        aria-label="Search the commands"
        list-label="Commands"
        :items="found"
        :keys="{ Enter: enter }"
        :placeholder="placeholder"
        @focus="catchUp"
        @pick="take"
      >
        <span class="truncate" dir="auto">{{ item.label }}</span>
        <span class="group hint truncate">{{ item.group }}</span>
        <UiKey v-if="item.key" :name="item.key" />
      </UiCombobox>
    </div>
    <p v-if="found[active]?.detail" class="detail">{{ found[active]?.detail }}</p>
    <p v-else-if="matches.length > MOST" class="detail muted">
      {{ withCommas(matches.length - MOST) }} more. Type to narrow them down.
    </p>
    <p v-else-if="found.length === 0" class="muted">
      {{ loading ? 'Looking…' : 'Nothing matches. Try fewer words.' }}
    </p>
  </UiDialog>
</template>

<style scoped>
.palette :deep([role='listbox']) {
  max-height: 50vh;
}

.detail {
  margin-top: var(--space-2);
  padding: var(--space-2) var(--space-2) 0;
  border-top: 1px solid var(--line);
  white-space: pre-line;
}

.group {
  flex-shrink: 4;
  margin-left: auto;
}

.palette :deep([aria-selected='true']),
[aria-selected='true'] .group {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
