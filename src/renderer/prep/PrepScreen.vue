<script setup lang="ts">
import { findEncounter } from '@core/campaign/uses'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useCampaign } from '../campaigns/store'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import EncounterPrep from './EncounterPrep.vue'

const store = useCampaign()
const route = useRoute()
const found = computed(() => findEncounter(store.campaign, String(route.params.encounter)))
</script>

<template>
  <EncounterPrep
    v-if="found"
    :key="found.encounter.id"
    :encounter="found.encounter"
    :mission="found.mission.name"
  />
  <UiEmpty v-else title="This encounter is not in the campaign">
    It was deleted, or its making was undone. Undo or redo brings it back.
    <template #actions
      ><UiButton :to="`/campaign/${store.id}/missions`">See the missions</UiButton></template
    >
  </UiEmpty>
</template>
