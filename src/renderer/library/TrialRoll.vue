<script setup lang="ts">
import { SeededDice, seedState, type Dice } from '@core/dice/dice'
import { reply, type Reply } from '@core/refusal'
import type { TableLine } from '@core/tables/roll'
import { Dices } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import ModifierField from '../ui/ModifierField.vue'
import { newSeed } from '../ui/seed'
import UiButton from '../ui/UiButton.vue'

/** Rolls a table, with a modifier if the GM types one. The slot stands before them. */
const { roll } = defineProps<{ roll(dice: Dice, modifier: number): TableLine[] }>()

const modifier = ref<number>()
const result = shallowRef<Reply<TableLine[]>>()

function rollAnew() {
  result.value = reply(() => roll(new SeededDice(seedState(newSeed())), modifier.value ?? 0))
}
</script>

<template>
  <form class="flex-row" @submit.prevent="rollAnew">
    <slot />
    <UiButton :icon="Dices" submit>Roll it</UiButton>
    <ModifierField v-model="modifier" label="Modifier" />
  </form>
  <div role="status" aria-label="Result">
    <p v-for="({ text, working }, index) in result?.value" :key="index" class="break-anywhere">
      {{ text }}<small v-if="working" class="hint">{{ working }}</small>
    </p>
    <p v-if="result?.refusal" class="text-danger">{{ result.refusal }}</p>
  </div>
</template>

<style scoped>
form {
  align-items: start;
}

p {
  padding: var(--space-1) var(--space-2);
  border-left: 2px solid var(--accent);
}

small {
  display: block;
}
</style>
