<script setup lang="ts">
import { Check, SunMoon, TriangleAlert } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { saveStatus } from '../api/save-status'
import UiButton from '../ui/UiButton.vue'
import AppMark from './AppMark.vue'
import { refusedFields } from './refused-fields'

const DisplayDialog = defineAsyncComponent(() => import('../settings/DisplayDialog.vue'))
const adjusting = ref(false)

const WORDS = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' }
const state = computed(() => (refusedFields.size > 0 ? 'failed' : saveStatus.state))
</script>

<template>
  <header class="bar">
    <RouterLink to="/" class="home" aria-label="Rangefinder: first screen" data-tip="First screen">
      <AppMark />
    </RouterLink>
    <div class="place"><slot /></div>
    <slot name="actions" />
    <UiButton
      variant="quiet"
      :icon="SunMoon"
      label="Display: theme and text size"
      @click="adjusting = true"
    />
    <span class="status" :class="state" data-testid="save-status">
      <component :is="state === 'failed' ? TriangleAlert : Check" aria-hidden="true" />
      {{ WORDS[state] }}
    </span>
    <DisplayDialog v-if="adjusting" @close="adjusting = false" />
  </header>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0 var(--space-2);
  min-height: var(--bar-height);
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

.home,
.home svg {
  flex: none;
  width: 1.625rem;
  height: 1.625rem;
}

.place {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--space-3);
  min-width: 0;
  margin-left: var(--space-1);
}

.status {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-1);
  min-width: 4rem;
  color: var(--text-muted);
  font-size: var(--text-sm);
}

.status svg {
  width: 0.875rem;
  height: 0.875rem;
}

.saving svg {
  visibility: hidden;
}

.failed {
  color: var(--danger);
  font-weight: 600;
}

@container app (width < 60rem) {
  .bar {
    flex-wrap: wrap;
  }

  .place {
    flex-basis: 15rem;
  }
}
</style>
