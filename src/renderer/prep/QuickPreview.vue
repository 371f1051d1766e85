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
  <ul class="stack gap-1" aria-label="Preview">
    <li
      v-for="(reading, index) in readings"
      :key="index"
      class="flex-row wrap baseline break-anywhere"
    >
      <template v-if="'problem' in reading">
        <span class="text-danger">{{ quoted(reading.text) }}: {{ reading.problem }}</span>
        <UiButton
          v-for="{ label, text } in reading.alternatives"
          :key="text"
          size="small"
          @click="$emit('choose', text)"
          >{{ label }}</UiButton
        >
      </template>
      <template v-else>
        <b>{{ reading.description }}</b>
        <small class="muted">{{ store.catalog.summary(store.campaign, reading.sheet) }}</small>
        <small v-if="reading.notes.length > 0" class="text-warning">
          {{ reading.notes.join('; ') }}
          <button
            v-for="{ label, text } in reading.alternatives"
            :key="text"
            type="button"
            class="link other"
            @click="$emit('choose', text)"
          >
            {{ label }}?
          </button>
        </small>
      </template>
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding-left: var(--space-3);
  border-left: 2px solid var(--accent);
}

li {
  row-gap: 2px;
}

.other {
  margin-left: var(--space-1);
}
</style>
