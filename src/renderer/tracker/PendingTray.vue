<script setup lang="ts">
import { computed } from 'vue'
import { steady } from '../ui/steady'
import UiPanel from '../ui/UiPanel.vue'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'

const store = useFight()
const flow = useFlow()
const MOST = 40
const items = computed(() => store.tracker.tray(store.fight))
const tray = steady(() => ({
  shown: items.value
    .slice(0, MOST)
    .map(({ label, text, flow }) => ({ label, text, acts: flow !== undefined })),
  more: items.value.length - MOST,
}))

function open(index: number) {
  const start = items.value[index]?.flow
  if (start) flow.start(start)
}
</script>

<template>
  <UiPanel v-if="tray.shown.length > 0" compact title="Pending">
    <ul class="scroll text-sm" tabindex="0">
      <li v-for="(item, index) in tray.shown" :key="index">
        <component :is="item.acts ? 'button' : 'span'" class="item flex-row" @click="open(index)">
          <b class="text-accent no-shrink">{{ item.label }}</b>
          <span class="truncate" :data-tip="item.text">{{ item.text }}</span>
        </component>
      </li>
      <li v-if="tray.more > 0" class="muted">and {{ tray.more }} more</li>
    </ul>
  </UiPanel>
</template>

<style scoped>
ul {
  max-height: 4.75rem;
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
