<script setup lang="ts">
import type { Encounter } from '@core/campaign/schema'
import type { Side } from '@core/fight/schema'
import { encounterSubject } from '@core/forecast/job'
import type { Finding } from '@core/odds/findings'
import { ShieldCheck, Skull, TriangleAlert } from '@lucide/vue'
import { ref } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import ThreatTable from './ThreatTable.vue'
import { useAnswer } from './use-answer'

const { encounter } = defineProps<{ encounter: Encounter }>()
const store = useCampaign()
const attacking = ref<Side>('enemy')

const SIDES = { enemy: 'Enemies attack', party: 'The party attacks' } as const
const LOOKS = {
  deadly: { icon: Skull, tone: 'text-danger' },
  'long-shot': { icon: Skull, tone: 'muted' },
  harmless: { icon: ShieldCheck, tone: 'text-party' },
  feeble: { icon: ShieldCheck, tone: 'muted' },
  invulnerable: { icon: TriangleAlert, tone: 'text-warning' },
  outclassed: { icon: TriangleAlert, tone: 'text-warning' },
} satisfies Record<Finding['kind'], object>

const { answer, refusal, busy } = useAnswer(
  () => encounterSubject(store.campaign, encounter).source,
  (worker, source) => worker.threats(source),
)
</script>

<template>
  <div class="threats stack gap-3" :aria-busy="busy">
    <UiEmpty v-if="refusal" title="No threats to show">{{ refusal }}</UiEmpty>
    <p v-else-if="!answer" class="muted">Working out the odds…</p>
    <template v-else>
      <ul
        v-if="answer.findings.length > 0"
        class="stack gap-1 text-sm break-anywhere"
        aria-label="Findings"
      >
        <li v-for="{ kind, text } in answer.findings" :key="text">
          <component
            :is="LOOKS[kind].icon"
            :class="LOOKS[kind].tone"
            :size="16"
            aria-hidden="true"
          />
          {{ text }}
        </li>
      </ul>
      <p v-else class="muted">Every enemy can do harm, and none can drop anyone in one attack.</p>

      <div class="sides flex-row gap-1" role="group" aria-label="Who attacks">
        <UiButton
          v-for="(label, side) in SIDES"
          :key="side"
          size="small"
          :variant="side === attacking ? undefined : 'quiet'"
          :aria-pressed="side === attacking"
          @click="attacking = side"
        >
          {{ label }}
        </UiButton>
      </div>
      <ThreatTable :key="attacking" :facing="answer.matrix[attacking]" :attacking="attacking" />
    </template>
  </div>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2);
}

.sides [aria-pressed='true'] {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
