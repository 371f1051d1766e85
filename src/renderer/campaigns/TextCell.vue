<script setup lang="ts">
import { ref, watch } from 'vue'

/** Text that is handed to `save` on Enter or on leaving. What `save` refuses is put back. */
const { value, save } = defineProps<{ value: string; save(text: string): unknown }>()
const text = ref(value)
watch(
  () => value,
  (now) => (text.value = now),
)

function commit() {
  const typed = text.value.trim()
  text.value = value
  if (typed !== value) save(typed)
}
</script>

<template>
  <input
    v-model="text"
    autocomplete="off"
    maxlength="200"
    @change="commit"
    @keydown.esc="text = value"
  />
</template>
