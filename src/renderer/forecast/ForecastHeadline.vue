<script setup lang="ts">
import { difficultyLabel } from '@core/forecast/difficulty'
import type { Forecast } from '@core/forecast/summary'
import { marginText, sideNotes } from '@core/forecast/wording'
import { average, percent } from '@core/odds/format'

const { roundsLabel = 'Rounds' } = defineProps<{ forecast: Forecast; roundsLabel?: string }>()

const COLOURS: Record<Forecast['difficulty'], string> = {
  trivial: 'muted',
  easy: 'text-good',
  fair: 'text-good',
  hard: 'text-warning',
  deadly: 'text-danger',
  hopeless: 'text-danger',
  stalemate: 'muted',
}
</script>

<template>
  <div class="headline">
    <dl class="flex-row wrap">
      <div>
        <dt class="caption">Party wins</dt>
        <dd>
          <b class="chance" data-figure="wins">{{
            percent(forecast.partyWins, forecast.marginOfError < 0.005 ? 1 : 0)
          }}</b>
          <span class="muted" data-tip="The margin of error in points, at 95% confidence">
            {{ marginText(forecast) }}
          </span>
        </dd>
      </div>
      <div>
        <dt class="caption">Someone down</dt>
        <dd>
          <b>{{ percent(forecast.someoneDown) }}</b>
        </dd>
      </div>
      <div>
        <dt class="caption">{{ roundsLabel }}</dt>
        <dd>
          <b>{{ average(forecast.meanRounds) }}</b>
        </dd>
      </div>
    </dl>
    <strong class="badge tinted" :class="COLOURS[forecast.difficulty]">
      {{ difficultyLabel(forecast.difficulty).name }}
    </strong>
    <p class="hint span-all">
      {{ difficultyLabel(forecast.difficulty).text }}
      <span v-for="{ name, chance } in sideNotes(forecast)" :key="name" class="note">
        {{ name }}: {{ percent(chance, 1) }}.
      </span>
    </p>
  </div>
</template>

<style scoped>
.headline {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-2);
  align-items: center;
}

dl {
  align-items: start;
  gap: 0 var(--space-4);
}

dl > :first-child {
  min-width: 7.5rem;
}

dd {
  line-height: 2.5rem;
  white-space: nowrap;
}

b {
  font: 600 var(--text-xl) / 1 var(--font-display);
}

.chance {
  margin-right: var(--space-1);
  font-size: var(--text-2xl);
}

.badge {
  padding: var(--space-1) var(--space-3);
  border: 1px solid;
  border-radius: var(--radius);
  font: 600 var(--text-lg) / 1.2 var(--font-display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

p {
  min-height: 2.7em;
}

.note {
  margin-right: 0.3em;
  color: var(--text);
  overflow-wrap: anywhere;
}

.note:first-of-type::before {
  display: block;
  content: '';
}
</style>
