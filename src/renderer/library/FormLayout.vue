<script setup lang="ts">
import type { BuilderPage } from '@core/library/form'
import FormSection from '../forms/FormSection.vue'
import FigurePanel from './FigurePanel.vue'
import StatLineBox from './StatLineBox.vue'
import TrialRoll from './TrialRoll.vue'
import WarningList from './WarningList.vue'

/** A form, with what the rules make of it in view beside it. */
defineProps<{ form: BuilderPage; label: string }>()
</script>

<template>
  <section class="builder filled" :aria-label="label">
    <div class="scroll">
      <div class="sheet stack gap-4">
        <header class="stack gap-1">
          <div class="title flex-row gap-1"><slot name="title" /></div>
          <slot name="header" />
        </header>
        <StatLineBox v-if="form.line" :line="form.line" />
        <FormSection v-for="section in form.sections" :key="section.title" :section="section" />
        <slot />
      </div>
    </div>
    <aside class="flex-column scroll" aria-label="Worked out" tabindex="0">
      <FigurePanel v-if="form.figures.length > 0" :figures="form.figures" />
      <WarningList :warnings="form.warnings" />
      <TrialRoll v-if="form.roll" :roll="form.roll" />
      <slot name="aside" />
    </aside>
  </section>
</template>

<style scoped>
.builder {
  grid-template-columns: minmax(0, 1fr) clamp(14rem, 32%, 20rem);
  height: 100%;
  contain: strict;
}

.title {
  min-height: 2.375rem;
}

.sheet {
  max-width: 52rem;
  padding: var(--space-3) var(--space-4) var(--space-6);
}

aside {
  padding: var(--space-3);
  border-left: 1px solid var(--line);
  background: var(--surface);
}

@container app (width < 58rem) {
  .builder {
    grid-template: max-content max-content / minmax(0, 1fr);
    overflow: auto;
  }

  .title {
    flex-wrap: wrap;
  }
}
</style>
