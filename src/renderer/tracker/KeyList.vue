<script setup lang="ts">
import { computed, ref } from 'vue'
import UiButton from '../ui/UiButton.vue'
import UiKey from '../ui/UiKey.vue'
import { canBind, keyName, REOPEN_KEY, useBindings } from './bindings'
import { useFight } from './fight-store'
import { useView } from './view-store'

const store = useFight()
const view = useView()
const bindings = useBindings()

const FIXED = {
  Enter: 'Use the total that you typed, or roll if the field is empty',
  Badge: 'A row’s key aims at it, or answers “who”',
  '−12': 'Raw damage to the selected row. +12 heals',
  '1d6': 'Dice work in any field, and start with a digit',
  Esc: 'Back out of a question',
  'Ctrl+Z': 'Undo',
  'Ctrl+Shift+Z': 'Redo',
  'Ctrl+K': 'Every command',
}

const sections = computed(() => {
  const live = new Set([...view.offers, ...view.rowOffers].map(({ key }) => key))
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
  if (changing.value !== command || event.ctrlKey || event.metaKey || !canBind(event.key)) return
  event.preventDefault()
  bindings.bind(command, keyName(event.key))
  changing.value = undefined
}
</script>

<template>
  <p class="muted help" role="status">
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
    <section v-for="{ title, commands } in sections" :key="title">
      <h3 class="caption">{{ title }}</h3>
      <dl>
        <template v-for="[command, text] in commands" :key="command">
          <dt>
            <button
              type="button"
              :aria-label="`${bindings.keyOf(command)}. Change the key for: ${text}`"
              @click="changing = command"
              @keydown="capture($event, command)"
              @blur="changing = undefined"
            >
              <UiKey
                :name="changing === command ? '…' : bindings.keyOf(command)"
                :lit="changing === command"
              />
            </button>
          </dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
    </section>
    <section>
      <h3 class="caption">Always</h3>
      <dl>
        <template v-for="(text, key) in FIXED" :key="key">
          <dt><UiKey :name="key" /></dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
    </section>
  </div>
</template>

<style scoped>
.help {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  margin-bottom: var(--space-3);
}

.keys {
  columns: 20rem;
  column-gap: var(--space-5);
}

section {
  break-inside: avoid;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: baseline;
  gap: 2px var(--space-3);
  margin: var(--space-2) 0 var(--space-4);
}

dt button {
  min-width: 1.5rem;
  min-height: 1.5rem;
}

dd {
  margin: 0;
}
</style>
