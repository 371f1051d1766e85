<script setup lang="ts">
import type { PlayerRow } from '@core/fight/players/player-view'
import { computed } from 'vue'
import UiPortrait from '../ui/UiPortrait.vue'
import HealthBar from './HealthBar.vue'

const { row } = defineProps<{ row: PlayerRow; portrait: string | undefined }>()
/** The line under the name has the figures, or else the chips. */
const figures = computed(() => row.figures.map(({ label, text }) => `${label} ${text}`).join(' · '))
const chips = computed(() => row.chips.join(' · '))

const MARKS = { current: '▶', done: '✓', waiting: '', none: '' }
</script>

<template>
  <li
    class="row"
    :class="[row.side, row.turn, { out: row.out, boss: row.sections.length > 0 }]"
    :aria-current="row.turn === 'current'"
  >
    <span class="mark text-accent" aria-hidden="true">{{ MARKS[row.turn] }}</span>
    <UiPortrait :image="portrait" :icon="row.icon" :side="row.side" :out="row.out" />
    <span class="flex-column gap-0 grow">
      <span class="title flex-row baseline"
        ><b class="truncate" dir="auto">{{ row.name }}</b
        ><span v-if="figures" class="facts chips truncate">{{ chips }}</span></span
      >
      <span class="facts truncate" :class="{ chips: !figures }">{{ figures || chips }}</span></span
    >
    <HealthBar v-if="row.health" class="gauge" :health="row.health" />
    <span v-if="row.sections.length > 0" class="sections">
      <span
        v-for="(section, index) in row.sections"
        :key="index"
        class="section flex-column gap-0"
        :class="{ out: section.out, acting: section.acting }"
        :style="{ flexGrow: section.weight + 2 }"
      >
        <span class="truncate"
          >{{ section.acting ? '▶ ' : '' }}{{ section.vital ? '◆ ' : '' }}{{ section.name }}</span
        >
        <HealthBar v-if="section.health" :health="section.health" />
      </span>
    </span>
  </li>
</template>

<style scoped>
.row {
  --portrait: 1.8em;

  display: grid;
  grid-template-columns: 0.8em auto minmax(0, 1fr) 5em;
  align-content: center;
  align-items: center;
  gap: 0 0.3em;
  min-height: 0;
  padding: 0 0.4em 0 0.2em;
  overflow: hidden;
  border: 1px solid var(--row-line, transparent);
  border-radius: var(--radius);
  background: var(--surface);
}

.boss {
  grid-row: span 2;
}

.current {
  outline: 0.1em solid var(--accent);
  outline-offset: -0.1em;
  background: linear-gradient(var(--accent-soft) 0 0), var(--surface);
}

.mark {
  font-size: 0.8em;
}

b {
  color: var(--side);
  font: 600 1.15em / 1.15 var(--font-display);
}

.facts {
  font-size: 0.62em;
}

.title {
  gap: 0.4em;
}

.title .chips {
  flex: 1 0 3em;
}

.chips {
  color: var(--accent);
}

.gauge {
  font-size: 0.85em;
  text-align: right;
}

.out b,
.section.out {
  color: var(--text-muted);
  text-decoration: line-through;
}

.sections {
  display: flex;
  grid-column: 2 / -1;
  gap: 0.3em;
  margin-top: 0.15em;
  font-size: 0.68em;
}

.section {
  padding: 0.1em 0.3em 0.25em;
  overflow: hidden;
  border: 2px solid var(--side);
  border-radius: var(--radius);
}

.section.out {
  border-color: var(--line-strong);
  border-style: dashed;
}

.section.acting {
  border-color: var(--accent);
}
</style>
