<script setup lang="ts">
import { ref, useId, watch } from 'vue'
import { useSaveOnPause } from '../../campaigns/typing'

/** Text that is saved as it is typed. `save` says whether it was taken. */
const { value, save } = defineProps<{
  value: string
  save(text: string): boolean
  suggestions?: readonly string[] | undefined
  multiline?: boolean
}>()
const emit = defineEmits<{ revert: [] }>()
defineOptions({ inheritAttrs: false })

const list = useId()
const draft = ref(value)
let typing = false
let refused = false

// What is stored may be a tidied form of the draft, which must not jump under the cursor.
watch(
  () => value,
  (now) => {
    if (!typing) revert(now)
  },
)

const pause = useSaveOnPause(() => (refused = !save(draft.value)))

function onInput(event: Event) {
  draft.value = (event.target as HTMLInputElement).value
  typing = true
  pause.typed()
}

function finish() {
  pause.flush()
  typing = false
  if (!refused) draft.value = value
}

function revert(to = value) {
  pause.cancel()
  draft.value = to
  typing = refused = false
  emit('revert')
}
</script>

<template>
  <textarea v-if="multiline" v-bind="$attrs" :value="draft" @input="onInput" @blur="finish" />
  <input
    v-else
    v-bind="$attrs"
    :value="draft"
    :list="suggestions && list"
    autocomplete="off"
    @input="onInput"
    @blur="finish"
    @keydown.enter="finish"
    @keydown.esc="revert()"
  />
  <datalist v-if="suggestions" :id="list">
    <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
  </datalist>
</template>
