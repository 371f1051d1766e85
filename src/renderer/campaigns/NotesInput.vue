<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onBeforeUnmount, ref, watch } from 'vue'
import { useCampaign } from './store'

/** Text that is saved at each pause in the typing, so that a burst of keys is one undo step. */
const { text: saved } = defineProps<{ text: string }>()
const emit = defineEmits<{ save: [text: string]; type: [text: string] }>()

const store = useCampaign()
const campaign = store.id
const text = ref(saved)
watch(
  () => saved,
  (now) => (text.value = now),
)
watch(text, (now) => emit('type', now))

function save() {
  if (text.value !== saved && store.id === campaign) emit('save', text.value)
}

const pause = useTimeoutFn(save, 600, { immediate: false })
onBeforeUnmount(() => pause.isPending.value && save())
// In the capture phase, so that the page's guard against closing unsaved sees this edit too.
useEventListener('beforeunload', save, { capture: true })
</script>

<template>
  <textarea v-model="text" @input="pause.start()" @blur="save" />
</template>
