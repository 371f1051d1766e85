<script setup lang="ts">
import type { EncounterSheet } from '@core/import/printout'
import ForceTable from './ForceTable.vue'
import TickBoxes from './TickBoxes.vue'

defineProps<{ sheet: EncounterSheet }>()
</script>

<template>
  <article class="page stack">
    <header class="flex-row baseline">
      <h3>{{ sheet.name }}</h3>
      <span class="muted grow">{{ sheet.mission }}</span>
      <p class="no-shrink"><b>Round</b> <TickBoxes :max="12" /></p>
    </header>
    <p v-if="sheet.notes" class="keep-lines">{{ sheet.notes }}</p>
    <ForceTable title="Enemies" :rows="sheet.enemies" />
    <ForceTable title="Party" :rows="sheet.party" />
    <table v-if="sheet.field.rows.length > 0 && sheet.field.columns.length > 0" class="grid">
      <tr>
        <th scope="col">Ranges</th>
        <th v-for="({ name }, index) in sheet.field.columns" :key="index" scope="col">
          {{ name }}
        </th>
      </tr>
      <tr v-for="(group, row) in sheet.field.rows" :key="row">
        <th scope="row">{{ group || 'Party' }}</th>
        <td v-for="({ ranges }, index) in sheet.field.columns" :key="index">{{ ranges[row] }}</td>
      </tr>
    </table>
    <section v-if="sheet.table">
      <p>
        <b>{{ sheet.table.title }}</b> · {{ sheet.table.subtitle }}
      </p>
      <div class="results">
        <p v-for="({ name, text }, index) in sheet.table.lists[0]?.rows" :key="index">
          <b>{{ name }}</b> {{ text }}
        </p>
      </div>
    </section>
  </article>
</template>

<style scoped>
.page {
  gap: 0.9em;
}

header {
  gap: 1em;
}

h3 {
  font-size: 2.2em;
}

.grid :is(th, td) {
  padding: 0.3em 0.5em;
  border: var(--rule);
  text-align: left;
}

.results {
  margin-top: 0.3em;
  columns: 3;
}
</style>
