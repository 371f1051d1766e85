<script setup lang="ts">
import { useFight } from '../tracker/fight-store'
import TourCoach from './TourCoach.vue'

const { tracker, fight } = useFight()
// A prepared encounter has an outset, even if it borrows the sample's name.
const isSample = !('outset' in fight) && tracker.sample(fight.campaign, 0, {}).name === fight.name
</script>

<template>
  <TourCoach v-if="isSample" />
</template>
