<script setup lang="ts">
import { computed } from 'vue'
import { useFlow } from '../tracker/flow-store'
import { steady } from '../ui/steady'
import UiKey from '../ui/UiKey.vue'
import { useLessons } from './lessons'
import { FINISHED, lessonNumber } from './progress'

const flow = useFlow()
const { lesson, count, next } = useLessons()
const isLast = computed(() => lessonNumber.value === count - 1)
/** Words and keys by turns. */
const pieces = steady(() => lesson.value?.text().split(/\{(.+?)\}/) ?? [])

function leave() {
  lessonNumber.value = FINISHED
  flow.prompts++
}
</script>

<template>
  <!-- A click here leaves the keyboard in the roll field. -->
  <aside v-if="lesson" class="coach outlined" aria-label="Tour" @mousedown.prevent>
    <header class="flex-row gap-3">
      <span class="caption text-accent grow">Tour · {{ lessonNumber + 1 }} of {{ count }}</span>
      <button v-if="!isLast" type="button" class="link" @click="next">Next tip</button>
      <button type="button" class="link" @click="leave">
        {{ isLast ? 'Finish the tour' : 'Skip the tour' }}
      </button>
    </header>
    <p aria-live="polite">
      <template v-for="(piece, index) in pieces" :key="index">
        <UiKey v-if="index % 2 === 1" :name="piece" lit />
        <template v-else>{{ piece }}</template>
      </template>
    </p>
  </aside>
</template>

<style scoped>
/* It gives way before anything of the fight's would have to scroll. */
.coach {
  flex: 0 1 auto;
  min-height: 0;
  padding: 0 var(--space-3) var(--space-2);
  overflow: hidden auto;
  border-color: var(--accent);
  background: var(--accent-soft);
}

button {
  outline-offset: -2px;
}
</style>
