<script setup lang="ts">
import { computed, ref } from 'vue'
import KeyTable from '../../palette/KeyTable.vue'
import { EVERYWHERE } from '../../palette/screen-keys'
import { readKey } from '../../ui/keys'
import UiButton from '../../ui/UiButton.vue'
import UiKey from '../../ui/UiKey.vue'
import { useFight } from '../fight-store'
import { useView } from '../view-store'
import { REOPEN_KEY, useBindings } from './bindings'
import { canBind } from './rebinding'

const store = useFight()
const view = useView()
const bindings = useBindings()

const FIXED = {
  Enter: 'Use the total that you typed, or roll if the field is empty',
  '1, 2, 3': 'A digit picks an option, and Enter takes it',
  Badge: 'A row’s key aims at it, or answers “who”',
  '−12': 'Raw damage to the selected row. +12 heals',
  '1d6': 'Dice work in any field, and start with a digit',
  Esc: 'Back out of a question',
  'Ctrl+Z': 'Undo',
  'Ctrl+Shift+Z': 'Redo',
  ...EVERYWHERE,
}

const sections = computed(() => {
  const live = new Set([...view.menu, ...view.rowMenu].map(({ key }) => key))
  if (store.reopened) live.add(REOPEN_KEY)
  const commands = Object.entries(bindings.commands)
  return [
    { title: 'Now', commands: commands.filter(([command]) => live.has(command)) },
    { title: 'At other moments', commands: commands.filter(([command]) => !live.has(command)) },
  ].filter((section) => section.commands.length > 0)
})

/** The command that waits for its new key. */
const changing = ref<string>()
function capture(event: KeyboardEvent, command: string) {
  const { name, modified } = readKey(event)
  if (changing.value !== command || modified || !canBind(name)) return
  event.preventDefault()
  bindings.bind(command, name)
  changing.value = undefined
}
</script>

<template>
  <p class="help muted flex-row gap-3" role="status">
    {{
      changing
        ? 'Press the new key. Digits, + and − are kept for numbers.'
        : 'Click a key to change it.'
    }}
    <UiButton v-if="bindings.changed" size="small" @click="bindings.reset()"
      >Back to the usual keys</UiButton
    >
  </p>
  <div class="keys">
    <KeyTable
      v-for="{ title, commands } in sections"
      :key="title"
      v-slot="{ command, text }"
      :title="title"
      :keys="Object.fromEntries(commands)"
    >
      <button
        type="button"
        class="rebind"
        :aria-label="`${bindings.boundKey(command)}. Change the key for: ${text}`"
        @click="changing = command"
        @keydown="capture($event, command)"
        @blur="changing = undefined"
      >
        <UiKey
          :name="changing === command ? '…' : bindings.boundKey(command)"
          :lit="changing === command"
        />
      </button>
    </KeyTable>
    <KeyTable title="Always" :keys="FIXED" />
  </div>
</template>

<style scoped>
.help {
  margin-bottom: var(--space-3);
}

.keys {
  columns: 20rem;
  column-gap: var(--space-5);
}

.rebind {
  min-width: 1.5rem;
  min-height: 1.5rem;
}
</style>
