<script setup lang="ts">
import type { EncounterRow } from '@core/import/printout'
import type { Card } from '@core/import/reader'
import { computed } from 'vue'
import TickBoxes from './TickBoxes.vue'

const { rows } = defineProps<{ title: string; rows: EncounterRow[] }>()

/** Beyond this, copies are counted on one line. */
const MOST_COPIES = 24

const lines = computed(() =>
  rows.flatMap((row) => [
    { ...row, part: false },
    ...row.card.parts.map((card) => ({
      ...row,
      card,
      count: '1',
      remarks: [],
      notes: '',
      part: true,
    })),
  ]),
)
const statsText = ({ stats }: Card) =>
  stats.map(({ label, value }) => `${label}\u00a0${value}`).join(' · ')
const listed = ({ lists }: Card) => lists.flatMap((list) => list.rows)
</script>

<template>
  <table v-if="rows.length > 0">
    <caption>
      {{
        title
      }}
    </caption>
    <tr
      v-for="({ card, count, copies, remarks, notes, part }, index) in lines"
      :key="index"
      :class="{ part }"
    >
      <th scope="row">
        <b>{{ count === '1' ? '' : `${count} × ` }}{{ card.title }}</b>
        <p>{{ remarks.join(' · ') }}</p>
      </th>
      <td>
        <p>
          <b>{{ statsText(card) }}</b> <span class="muted">{{ card.subtitle }}</span>
        </p>
        <p>
          <span v-for="({ name, text }, at) in listed(card)" :key="at" class="item">
            {{ name }}{{ text && ` (${text})` }}</span
          >
        </p>
        <p class="muted">
          <i>{{ notes }}</i>
        </p>
      </td>
      <td class="tracks">
        <template v-if="copies === 1">
          <p v-for="({ label, max }, at) in card.tracks" :key="at">
            {{ label }} <TickBoxes :max="max" />
          </p>
        </template>
        <p v-else-if="copies > MOST_COPIES">Left <TickBoxes :max="copies" /></p>
        <template v-else-if="card.tracks[0]">
          <p v-for="copy in copies" :key="copy">
            #{{ copy }} <TickBoxes :max="card.tracks[0].max" />
          </p>
        </template>
      </td>
    </tr>
  </table>
</template>

<style scoped>
table {
  width: 100%;
}

caption {
  border-bottom: 0.3mm solid black;
  font: 600 1.3em var(--font-display);
  text-align: left;
}

tr {
  border-top: var(--rule);
  break-inside: avoid;
}

th,
td {
  padding: 0.3em 0.8em 0.3em 0;
  font-weight: 400;
  text-align: left;
  vertical-align: top;
}

th {
  width: 21%;
}

.part {
  border-top-style: dotted;
}

.part th {
  padding-left: 1em;
}

.item + .item::before {
  content: '; ';
}

.tracks {
  width: 26%;
  padding-right: 0;
}

.tracks p {
  display: inline-block;
  margin: 0 0.7em 0.2em 0;
}
</style>
