<script setup lang="ts">
import { notify } from '../../api/notices'
import { useDraft } from '../../ui/draft'

/** Text that is handed to `save` on Enter or on leaving. What `save` refuses is put back. */
const { value, save } = defineProps<{ value: string; save(text: string): unknown }>()

const { text, events, revert } = useDraft({
  stored: () => value,
  save(typed) {
    if (typed.trim() !== value) save(typed.trim())
  },
  onRefusal(why) {
    revert()
    notify(why, 'error')
  },
})
</script>

<template>
  <input :value="text" autocomplete="off" maxlength="200" v-on="events" />
</template>
