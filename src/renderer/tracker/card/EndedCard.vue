<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { isSettled } from '../../campaigns/results'
import { loadCampaign } from '../../campaigns/store'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import { useFight } from '../fight-store'

const emit = defineEmits<{ carryOver: [] }>()
const store = useFight()
const campaign = computedAsync(() => loadCampaign(store.fight.campaign), undefined, {
  shallow: true,
})
const settled = computed(() => campaign.value && isSettled(campaign.value, store.doc))
</script>

<template>
  <UiEmpty v-if="settled !== undefined" title="This fight has ended">
    {{ settled ? 'Its results are in the campaign.' : 'The campaign does not have these results.' }}
    <template v-if="store.undoLabel">
      Undo {{ settled ? 'takes them back, and' : '' }} opens the fight again.
    </template>
    <template #actions>
      <UiButton
        v-if="settled"
        variant="primary"
        :to="`/campaign/${store.fight.campaign}/recaps/${store.doc.id}`"
      >
        See the recap
      </UiButton>
      <UiButton v-else variant="primary" @click="emit('carryOver')">Carry them over</UiButton>
    </template>
  </UiEmpty>
</template>
