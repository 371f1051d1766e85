<script setup lang="ts">
import type { Dice } from '@core/dice/dice'
import { rollOnTable } from '@core/tables/roll'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import TrialRoll from '../library/TrialRoll.vue'
import DiceTray from '../odds/DiceTray.vue'
import { useTray } from '../odds/tray-store'
import UiDialog from '../ui/UiDialog.vue'
import { closeOverlay, takeEarly } from './overlay'
import { campaignAt, whereabouts } from './whereabouts'

/** The dice tray, with the tables of the campaign that the GM is in. */
const tray = useTray()
const { campaign } = whereabouts()
// A fight can outlive its campaign, and then there are only the dice.
const tables = computedAsync(
  async () => (campaign ? (await campaignAt(campaign)).tables : []),
  [],
  {
    onError: () => undefined,
  },
)
const table = computed(() => tables.value.find(({ id }) => id === tray.table) ?? tables.value[0])

const roll = (dice: Dice, modifier: number) =>
  table.value ? rollOnTable(table.value, tables.value, dice, modifier) : []
</script>

<template>
  <UiDialog title="Dice tray" width="42rem" @close="closeOverlay">
    <DiceTray :early="takeEarly" />
    <section v-if="table" class="stack" aria-label="Roll on a table">
      <TrialRoll :roll="roll">
        <select
          class="grow"
          aria-label="Table"
          :value="table.id"
          @change="tray.table = ($event.target as HTMLSelectElement).value"
        >
          <option v-for="{ id, name, dice } in tables" :key="id" :value="id">
            {{ name }} ({{ dice }})
          </option>
        </select>
      </TrialRoll>
    </section>
  </UiDialog>
</template>

<style scoped>
section {
  margin-top: var(--space-3);
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
