<script setup lang="ts">
import { average, oddsText, percent } from '@core/odds/format'
import type { Cell } from '@core/odds/matrix'
import { computed } from 'vue'

const { attacker, target, cell, hostile } = defineProps<{
  attacker: string
  target: string
  cell: Cell | undefined
  /** The attacker is an enemy, so a high figure is bad news. */
  hostile: boolean
}>()

const best = computed(() => cell?.best)
const detail = computed(() =>
  [
    `${attacker} against ${target}`,
    ...(cell?.threats?.map((threat) => `${threat.label}: ${oddsText(threat)}`) ?? [
      'These dice are too large for exact odds.',
    ]),
  ].join('\n'),
)
/** The root lifts small chances into sight, and the text stays readable on the deepest shade. */
const shade = computed(() => {
  const strength = Math.round(Math.sqrt(best.value?.dropChance ?? 0) * 36)
  const tone = hostile ? '--danger' : '--good'
  return { background: `color-mix(in srgb, var(${tone}) ${strength}%, var(--surface-raised))` }
})
</script>

<template>
  <td tabindex="0" :data-tip="detail" :style="shade">
    <span v-if="!best" class="muted">too large</span>
    <span v-else-if="best.harmChance === 0" class="muted">no harm</span>
    <template v-else>
      <b v-if="best.meanDamage === undefined">{{ percent(best.hitChance) }} <small>hit</small></b>
      <b v-else>{{ average(best.meanDamage) }} <small>dmg</small></b>
      <small v-if="best.dropChance > 0">{{ percent(best.dropChance) }} drop</small>
    </template>
  </td>
</template>

<style scoped>
td {
  height: 2.25rem;
  padding: 0;
  overflow: hidden;
  border-radius: var(--radius-sm);
  line-height: 1.15;
  text-align: center;
  white-space: nowrap;
  cursor: default;
}

b {
  display: block;
  font-size: var(--text-md);
}

small {
  font-size: var(--text-xs);
  font-weight: 400;
}
</style>
