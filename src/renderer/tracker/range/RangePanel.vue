<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { useSetting } from '../../ui/settings'
import UiPanel from '../../ui/UiPanel.vue'
import { useView } from '../view-store'
import RangeGrid from './RangeGrid.vue'

const BattlefieldPicture = defineAsyncComponent(() => import('./BattlefieldPicture.vue'))
const view = useView()
const hasPairs = computed(() => view.grid.rows.length > 0 && view.grid.columns.length > 0)
const asPicture = useSetting('battlefield', false)
</script>

<template>
  <UiPanel v-if="hasPairs" compact title="Range">
    <template #actions>
      <button type="button" class="link" @click="asPicture = !asPicture">
        {{ asPicture ? 'Grid' : 'Battlefield' }}
      </button>
    </template>
    <BattlefieldPicture v-if="asPicture" :grid="view.grid" />
    <RangeGrid v-else />
  </UiPanel>
</template>
