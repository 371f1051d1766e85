<script setup lang="ts">
import type { Member } from '@core/campaign/schema'
import { standing } from '@core/campaign/wear'
import { computed } from 'vue'
import { useCampaign } from '../store'

/** `brief` leaves out all that is full, but for the first gauge. */
const { member, brief } = defineProps<{ member: Member; brief?: boolean }>()
const store = useCampaign()
const now = computed(() => standing(store.catalog, store.campaign, member))
const gauges = computed(() =>
  now.value.gauges.filter(
    ({ value, max }, index) => index === 0 || value !== max || (!brief && max > 0),
  ),
)
</script>

<template>
  <small class="standing flex-row wrap muted">
    <b v-if="now.state" class="text-danger">{{ now.state }}</b>
    <span
      v-for="({ label, value, max }, index) in gauges"
      :key="index"
      :class="{ 'text-warning': value < max }"
    >
      {{ `${label} ${value}/${max} ` }}
    </span>
  </small>
</template>

<style scoped>
.standing {
  gap: 0 var(--space-3);
}
</style>
