<script setup lang="ts">
import {
  ChartColumn,
  Dices,
  MonitorUp,
  NotebookText,
  Pause,
  Redo2,
  Undo2,
  UserPlus,
} from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import AppBar from '../app/AppBar.vue'
import HelpButtons from '../palette/HelpButtons.vue'
import UiButton from '../ui/UiButton.vue'
import { useBindings } from './bindings'
import type { DialogName } from './dialog'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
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
      ><Pause :size="14" aria-hidden="true" /> <bdi>{{ store.fight.name }}</bdi></RouterLink
    >
    <UiButton
      v-if="'outset' in store.fight"
      variant="quiet"
      :icon="NotebookText"
      label="Encounter notes"
      @click="emit('open', 'notes')"
    />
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
        <span class="truncate">Undo{{ store.undoLabel && `: ${store.undoLabel}` }}</span>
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
      <HelpButtons />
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

.fight svg {
  vertical-align: -0.125em;
}

.fight:hover {
  text-decoration: underline;
}

button.undo {
  max-width: clamp(6rem, 50cqw - 24rem, 17rem);
  font-size: var(--text-sm);
}
</style>
