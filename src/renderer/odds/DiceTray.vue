<script setup lang="ts">
import { rollText, type Roll } from '@core/dice/notation'
import { percent, whole } from '@core/odds/format'
import { NO_CHART, spanText } from '@core/odds/throw'
import { Dices } from '@lucide/vue'
import { computed, nextTick, onMounted, useTemplateRef } from 'vue'
import { vLatinKeys } from '../ui/latin-keys'
import { readNumberEntry } from '../ui/number-entry'
import UiButton from '../ui/UiButton.vue'
import BarChart from './BarChart.vue'
import { useTray } from './tray-store'
import { useAnswer } from './use-answer'

const DICE = [4, 6, 8, 10, 12, 20, 100]
const BARS = 40

/** `early` gives what was typed while the tray was opening. */
const { early } = defineProps<{ early(): { text: string; entered: boolean } }>()

const tray = useTray()
const field = useTemplateRef('field')
const entry = computed(() => readNumberEntry(tray.text))
const roll = computed(() => (entry.value.kind === 'dice' ? entry.value.roll : undefined))
const error = computed(() => {
  if (entry.value.kind === 'number') return 'Add a die, as in 2d6+1.'
  return entry.value.kind === 'error' ? entry.value.message : tray.refusal
})
/** The last roll, while the field still holds its dice. */
const shown = computed(() => {
  const [last] = tray.rolls
  return roll.value && !tray.refusal && last?.notation === rollText(roll.value) ? last : undefined
})

const {
  answer: chart,
  refusal,
  busy,
} = useAnswer(
  () => roll.value && { roll: roll.value, total: shown.value?.total },
  (worker, { roll, total }) => worker.throwChart(roll, total, BARS),
)

/** The field is left selected, so that Enter rolls again and typing starts afresh. */
function throwDice(dice: Roll | undefined) {
  if (!dice) return
  tray.throwNow(dice)
  field.value?.select()
}

function again(dice: Roll) {
  tray.text = rollText(dice)
  tray.throwNow(dice)
}

function addDie(sides: number) {
  const { pools = [], bonus = 0 } = roll.value ?? {}
  const same = pools.find((pool) => pool.sides === sides && pool.count > 0)
  tray.text = rollText({
    ...roll.value,
    pools: same
      ? pools.map((pool) => (pool === same ? { sides, count: same.count + 1 } : pool))
      : [...pools, { sides, count: 1 }],
    bonus,
  })
  field.value?.focus()
}

function clear() {
  tray.text = ''
  field.value?.focus()
}

onMounted(() => field.value?.focus())

/** The dialog selects the field's text as it opens, which must not undo what was typed early. */
async function takeFocus() {
  const { text, entered } = early()
  if (text) tray.text = text
  await nextTick()
  if (entered) throwDice(roll.value)
  else field.value?.setSelectionRange(text.length, tray.text.length)
}
</script>

<template>
  <div class="tray">
    <form class="flex-row gap-1" @submit.prevent="throwDice(roll)">
      <input
        ref="field"
        v-model="tray.text"
        v-latin-keys
        class="grow text-lg"
        aria-label="Dice"
        aria-describedby="tray-hint"
        :aria-invalid="error !== undefined"
        placeholder="3d6+2"
        autocomplete="off"
        spellcheck="false"
        @focus.once="takeFocus"
      />
      <UiButton variant="primary" :icon="Dices" submit :disabled="!roll">Roll</UiButton>
    </form>
    <div class="flex-row wrap gap-1">
      <UiButton
        v-for="sides in DICE"
        :key="sides"
        size="small"
        :data-tip="`Add a d${sides}`"
        @click="addDie(sides)"
      >
        +d{{ sides }}
      </UiButton>
      <UiButton size="small" variant="quiet" @click="clear">Clear</UiButton>
    </div>
    <p id="tray-hint" class="text-sm" :class="error ? 'text-danger' : 'muted'">
      {{
        error ??
        (roll ? spanText(roll) : 'Type dice such as 3d6+2, d10x10, 4d6kh3, 2d6!, 5d10>=8 or 4dF.')
      }}
    </p>

    <div class="result flex-row gap-3" role="status">
      <template v-if="shown">
        <strong :key="shown.id" class="total text-accent">{{ whole(shown.total) }}</strong>
        <span class="faces muted two-lines">{{ shown.faces }}</span>
      </template>
    </div>

    <div class="chart">
      <template v-if="roll && chart">
        <BarChart
          label="The chance of each total"
          :bars="chart.bars"
          tone="line-strong"
          mark-tone="accent"
          mark="this roll"
          :height="160"
        />
        <p v-if="shown && chart.atLeast !== undefined" class="hint">
          {{ percent(chart.atLeast) }} of rolls make this or more.
        </p>
      </template>
      <p v-else class="blank centred hint">
        {{
          !roll
            ? 'The chance of each total shows here.'
            : busy
              ? 'Working it out…'
              : (refusal ?? NO_CHART)
        }}
      </p>
    </div>

    <section class="stack" aria-label="Recent rolls">
      <h3 class="caption">Recent rolls</h3>
      <ol>
        <li v-for="one in tray.rolls" :key="one.id">
          <button
            type="button"
            class="flex-row spread"
            :data-tip="`${one.faces}\nRoll again`"
            @click="again(one.roll)"
          >
            <span class="truncate muted">{{ one.notation }}</span>
            <b>{{ whole(one.total) }}</b>
          </button>
        </li>
      </ol>
    </section>
  </div>
</template>

<style scoped>
.tray {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 9rem;
  gap: var(--space-2) var(--space-4);
}

.tray > * {
  grid-column: 1;
}

.tray > section {
  grid-area: 1 / 2 / 6;
  padding-left: var(--space-3);
  border-left: 1px solid var(--line);
}

.result {
  height: 3.25rem;
}

.total {
  font: 600 var(--text-2xl) / 1 var(--font-display);
  white-space: nowrap;
}

/* The same total twice running must still look like a new roll. */
@media (prefers-reduced-motion: no-preference) {
  .total {
    animation: land 150ms ease-out;
  }
}

@keyframes land {
  from {
    opacity: 0;
    scale: 1.3;
  }
}

.chart {
  height: 11.5rem;
}

.blank {
  height: 100%;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
}

li button {
  width: 100%;
  padding: var(--space-1);
  border-radius: var(--radius-sm);
}

li button:hover {
  background: var(--accent-soft);
}
</style>
