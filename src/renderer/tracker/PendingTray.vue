<script setup lang="ts">
import { computed, ref } from 'vue'
import { steady } from '../ui/steady'
import UiPanel from '../ui/UiPanel.vue'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'

const store = useFight()
const flow = useFlow()
const FOLDED = 3
const MOST = 200
const unfolded = ref(false)
const items = computed(() => store.tracker.tray(store.fight))
const tray = steady(() => ({
  shown: items.value
    .slice(0, unfolded.value ? MOST : FOLDED)
    .map(({ label, text, flow }) => ({ label, text, acts: flow !== undefined })),
  count: items.value.length,
}))

function open(index: number) {
  const start = items.value[index]?.flow
  if (start) flow.start(start)
}
</script>

<template>
  <UiPanel v-if="tray.shown.length > 0" compact title="Pending">
    <template v-if="tray.count > FOLDED" #actions>
      <button type="button" class="link" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        {{ unfolded ? `Show ${FOLDED} of ${tray.count}` : `${tray.count - FOLDED} more` }}
      </button>
    </template>
    <ul class="scroll text-sm" tabindex="0">
      <li v-for="(item, index) in tray.shown" :key="index">
        <component :is="item.acts ? 'button' : 'span'" class="item flex-row" @click="open(index)">
          <b class="text-accent no-shrink">{{ item.label }}</b>
          <span class="truncate" :data-tip="item.text">{{ item.text }}</span>
        </component>
      </li>
      <li v-if="unfolded && tray.count > MOST" class="muted">and {{ tray.count - MOST }} more</li>
    </ul>
  </UiPanel>
</template>

<style scoped>
ul {
  max-height: 12.75rem;
}

.item {
  width: 100%;
  outline-offset: -2px;
  line-height: 1.5rem;
}

button:hover {
  color: var(--accent);
}

b {
  min-width: 4rem;
}
</style>
