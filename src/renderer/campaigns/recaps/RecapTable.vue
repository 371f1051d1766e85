<script setup lang="ts">
import type { Recap } from '@core/campaign/schema'
import type { Side } from '@core/fight/schema'
import { usePages } from '../../ui/pages'
import UiPager from '../../ui/UiPager.vue'
import UiPanel from '../../ui/UiPanel.vue'

const { recap, side } = defineProps<{ title: string; recap: Recap; side: Side }>()
const { pages, shown } = usePages(() => recap.rows.filter((row) => row.side === side), 50)
</script>

<template>
  <UiPanel :title>
    <template #actions><UiPager :pages of="rows" /></template>
    <table class="data-table">
      <thead>
        <tr>
          <th v-for="column in ['Name', ...recap.columns]" :key="column" scope="col">
            {{ column }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in shown" :key="index">
          <th scope="row">{{ row.name }}</th>
          <td v-for="(cell, column) in row.cells" :key="column">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </UiPanel>
</template>
