<script setup lang="ts">
import { withCommas } from '@core/words'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { readKey, runKey } from './keys'
import { folded, searcher } from './search'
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
      return { command, key, words: `${key} ${folded(`${command.group} ${command.words ?? ''}`)}` }
    }),
  ),
)
const matches = computed(() => search.value(query.value))
const found = computed(() => matches.value.slice(0, MOST).map(({ command }) => command))

const list = useTemplateRef('list')
function moveTo(index: number) {
  active.value = (index + found.value.length) % found.value.length || 0
  list.value?.children[active.value]?.scrollIntoView({ block: 'nearest' })
}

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
watch(query, () => moveTo(0))

function onKey(event: KeyboardEvent) {
  // The screen under the palette must not hear the Enter that closes it.
  if (readKey(event).name === 'Enter') event.stopPropagation()
  return runKey(event, {
    ArrowDown: () => moveTo(active.value + 1),
    ArrowUp: () => moveTo(active.value - 1),
    Enter: enter,
  })
}

function catchUp() {
  const typed = early?.()
  query.value += typed?.text ?? ''
  return typed?.entered && enter()
}
</script>

<template>
  <UiDialog :title="title" width="40rem" @close="emit('close')">
    <input
      v-model="query"
      role="combobox"
      aria-label="Search the commands"
      aria-expanded="true"
      aria-controls="palette-list"
      :aria-activedescendant="found.length > 0 ? `palette-${active}` : undefined"
      :placeholder="placeholder"
      autocomplete="off"
      @focus="catchUp"
      @keydown="onKey"
    />
    <ul id="palette-list" ref="list" role="listbox" aria-label="Commands" tabindex="0">
      <li
        v-for="(command, index) in found"
        :id="`palette-${index}`"
        :key="index"
        role="option"
        :aria-selected="index === active"
        @pointermove="active = index"
        @click="take(command)"
      >
        <span class="truncate" dir="auto">{{ command.label }}</span>
        <span class="group truncate">{{ command.group }}</span>
        <UiKey v-if="command.key" :name="command.key" />
      </li>
    </ul>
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
input {
  width: 100%;
}

ul {
  max-height: 50vh;
  margin: var(--space-2) 0 0;
  padding: 0;
  overflow: auto;
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-sm);
  cursor: pointer;
}

.detail {
  margin-top: var(--space-2);
  padding: var(--space-2) var(--space-2) 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
  white-space: pre-line;
}

.group {
  flex-shrink: 4;
  margin-left: auto;
  color: var(--text-muted);
  font-size: var(--text-sm);
}

[aria-selected='true'],
[aria-selected='true'] .group {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
