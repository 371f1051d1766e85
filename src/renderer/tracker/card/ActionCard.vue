<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useView } from '../view-store'
import CardLines from './CardLines.vue'
import OfferButtons from './OfferButtons.vue'
import PromptField from './PromptField.vue'

/** The chips of talents and qualities wait until the fight is on the screen. */
defineProps<{ withTerms: boolean }>()
const TermChips = defineAsyncComponent(() => import('../../reference/TermChips.vue'))

const store = useFight()
const view = useView()
const flow = useFlow()

const odds = computed(() => store.tracker.odds(store.fight)?.text)
const warnings = computed(() =>
  [...new Set([...view.card.warnings, ...store.warnings])].slice(0, 3),
)
const canReopen = computed(
  () => store.reopened !== undefined && !store.tracker.engine.isWaiting(store.fight),
)
</script>

<template>
  <section class="card" aria-label="Attack card">
    <header aria-live="polite">
      <h2 class="truncate">{{ view.card.title }}</h2>
      <p class="muted">{{ view.card.subtitle }}</p>
    </header>
    <div class="body">
      <CardLines v-if="view.card.lines.length > 0" :lines="view.card.lines" />
      <p v-if="odds && view.card.lines.length > 0" class="odds">{{ odds }}</p>
      <p v-for="warning in warnings" :key="warning" class="warning" role="alert">⚠ {{ warning }}</p>
    </div>
    <PromptField />
    <OfferButtons v-if="!flow.started" class="offers" />
    <TermChips v-if="withTerms && !flow.started" />
    <OfferButtons v-if="canReopen && !flow.started" class="offers late" late />
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  min-height: 0;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-top: 3px solid var(--accent);
  border-radius: var(--radius);
  background: var(--surface);
}

h2 {
  font-size: var(--text-xl);
}

header p {
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.body {
  flex: 0 1 auto;
  min-height: 0;
  overflow: auto;
}

.body:empty {
  display: none;
}

.odds {
  color: var(--accent);
  font-size: var(--text-sm);
}

.warning {
  color: var(--warning);
  font-size: var(--text-sm);
}

.offers {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

.late {
  margin-top: auto;
  color: var(--text-muted);
}
</style>
