<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, defineAsyncComponent, onUnmounted, ref, watch } from 'vue'
import { FINISHED, lessonNumber } from '../tutorial/progress'
import { useStayAwake } from '../ui/stay-awake'
import { useCampaignLink } from './campaign-link'
import ActionCard from './card/ActionCard.vue'
import TurnButtons from './card/TurnButtons.vue'
import { dialog } from './dialogs/dialog'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import { inDialog, useTrackerKeys } from './keys/keys'
import RecentLog from './log/RecentLog.vue'
import OrderList from './order/OrderList.vue'
import PendingTray from './PendingTray.vue'
import { usePlayerLink } from './player-link'
import RangePanel from './range/RangePanel.vue'
import TrackerBar from './TrackerBar.vue'

// The dialogs load once the fight is on the screen, well before a key can ask for one.
const TrackerDialogs = defineAsyncComponent(() => import('./dialogs/TrackerDialogs.vue'))
const EndedCard = defineAsyncComponent(() => import('./card/EndedCard.vue'))
const SampleTour = defineAsyncComponent(() => import('../tutorial/SampleTour.vue'))
const drawn = ref(false)
useTimeoutFn(() => (drawn.value = true), 200)

const store = useFight()
const flow = useFlow()
const running = computed(() => store.fight.ended === null)
const id = computed(() => store.doc.id)
const { carryOver } = useCampaignLink()
useTrackerKeys()
usePlayerLink()
useStayAwake()
onUnmounted(() => (dialog.value = undefined))
const asking = computed(inDialog)
// A dialog hands focus back to what opened it, but the keyboard belongs in the roll field.
watch(asking, (open) => open || flow.prompts++, { flush: 'post' })
</script>

<template>
  <div class="screen">
    <TrackerBar @open="dialog = $event" />
    <main class="filled grow">
      <OrderList @menu="dialog = 'row'" />
      <div class="side flex-column">
        <ActionCard v-if="running" class="card" :with-terms="drawn" />
        <EndedCard v-else @carry-over="carryOver" />
        <RangePanel />
        <PendingTray />
        <SampleTour v-if="drawn && lessonNumber !== FINISHED && running" :key="id" />
        <RecentLog @all="dialog = 'log'" />
        <TurnButtons v-if="running" class="turn" />
      </div>
    </main>
    <TrackerDialogs v-if="drawn || asking" />
  </div>
</template>

<style scoped>
main {
  grid-template-columns: minmax(0, 1fr) clamp(22rem, 35vw, 38rem);
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
}

.side {
  overflow: hidden auto;
  contain: strict;
}

.side > .card {
  flex: none;
  min-height: 17.5rem;
  max-height: 27rem;
}

/* The card's height changes from turn to turn, so these buttons stand at the foot of the screen. */
.side > .turn {
  position: sticky;
  bottom: 0;
  background: var(--bg);
}

/* The tour and a tall card borrow the log's room. */
.side > section.log {
  min-height: 2rem;
  overflow: hidden;
}

/* One column: the card, where the keys go, then the order, then the rest. */
@container app (width < 58rem) {
  main {
    grid: auto-flow max-content / minmax(0, 1fr);
    overflow: auto;
  }

  .side {
    display: contents;
  }

  .side > .card {
    order: -1;
    min-height: 0;
    max-height: none;
  }

  .side > .turn {
    position: static;
    order: -1;
  }

  .side > section.log {
    min-height: 5rem;
  }

  main > .order {
    height: 24rem;
  }
}
</style>
