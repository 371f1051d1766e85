<script setup lang="ts">
import { steady } from '../../ui/steady'
import UiButton from '../../ui/UiButton.vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useBindings } from '../keys/bindings'
import { useView } from '../view-store'

/** What anyone may do on a turn. Each button has its own place, whoever acts and whatever they can do. */
const store = useFight()
const view = useView()
const flow = useFlow()
const { boundKey } = useBindings()

const menuItemFor = (key: string) =>
  view.menu.find((menuItem) => menuItem.key === key && !menuItem.reopens)
const buttons = steady(() =>
  store.tracker.turnKeys.map((key) => ({
    key,
    shortcut: boundKey(key),
    label: menuItemFor(key)?.label,
    usual: menuItemFor(key)?.shown,
  })),
)

function take(key: string) {
  const menuItem = menuItemFor(key)
  if (menuItem) flow.take(menuItem)
}
</script>

<template>
  <div
    v-show="view.onTurn && !flow.started"
    class="turn-buttons gap-1"
    role="group"
    aria-label="This turn"
  >
    <UiButton
      v-for="{ key, shortcut, label, usual } in buttons"
      :key="key"
      v-memo="[shortcut, label, usual]"
      :class="{ vacant: !label }"
      :variant="usual ? undefined : 'quiet'"
      size="small"
      :shortcut="shortcut"
      :data-tip="`${label}\n${store.tracker.keys[key]}`"
      @click="take(key)"
    >
      <span class="truncate">{{ label }}</span>
    </UiButton>
  </div>
</template>

<style scoped>
.turn-buttons {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
}

.turn-buttons > button {
  justify-content: start;
}

.vacant {
  visibility: hidden;
}
</style>
