<script setup lang="ts">
import { Check, SunMoon, TriangleAlert } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { refusedFields, saveStatus } from '../api/save-status'
import UiButton from '../ui/UiButton.vue'
import AppMark from './AppMark.vue'

const DisplayDialog = defineAsyncComponent(() => import('../settings/DisplayDialog.vue'))
const adjusting = ref(false)

const WORDS = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' }
const state = computed(() => (refusedFields.size > 0 ? 'failed' : saveStatus.state))
</script>

<template>
  <header class="bar flex-row no-shrink">
    <RouterLink to="/" class="home" aria-label="Rangefinder: first screen" data-tip="First screen">
      <AppMark />
    </RouterLink>
    <div class="place flex-row grow gap-3"><slot /></div>
    <slot name="actions" />
    <UiButton
      variant="quiet"
      :icon="SunMoon"
      label="Display: theme and text size"
      @click="adjusting = true"
    />
    <span class="status hint flex-row no-shrink gap-1" :class="state" data-testid="save-status">
      <component :is="state === 'failed' ? TriangleAlert : Check" :size="14" aria-hidden="true" />
      {{ WORDS[state] }}
    </span>
    <DisplayDialog v-if="adjusting" @close="adjusting = false" />
  </header>
</template>

<style scoped>
.bar {
  row-gap: 0;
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
  margin-left: var(--space-1);
}

.status {
  justify-content: flex-end;
  min-width: 4rem;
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
