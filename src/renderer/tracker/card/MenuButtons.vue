<script setup lang="ts">
import { steady } from '../../ui/steady'
import UiButton from '../../ui/UiButton.vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { REOPEN_KEY, useBindings } from '../keys/bindings'
import { useView } from '../view-store'

/** The buttons that come and go: those for now, or the `late` ones for the last attack. */
const { late } = defineProps<{ late?: boolean }>()
const store = useFight()
const view = useView()
const flow = useFlow()
const { boundKey } = useBindings()

const hasOwnPlace = (key = '') => view.onTurn && store.tracker.turnKeys.includes(key)
const offered = () =>
  view.menu.filter(
    ({ shown, reopens, key }) => shown && (late ? reopens && key : !reopens && !hasOwnPlace(key)),
  )
const buttons = steady(() =>
  offered().map(({ label, key }) => ({
    id: key ?? label,
    text: late ? label.split(':')[0] : label,
    shortcut: boundKey(key),
    tip: late ? label : store.tracker.keys[key ?? ''],
  })),
)

function take(id: string) {
  const menuItem = offered().find(({ key, label }) => (key ?? label) === id)
  if (menuItem) flow.take(menuItem)
}
</script>

<template>
  <div class="flex-row wrap gap-1">
    <UiButton
      v-if="late"
      variant="quiet"
      size="small"
      :shortcut="boundKey(REOPEN_KEY)"
      @click="store.reopen()"
      >Reopen last attack</UiButton
    >
    <UiButton
      v-for="{ id, text, shortcut, tip } in buttons"
      :key="id"
      v-memo="[text, shortcut, tip]"
      :variant="late ? 'quiet' : undefined"
      size="small"
      :shortcut="shortcut"
      :data-tip="tip"
      @click="take(id)"
    >
      <span class="truncate">{{ text }}</span>
    </UiButton>
  </div>
</template>

<style scoped>
div:not(:has(button)) {
  display: none;
}
</style>
