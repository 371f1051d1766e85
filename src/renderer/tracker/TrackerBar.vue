<script setup lang="ts">
import { ChartColumn, MonitorUp, NotebookText, Pause, UserPlus } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import AppBar from '../app/AppBar.vue'
import UndoButtons from '../app/UndoButtons.vue'
import HelpButtons from '../palette/HelpButtons.vue'
import { steady } from '../ui/steady'
import UiButton from '../ui/UiButton.vue'
import type { DialogName } from './dialogs/dialog'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import { useBindings } from './keys/bindings'
import { openPlayerScreen } from './player-link'
import { useView } from './view-store'

const emit = defineEmits<{ open: [dialog: DialogName] }>()
const store = useFight()
const view = useView()
const flow = useFlow()
const { boundKey } = useBindings()

const menuItemFor = (role: string) => view.menu.find((menuItem) => menuItem.role === role)
function take(role: string) {
  const menuItem = menuItemFor(role)
  if (menuItem) flow.take(menuItem)
}

const bar = steady(() => {
  const { round, name, campaign } = store.fight
  const nextRound = menuItemFor('next-round')
  return {
    round,
    name,
    campaign,
    hasNotes: 'outset' in store.fight,
    nextRound: nextRound && { key: nextRound.key },
    canAdd: menuItemFor('add') !== undefined,
  }
})
</script>

<template>
  <AppBar>
    <h1 class="text-accent no-shrink">{{ bar.round === 0 ? 'Set-up' : `Round ${bar.round}` }}</h1>
    <UiButton
      size="small"
      :shortcut="boundKey(bar.nextRound?.key)"
      :disabled="!bar.nextRound"
      @click="take('next-round')"
      >Next round</UiButton
    >
    <RouterLink
      class="fight muted truncate"
      :to="`/campaign/${bar.campaign}`"
      data-tip="Pause, and go to the campaign"
      ><Pause :size="14" aria-hidden="true" /> <bdi>{{ bar.name }}</bdi></RouterLink
    >
    <UiButton
      v-if="bar.hasNotes"
      variant="quiet"
      :icon="NotebookText"
      label="Encounter notes"
      @click="emit('open', 'notes')"
    />
    <template #actions>
      <UndoButtons class="undo text-sm" :history="store" />
      <UiButton
        variant="quiet"
        :icon="UserPlus"
        :disabled="!bar.canAdd"
        label="Add combatants"
        @click="take('add')"
      />
      <UiButton
        variant="quiet"
        :icon="ChartColumn"
        label="Forecast from here"
        @click="emit('open', 'forecast')"
      />
      <UiButton variant="quiet" :icon="MonitorUp" label="Player screen" @click="openPlayerScreen" />
      <HelpButtons />
    </template>
  </AppBar>
</template>

<style scoped>
/* This bar has more in it than a campaign’s. */
.undo {
  --undo-width: clamp(6rem, 50cqw - 24rem, 17rem);
}

.fight {
  text-decoration: none;
}

.fight svg {
  vertical-align: -0.125em;
}

.fight:hover {
  text-decoration: underline;
}
</style>
