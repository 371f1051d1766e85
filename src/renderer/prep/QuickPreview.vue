<script setup lang="ts">
import type { Reading } from '@core/campaign/quick-add'
import { quoted } from '@core/words'
import { useCampaign } from '../campaigns/store'
import UiButton from '../ui/UiButton.vue'

/** `choose` gives all that the box should hold instead. */
defineProps<{ readings: Reading[] }>()
defineEmits<{ choose: [text: string] }>()
const store = useCampaign()
</script>

<template>
  <ul aria-label="Preview">
    <li v-for="(reading, index) in readings" :key="index">
      <span v-if="'problem' in reading" class="problem"
        >{{ quoted(reading.text) }}: {{ reading.problem }}</span
      >
      <template v-else>
        <b>{{ reading.description }}</b>
        <small class="muted">{{ store.catalog.summary(store.campaign, reading.sheet) }}</small>
        <small v-if="reading.notes.length > 0" class="note">{{ reading.notes.join('; ') }}</small>
      </template>
      <UiButton
        v-for="{ label, text } in reading.alternatives"
        :key="text"
        size="small"
        :variant="'problem' in reading ? undefined : 'quiet'"
        @click="$emit('choose', text)"
        >{{ 'problem' in reading ? label : `${label}?` }}</UiButton
      >
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 2px;
  margin: 0;
  padding: 0 0 0 var(--space-3);
  border-left: 2px solid var(--accent);
  list-style: none;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px var(--space-2);
  overflow-wrap: anywhere;
}

.problem {
  color: var(--danger);
}

.note {
  color: var(--warning);
}
</style>
