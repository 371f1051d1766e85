<script setup lang="ts">
import { partsText, citedRulings } from '@core/fight/parts'
import type { CardLine, ShownFigure } from '@core/fight/view/view'
import FigureButton from '../FigureButton.vue'
import RulingMark from '../RulingMark.vue'

defineProps<{ lines: CardLine[] }>()

/** With more lines than this, their parts are left to the tooltips. */
const FEW = 3

const lineFigures = ({ terms }: CardLine) =>
  terms.filter((term): term is ShownFigure => typeof term !== 'string')
const rulingsIn = (line: CardLine) => lineFigures(line).flatMap(({ parts }) => citedRulings(parts))
const partsIn = (line: CardLine) =>
  lineFigures(line)
    .filter(({ parts }) => parts.length > 1)
    .map(({ label, parts }) => `${label}: ${partsText(parts)}`)
    .join(' · ')
</script>

<template>
  <ul class="lines" :class="{ many: lines.length > FEW }" aria-label="Arithmetic">
    <li v-for="(line, index) in lines" :key="index">
      <span v-if="line.label" class="muted truncate" dir="auto">{{ line.label }}</span>
      <span class="sum">
        <template v-for="(term, place) in line.terms" :key="place">
          <span v-if="typeof term === 'string'" class="word">{{ `${term} ` }}</span>
          <template v-else
            ><FigureButton class="term" :figure="term" :owner="line.label" on-card />{{
              ' '
            }}</template
          >
        </template>
        <RulingMark :ids="rulingsIn(line)" />
      </span>
      <small v-if="lines.length <= FEW" class="muted text-xs span-all">{{ partsIn(line) }}</small>
    </li>
  </ul>
</template>

<style scoped>
.lines {
  display: grid;
  grid-template-columns: fit-content(40%) 1fr;
  align-content: start;
  align-items: baseline;
  gap: 0 var(--space-3);
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: baseline;
}

.sum {
  grid-column: 2;
  font: 600 var(--text-xl) / 1.2 var(--font-display);
  overflow-wrap: anywhere;
}

.sum:first-child {
  grid-column: 1 / -1;
}

.many .sum {
  font-size: var(--text-lg);
  line-height: 1.1;
}

.word {
  font: var(--text-md) var(--font);
}

.term {
  margin-inline: 0.1em;
}

button.term {
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 3px;
}

small {
  margin-bottom: var(--space-1);
}
</style>
