<script setup lang="ts">
import type { Forecast } from '@core/forecast/summary'
import { memberName } from '@core/forecast/wording'
import { average, percent } from '@core/odds/format'
import { computed } from 'vue'

const { forecast } = defineProps<{ forecast: Forecast }>()

const MOST_ROWS = 16

/** Of a very large party, those in most danger. */
const rows = computed(() =>
  forecast.party.length <= MOST_ROWS
    ? forecast.party
    : forecast.party.toSorted((one, other) => other.down - one.down).slice(0, MOST_ROWS),
)
</script>

<template>
  <table class="data-table text-sm">
    <caption class="visually-hidden">
      Each party member’s chance to go down, and their averages for one fight
    </caption>
    <thead>
      <tr>
        <th scope="col">Who</th>
        <th scope="col" class="down">Goes down</th>
        <th v-for="{ id, name } in forecast.measures" :key="id" scope="col">{{ name }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(member, index) in rows" :key="index">
        <th scope="row" class="truncate">{{ memberName(member) }}</th>
        <td class="down">
          <span class="bar" :style="{ scale: `${member.down} 1` }" />
          <span class="value">{{ percent(member.down) }}</span>
        </td>
        <td v-for="{ id } in forecast.measures" :key="id">{{ average(member.means[id] ?? 0) }}</td>
      </tr>
    </tbody>
    <tfoot v-if="rows.length < forecast.party.length">
      <tr>
        <td :colspan="forecast.measures.length + 2" class="muted">
          And {{ forecast.party.length - rows.length }} more, who go down less often
        </td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
table {
  border-bottom: 1px solid var(--line);
  table-layout: fixed;
}

th,
td {
  padding: var(--space-1);
}

thead th {
  font-size: var(--text-xs);
  line-height: 1.15;
  padding-inline: 0 var(--space-1);
  overflow-wrap: normal;
  vertical-align: bottom;
}

th:first-child {
  width: 25%;
}

.down {
  position: relative;
  width: 16%;
}

.bar {
  position: absolute;
  inset: 3px 0;
  background: color-mix(in srgb, var(--danger) 38%, transparent);
  transform-origin: left;
}

.value {
  position: relative;
}
</style>
