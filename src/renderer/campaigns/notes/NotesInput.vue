<script setup lang="ts">
import { watch } from 'vue'
import { useDraft } from '../../ui/draft'

const { text: saved } = defineProps<{ text: string }>()
const emit = defineEmits<{ save: [text: string]; type: [text: string] }>()

const { text: draft, events } = useDraft({
  stored: () => saved,
  save: (typed) => emit('save', typed),
  onPause: () => true,
  notes: true,
})
watch(draft, (now) => emit('type', now))
</script>

<template>
  <textarea :value="draft" v-on="events" />
</template>
