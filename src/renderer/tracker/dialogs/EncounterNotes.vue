<script setup lang="ts">
import type { PreparedFight } from '@core/campaign/schema'
import { findEncounter } from '@core/campaign/uses'
import { onMounted, ref } from 'vue'
import MarkdownText from '../../campaigns/notes/MarkdownText.vue'
import { campaignAt } from '../../palette/whereabouts'
import { useFight } from '../fight-store'

const notes = ref<string>()
onMounted(async () => {
  const { campaign, outset }: PreparedFight = useFight().fight
  const found = findEncounter(await campaignAt(campaign), outset?.encounter ?? '')
  notes.value = found?.encounter.notes ?? ''
})
</script>

<template>
  <!-- Long notes scroll, and the keyboard needs somewhere to stand for that. -->
  <MarkdownText v-if="notes" :text="notes" tabindex="0" />
  <p v-else-if="notes === ''" class="muted">
    There are none. Write them where the encounter is prepared, and they show here.
  </p>
</template>
