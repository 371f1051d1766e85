<script setup lang="ts">
import type { ShelfId } from '@core/library/entries'
import { openShelf } from '@core/library/shelf'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiEmpty from '../ui/UiEmpty.vue'
import ShelfView from './ShelfView.vue'

const { shelf } = defineProps<{ shelf: ShelfId }>()

const store = useCampaign()
const described = computed(() => openShelf(shelf, store.builders, store.catalog))
</script>

<template>
  <ShelfView v-if="described" :key="shelf" :shelf="described" />
  <UiEmpty v-else :title="`No ${shelf}`">
    {{ store.system.name }} has no use for one. Its people are in the party and the roster.
  </UiEmpty>
</template>
