<script setup lang="ts">
import type { Offer } from '@core/encounter/view'
import { computed, defineAsyncComponent } from 'vue'
import { useRouter } from 'vue-router'
import UiDialog from '../ui/UiDialog.vue'
import UiPalette, { type PaletteCommand } from '../ui/UiPalette.vue'
import { REOPEN_KEY, useBindings } from './bindings'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import FormDialog from './FormDialog.vue'
import KeyList from './KeyList.vue'
import type { DialogName } from './keys'
import { openPlayerScreen } from './player-link'
import { useView } from './view-store'
import WholeLog from './WholeLog.vue'

const DiceTray = defineAsyncComponent(() => import('../odds/DiceTray.vue'))
const LiveForecast = defineAsyncComponent(() => import('../forecast/LiveForecast.vue'))
const fromFight = () => import('../campaigns/from-fight')

const dialog = defineModel<DialogName | undefined>()
const router = useRouter()
const store = useFight()
const view = useView()
const flow = useFlow()
const { keyOf } = useBindings()

const selectedName = computed(() =>
  view.selected === undefined ? '' : store.tracker.name(store.fight, view.selected),
)
const commandOf =
  (group: string) =>
  (offer: Offer<unknown> & { reopens?: boolean }): PaletteCommand => ({
    label: offer.label,
    group: offer.reopens ? 'Last attack' : group,
    key: keyOf(offer.key),
    run: () => flow.take(offer),
  })

const rowCommands = computed(() => {
  const { selected } = view
  if (selected === undefined) return []
  const save = {
    label: 'Save to the roster',
    group: selectedName.value,
    run: async () => (await fromFight()).saveToRoster(store.fight, selected),
  }
  return [...view.rowOffers.map(commandOf(selectedName.value)), save]
})

async function addFromRoster() {
  const form = await (await fromFight()).rosterFlow(store.fight)
  flow.start(() => form)
}

const commands = computed(() => {
  const open = (name: DialogName) => () => (dialog.value = name)
  const shared = [
    { label: 'Add from the roster', run: addFromRoster },
    store.undoLabel && { label: `Undo: ${store.undoLabel}`, key: 'Ctrl+Z', run: store.undo },
    store.redoLabel && { label: `Redo: ${store.redoLabel}`, key: 'Ctrl+Shift+Z', run: store.redo },
    store.reopened && {
      label: 'Reopen the last attack',
      key: keyOf(REOPEN_KEY),
      run: store.reopen,
    },
    { label: 'Forecast from here', run: open('forecast') },
    { label: 'Player screen', run: openPlayerScreen },
    { label: 'Dice tray', run: open('dice') },
    { label: 'Whole log', run: open('log') },
    { label: 'Keys', key: '?', run: open('keys') },
    {
      label: 'Pause, and go to the campaign',
      run: () => router.push(`/campaign/${store.fight.campaign}`),
    },
  ]
  return [
    ...view.offers.map(commandOf('')),
    ...rowCommands.value,
    ...shared.flatMap((command) => (command ? { ...command, group: '' } : [])),
  ]
})

function close() {
  dialog.value = undefined
}
</script>

<template>
  <FormDialog
    v-if="flow.question.kind === 'form'"
    :key="flow.question.prompt"
    :form="flow.question"
  />
  <UiPalette
    v-else-if="dialog === 'palette'"
    title="Commands"
    :commands="commands"
    @close="close"
  />
  <UiPalette
    v-else-if="dialog === 'row'"
    :title="selectedName"
    :commands="rowCommands.map((command) => ({ ...command, group: '' }))"
    @close="close"
  />
  <UiDialog v-else-if="dialog === 'keys'" title="Keys" width="56rem" @close="close"
    ><KeyList
  /></UiDialog>
  <UiDialog v-else-if="dialog === 'log'" title="Log" width="46rem" @close="close"
    ><WholeLog
  /></UiDialog>
  <UiDialog v-else-if="dialog === 'dice'" title="Dice tray" width="42rem" @close="close"
    ><DiceTray
  /></UiDialog>
  <UiDialog
    v-else-if="dialog === 'forecast'"
    title="Forecast from here"
    width="32rem"
    @close="close"
    ><LiveForecast :fight="store.fight"
  /></UiDialog>
</template>
