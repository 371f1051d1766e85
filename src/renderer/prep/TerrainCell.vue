<script setup lang="ts">
import type { Terrain } from '@core/campaign/schema'
import { SeededDice, seedState } from '@core/dice/dice'
import { checkTerrain } from '@core/fight/battlefield/terrain'
import type { RollTable } from '@core/tables/schema'
import { followLinks } from '@core/tables/tables'
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { notify } from '../api/notices'
import TextCell from '../campaigns/parts/TextCell.vue'
import { useCampaign } from '../campaigns/store'
import ModifierField from '../ui/ModifierField.vue'
import { newSeed } from '../ui/seed'
import UiButton from '../ui/UiButton.vue'
import UiMenu from '../ui/UiMenu.vue'

const { terrain } = defineProps<{ terrain: Terrain | null; group: string }>()
const emit = defineEmits<{ set: [terrain: Terrain | null] }>()
const store = useCampaign()

const text = computed(() => {
  if (!terrain) return ''
  const cover = `+${terrain.cover} cover`
  return terrain.name === '' || terrain.name === cover ? cover : `${terrain.name}, ${cover}`
})
const read = (typed: string) => emit('set', typed ? store.catalog.readTerrain(typed) : null)

function save(typed: string) {
  const remark = checkTerrain(typed)
  if (remark) notify(remark)
  read(typed)
}

const modifier = ref<number>()

function roll(first: RollTable) {
  const dice = new SeededDice(seedState(newSeed()))
  read(followLinks(first, store.campaign.tables, dice, { modifier: modifier.value }))
}

const rolls = computed(() =>
  store.campaign.tables
    .filter(({ use }) => use === store.catalog.tableUses.terrain)
    .map((table) => ({ label: `Roll on ${table.name}`, run: () => roll(table) })),
)
</script>

<template>
  <div class="flex-row gap-1">
    <TextCell
      :value="text"
      placeholder="Ordinary ground"
      data-tip="A name and its cover, such as: Rubble, +3 cover"
      :aria-label="`Terrain of ${group}`"
      :save
    />
    <UiMenu v-if="rolls.length > 1" label="Roll the terrain" :items="rolls">
      <UiButton
        variant="quiet"
        size="small"
        :icon="Dices"
        :label="`Roll the terrain of ${group}`"
      />
    </UiMenu>
    <UiButton
      v-else-if="rolls[0]"
      variant="quiet"
      size="small"
      :icon="Dices"
      :label="`Roll the terrain of ${group}`"
      @click="rolls[0].run"
    />
    <ModifierField
      v-if="rolls[0]"
      v-model="modifier"
      :label="`Modifier for the terrain of ${group}`"
    />
  </div>
</template>
