<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useView } from '../view-store'
import CardLines from './CardLines.vue'
import MenuButtons from './MenuButtons.vue'
import PromptField from './PromptField.vue'

/** The chips of talents and qualities wait until the fight is on the screen. */
defineProps<{ withTerms: boolean }>()
const TermChips = defineAsyncComponent(() => import('../../reference/TermChips.vue'))

const store = useFight()
const view = useView()
const flow = useFlow()

const odds = computed(() => store.tracker.odds(store.fight)?.text)
const MOST_WARNINGS = 3
const canReopen = computed(
  () => store.reopened !== undefined && !store.tracker.engine.isWaiting(store.fight),
)
</script>

<template>
  <section class="card flex-column outlined" aria-label="Attack card">
    <header aria-live="polite">
      <h2 class="text-xl truncate">{{ view.card.title }}</h2>
      <p class="hint break-anywhere">{{ view.card.subtitle }}</p>
    </header>
    <div class="body scroll">
      <CardLines v-if="view.card.lines.length > 0" :lines="view.card.lines" />
      <p v-if="odds && view.card.lines.length > 0" class="text-sm text-accent">{{ odds }}</p>
      <p
        v-for="warning in view.warnings.slice(0, MOST_WARNINGS)"
        :key="warning"
        class="text-sm text-warning"
        role="alert"
      >
        ⚠ {{ warning }}
      </p>
      <p
        v-if="view.warnings.length > MOST_WARNINGS"
        class="text-sm text-warning"
        :data-tip="view.warnings.slice(MOST_WARNINGS).join('\n')"
      >
        and {{ view.warnings.length - MOST_WARNINGS }} more
      </p>
    </div>
    <PromptField />
    <MenuButtons v-if="!flow.started" />
    <TermChips v-if="withTerms && !flow.started" />
    <MenuButtons v-if="canReopen && !flow.started" class="late" late />
  </section>
</template>

<style scoped>
.card {
  padding: var(--space-2) var(--space-3);
  border-top: 3px solid var(--accent);
  background: var(--surface);
}

.body:empty {
  display: none;
}

.late {
  margin-top: auto;
}
</style>
