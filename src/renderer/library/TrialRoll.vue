<script setup lang="ts">
import { SeededDice, seedState, type Dice } from '@core/dice/dice'
import { Dices } from '@lucide/vue'
import { ref } from 'vue'
import { newSeed } from '../ui/seed'
import UiButton from '../ui/UiButton.vue'

const { roll } = defineProps<{ roll(dice: Dice): string[] }>()

const lines = ref<string[]>([])
const rollAnew = () => (lines.value = roll(new SeededDice(seedState(newSeed()))))
</script>

<template>
  <UiButton :icon="Dices" @click="rollAnew">Roll it</UiButton>
  <div role="status" aria-label="Result">
    <p v-for="(line, index) in lines" :key="index">{{ line }}</p>
  </div>
</template>

<style scoped>
p {
  padding: var(--space-1) var(--space-2);
  border-left: 2px solid var(--accent);
  overflow-wrap: anywhere;
}
</style>
