<script setup lang="ts">
/** A bar for a number that is also given in words beside it. */
defineProps<{ value: number; max: number }>()
</script>

<template>
  <progress
    :class="value > max ? 'text-warning' : 'text-good'"
    :value
    :max="max || 1"
    aria-hidden="true"
  />
</template>
