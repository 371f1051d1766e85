<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, defineAsyncComponent } from 'vue'
import UiPanel from '../ui/UiPanel.vue'
import { useFight } from './fight-store'
import RangeGrid from './RangeGrid.vue'

const BattlefieldPicture = defineAsyncComponent(() => import('./BattlefieldPicture.vue'))
const store = useFight()
const grid = computed(() => store.tracker.grid(store.fight))
const asPicture = useLocalStorage('rangefinder-battlefield', false)
</script>

<template>
  <UiPanel v-if="grid.rows.length > 0 && grid.columns.length > 0" class="ranges" title="Range">
    <template #actions>
      <button type="button" class="link" @click="asPicture = !asPicture">
        {{ asPicture ? 'Grid' : 'Battlefield' }}
      </button>
    </template>
    <BattlefieldPicture v-if="asPicture" :grid="grid" />
    <RangeGrid v-else :grid="grid" />
  </UiPanel>
</template>

<style scoped>
section.ranges {
  flex: none;
  gap: 0;
  padding-bottom: var(--space-2);
}
</style>
