<script setup lang="ts">
import { editLines, isSameGroup, setGround, setRange } from '@core/campaign/prep'
import type { Terrain } from '@core/campaign/schema'
import { quoted } from '@core/words'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import { usePages } from '../ui/pages'
import UiField from '../ui/UiField.vue'
import UiPager from '../ui/UiPager.vue'
import UiPanel from '../ui/UiPanel.vue'
import PrepTable from './PrepTable.vue'
import RangeInput from './RangeInput.vue'
import TerrainCell from './TerrainCell.vue'
import { ROWS_ON_PAGE, usePrep, valueOf } from './use-prep'

const store = useCampaign()
const { encounter, field, change } = usePrep()

const ours = computed(() => field.value?.rows ?? [])
const { pages, shown: theirs } = usePages(() => field.value?.columns ?? [], ROWS_ON_PAGE)
const columns = computed(() => [
  { title: 'Group' },
  ...ours.value.map((name) => ({ title: `To ${name}`, width: '5.75rem' })),
  { title: 'Terrain', width: ours.value.length > 2 ? '12rem' : '19rem' },
])
const pickUps = computed(() =>
  store.campaign.tables.filter(({ use }) => use === store.catalog.tableUses.pickUp),
)

const groupGround = (name: string) =>
  encounter.value.grounds.find(({ group }) => isSameGroup(group, name))?.terrain ?? null
const groupTerrain = ([first]: string[]) =>
  encounter.value.lines.find(({ id }) => id === first)?.terrain ?? null

function setTerrain(name: string, terrain: Terrain | null, lines?: string[]) {
  change(`Change the terrain of ${quoted(name)}`, (draft) =>
    lines ? editLines(draft, lines, { terrain }) : setGround(draft, name, terrain),
  )
}

function setCell(name: string, lines: string[], group: string, range: string) {
  change(`Change the range of ${quoted(name)}`, (draft) => setRange(draft, lines, group, range))
}

const setTable = (table: string) =>
  change('Change the pick-up table', (draft) => (draft.table = table))
</script>

<template>
  <UiPanel v-if="ours.length + theirs.length > 0" title="Range grid and terrain">
    <template #actions><UiPager :pages of="groups" /></template>
    <PrepTable :columns="columns">
      <tr v-for="name in ours" :key="name">
        <th scope="row" class="truncate text-party">{{ name }}</th>
        <td :colspan="ours.length" />
        <td>
          <TerrainCell :group="name" :terrain="groupGround(name)" @set="setTerrain(name, $event)" />
        </td>
      </tr>
      <tr v-for="{ name, lines, ranges } in theirs" :key="lines[0] ?? name">
        <th scope="row" class="truncate">{{ name }}</th>
        <td v-for="(group, row) in ours" :key="group">
          <RangeInput
            :range="ranges[row] ?? ''"
            :aria-label="`Range from ${name} to ${group}`"
            @set="setCell(name, lines, group, $event)"
          />
        </td>
        <td>
          <TerrainCell
            :group="name"
            :terrain="groupTerrain(lines)"
            @set="setTerrain(name, $event, lines)"
          />
        </td>
      </tr>
    </PrepTable>
    <UiField v-if="pickUps[0]" label="Pick-up table">
      <select :value="encounter.table || pickUps[0].id" @change="setTable(valueOf($event))">
        <option v-for="{ id, name } in pickUps" :key="id" :value="id">{{ name }}</option>
      </select>
    </UiField>
  </UiPanel>
</template>
