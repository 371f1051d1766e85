<script setup lang="ts">
import type { Vehicle } from '@core/campaign/prep'
import type { Ride } from '@core/campaign/schema'
import { computed } from 'vue'
import { valueOf } from './use-prep'

const { vehicles, ride } = defineProps<{ vehicles: readonly Vehicle[]; ride: Ride | null }>()
const emit = defineEmits<{ seat: [ride: Ride | null] }>()

const places = computed(() =>
  vehicles.flatMap(({ id, name, seats }) =>
    seats.map((seat) => ({
      label: `${name}: ${seat.label}`,
      ride: { vehicle: id, seat: seat.id },
    })),
  ),
)
const current = computed(() =>
  places.value.findIndex(
    (place) => place.ride.vehicle === ride?.vehicle && place.ride.seat === ride.seat,
  ),
)
</script>

<template>
  <select :value="current" @change="emit('seat', places[Number(valueOf($event))]?.ride ?? null)">
    <option :value="-1">On foot</option>
    <option v-for="({ label }, index) in places" :key="index" :value="index">{{ label }}</option>
  </select>
</template>
