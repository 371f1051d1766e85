<script setup lang="ts">
import { ref, watch } from 'vue'
import { useSaveOnPause } from './typing'

const { text: saved } = defineProps<{ text: string }>()
const emit = defineEmits<{ save: [text: string]; type: [text: string] }>()

const text = ref(saved)
watch(
  () => saved,
  (now) => (text.value = now),
)
watch(text, (now) => emit('type', now))

const pause = useSaveOnPause(() => text.value !== saved && emit('save', text.value))
</script>

<template>
  <textarea v-model="text" @input="pause.typed" @blur="pause.flush" />
</template>
