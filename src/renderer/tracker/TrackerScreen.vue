<script setup lang="ts">
import { computed, defineAsyncComponent, onMounted, ref, watch } from 'vue'
import { useStayAwake } from '../ui/stay-awake'
import UiButton from '../ui/UiButton.vue'
import UiEmpty from '../ui/UiEmpty.vue'
import ActionCard from './ActionCard.vue'
import { useCampaignLink } from './campaign-link'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import { useTrackerKeys, type DialogName } from './keys'
import OrderList from './OrderList.vue'
import PendingTray from './PendingTray.vue'
import { usePlayerLink } from './player-link'
import RangePanel from './RangePanel.vue'
import RecentLog from './RecentLog.vue'
import TrackerBar from './TrackerBar.vue'

// The dialogs load once the fight is on the screen, well before a key can ask for one.
const TrackerDialogs = defineAsyncComponent(() => import('./TrackerDialogs.vue'))
const drawn = ref(false)
onMounted(() => requestIdleCallback(() => (drawn.value = true), { timeout: 200 }))

const store = useFight()
const flow = useFlow()
const dialog = ref<DialogName>()
const inDialog = computed(() => dialog.value !== undefined || flow.question.kind === 'form')
const { showRecap } = useCampaignLink()
useTrackerKeys(dialog)
usePlayerLink()
useStayAwake()
// A dialog hands focus back to what opened it, but the keyboard belongs in the roll field.
watch(inDialog, (open) => open || setTimeout(() => flow.prompts++), { flush: 'post' })
</script>

<template>
  <div class="tracker">
    <TrackerBar @open="dialog = $event" />
    <main>
      <OrderList @menu="dialog = 'row'" />
      <div class="side">
        <ActionCard v-if="store.fight.ended === null" class="card" />
        <UiEmpty v-else title="This fight has ended">
          Its results are in the campaign. Undo takes them back, and opens the fight again.
          <template #actions
            ><UiButton variant="primary" @click="showRecap">See the recap</UiButton></template
          >
        </UiEmpty>
        <RangePanel />
        <PendingTray />
        <RecentLog @all="dialog = 'log'" />
      </div>
    </main>
    <TrackerDialogs v-if="drawn || inDialog" v-model="dialog" />
  </div>
</template>

<style scoped>
.tracker {
  display: flex;
  flex-direction: column;
  height: 100%;
}

main {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) clamp(22rem, 35vw, 38rem);
  gap: var(--space-2);
  min-height: 0;
  padding: var(--space-2) var(--space-3);
}

.side {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 0;
  overflow: hidden auto;
  contain: strict;
}

.side > .card {
  flex: none;
  min-height: 17.5rem;
  max-height: 27rem;
}
</style>
