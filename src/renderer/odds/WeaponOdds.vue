<script lang="ts">
import { reactive } from 'vue'

/** What was last chosen for each system, so that two weapons are judged against the same target. */
const trials = reactive(new Map<string, { attacker: string; target: string; range: string }>())
</script>

<script setup lang="ts">
import { average, percent } from '@core/odds/format'
import { computed, watch } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiField from '../ui/UiField.vue'
import BarChart from './BarChart.vue'
import StandInField from './StandInField.vue'
import { useAnswer } from './use-answer'

const BARS = 20

/** `line` is the weapon's stat line. */
const { line } = defineProps<{ line: string }>()
const store = useCampaign()
const system = store.system.id

const { answer: standIns, refusal: unavailable } = useAnswer(
  () => system,
  (worker, id) => worker.standIns(id),
)
watch(standIns, (known) => {
  if (!known || trials.has(system)) return
  const { attackers, targets } = known
  trials.set(system, {
    attacker: attackers[0]?.text ?? '',
    target: targets[0]?.text ?? '',
    range: '',
  })
})
const trial = computed(() => trials.get(system))

const { answer, refusal } = useAnswer(
  () =>
    trial.value && {
      ...trial.value,
      range: trial.value.range || undefined,
      weapon: line,
      rules: store.campaign.rules,
    },
  (worker, question) => worker.attack(system, question, BARS),
)
</script>

<template>
  <section class="weapon-odds stack" aria-label="Odds of one attack">
    <h3 class="caption">One attack</h3>
    <p v-if="unavailable" class="muted" role="status">{{ unavailable }}</p>
    <div v-else class="answer stack break-anywhere">
      <p v-if="refusal" class="muted" role="status">{{ refusal }}</p>
      <template v-else-if="answer">
        <dl class="flex-row spread">
          <div>
            <dt class="hint">to hit</dt>
            <dd class="display-xl">{{ percent(answer.hitChance) }}</dd>
          </div>
          <div v-if="answer.meanDamage !== undefined">
            <dt class="hint">mean damage</dt>
            <dd class="display-xl">{{ average(answer.meanDamage) }}</dd>
          </div>
          <div class="text-danger">
            <dt class="hint">to drop</dt>
            <dd class="display-xl">{{ percent(answer.dropChance) }}</dd>
          </div>
        </dl>
        <BarChart
          label="The chance of each result"
          :bars="answer.bars"
          tone="line-strong"
          mark="drops the target"
          :height="120"
        />
      </template>
    </div>
    <template v-if="standIns && trial">
      <StandInField v-model="trial.target" label="Target" :choices="standIns.targets" />
      <div class="even-columns">
        <StandInField v-model="trial.attacker" label="Attacker" :choices="standIns.attackers" />
        <UiField label="At range">
          <select v-model="trial.range">
            <option value="">Its farthest</option>
            <option v-for="range in standIns.ranges" :key="range">{{ range }}</option>
          </select>
        </UiField>
      </div>
    </template>
  </section>
</template>

<style scoped>
.answer {
  min-height: 11rem;
}

dl div {
  display: flex;
  flex-direction: column-reverse;
}
</style>
