<script setup lang="ts">
import { useId } from 'vue'
import { useDraft } from '../ui/draft'
import { useFormHost } from './editing'

/** Text that is saved as it is typed. `save` says whether it was taken. */
const { value, save, multiline } = defineProps<{
  value: string
  save(text: string): boolean
  suggestions?: readonly string[] | undefined
  multiline?: boolean
}>()
const emit = defineEmits<{ revert: [] }>()
defineOptions({ inheritAttrs: false })

const list = useId()
const { text, events } = useDraft({
  stored: () => value,
  save: (typed) => save(typed),
  onPause: () => true,
  notes: multiline,
  local: useFormHost().local,
  onRevert: () => emit('revert'),
})
</script>

<template>
  <textarea v-if="multiline" dir="auto" v-bind="$attrs" :value="text" v-on="events" />
  <input
    v-else
    v-bind="$attrs"
    :value="text"
    :list="suggestions && list"
    autocomplete="off"
    dir="auto"
    v-on="events"
  />
  <datalist v-if="suggestions" :id="list">
    <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
  </datalist>
</template>
