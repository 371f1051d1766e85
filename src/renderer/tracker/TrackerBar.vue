<script setup lang="ts">
import {
  ChartColumn,
  Command,
  Dices,
  Keyboard,
  MonitorUp,
  Redo2,
  Undo2,
  UserPlus,
} from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import AppBar from '../app/AppBar.vue'
import UiButton from '../ui/UiButton.vue'
import { useBindings } from './bindings'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import type { DialogName } from './keys'
import { openPlayerScreen } from './player-link'
import { useView } from './view-store'

const emit = defineEmits<{ open: [dialog: DialogName] }>()
const store = useFight()
const view = useView()
const flow = useFlow()
const { keyOf } = useBindings()

const nextRound = computed(() => view.offers.find(({ role }) => role === 'next-round'))
const add = computed(() => view.offers.find(({ role }) => role === 'add'))
</script>

<template>
  <AppBar>
    <h1 class="round">{{ store.fight.round === 0 ? 'Set-up' : `Round ${store.fight.round}` }}</h1>
    <UiButton
      size="small"
      :shortcut="keyOf(nextRound?.key)"
      :disabled="!nextRound"
      @click="nextRound && flow.take(nextRound)"
      >Next round</UiButton
    >
    <RouterLink
      class="fight truncate"
      :to="`/campaign/${store.fight.campaign}`"
      data-tip="Pause, and go to the campaign"
      dir="auto"
      >{{ store.fight.name }}</RouterLink
    >
    <template #actions>
      <UiButton
        class="undo"
        variant="quiet"
        :icon="Undo2"
        :disabled="!store.undoLabel"
        :aria-label="`Undo ${store.undoLabel ?? ''}`"
        data-tip="Undo (Ctrl+Z)"
        @click="store.undo()"
      >
        <span class="truncate">{{ store.undoLabel ?? 'Undo' }}</span>
      </UiButton>
      <UiButton
        variant="quiet"
        :icon="Redo2"
        :disabled="!store.redoLabel"
        :label="`Redo ${store.redoLabel ?? ''}`"
        @click="store.redo()"
      />
      <UiButton
        variant="quiet"
        :icon="UserPlus"
        :disabled="!add"
        label="Add combatants"
        @click="add && flow.take(add)"
      />
      <UiButton
        variant="quiet"
        :icon="ChartColumn"
        label="Forecast from here"
        @click="emit('open', 'forecast')"
      />
      <UiButton variant="quiet" :icon="MonitorUp" label="Player screen" @click="openPlayerScreen" />
      <UiButton variant="quiet" :icon="Dices" label="Dice tray" @click="emit('open', 'dice')" />
      <UiButton variant="quiet" :icon="Keyboard" label="Keys (?)" @click="emit('open', 'keys')" />
      <UiButton size="small" :icon="Command" data-tip="Ctrl+K" @click="emit('open', 'palette')"
        >Commands</UiButton
      >
    </template>
  </AppBar>
</template>

<style scoped>
.round {
  flex: none;
  color: var(--accent);
}

.fight {
  color: var(--text-muted);
  text-decoration: none;
}

.fight:hover {
  text-decoration: underline;
}

button.undo {
  max-width: 17rem;
  font-size: var(--text-sm);
}
</style>
