<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { afterFrame } from '../ui/after-frame'
import { useFight } from './fight-store'

/** The current actor's chances against a row. They follow a frame behind, and never hold up a key. */
const { unit } = defineProps<{ unit: number }>()
const store = useFight()
const odds = shallowRef<{ short: string; text: string }>()

watch(
  [() => store.fight, () => unit],
  async (_now, _before, onStale) => {
    let stale = false
    onStale(() => (stale = true))
    await afterFrame()
    if (stale) return
    const now = store.tracker.odds(store.fight, unit)
    if (now?.text !== odds.value?.text) odds.value = now
  },
  { immediate: true, flush: 'post' },
)
</script>

<template>
  <span v-if="odds" :data-tip="odds.text">{{ odds.short }}</span>
</template>
