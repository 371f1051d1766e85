<script setup lang="ts">
import { findPortrait } from '@core/campaign/portraits'
import { computed } from 'vue'
import { useCampaign } from '../campaigns/store'
import UiPortrait from '../ui/UiPortrait.vue'

/** For a campaign's lists, where someone without a portrait takes no room for one. */
const { name } = defineProps<{ name: string }>()
const store = useCampaign()
const image = computed(() => findPortrait(store.campaign.portraits, name)?.image)
</script>

<template>
  <UiPortrait v-if="image" :image="image" />
</template>
