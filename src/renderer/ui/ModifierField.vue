<script setup lang="ts">
import UiNumber from './UiNumber.vue'

/** What is added to a roll on a table. */
defineProps<{ label: string }>()
const modifier = defineModel<number | undefined>()
</script>

<template>
  <span class="modifier no-shrink" data-tip="A modifier to the roll, such as +2 or −1">
    <UiNumber
      v-model="modifier"
      optional
      :min="-Infinity"
      :aria-label="label"
      placeholder="± roll"
    />
  </span>
</template>

<style scoped>
.modifier {
  display: flex;
  width: 4rem;
}
</style>
