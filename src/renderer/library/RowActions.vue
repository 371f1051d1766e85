<script setup lang="ts">
import { Copy, Trash2, UserPlus } from '@lucide/vue'
import UiButton from '../ui/UiButton.vue'
import type { ShelfRow } from './rows'
import { useShelf } from './use-shelf'

defineProps<{ rows: readonly ShelfRow[] }>()
const { actions } = useShelf()
</script>

<template>
  <UiButton
    v-if="actions.destination"
    variant="quiet"
    :icon="UserPlus"
    :label="`Copy to the ${actions.destination}`"
    @click="actions.send(rows)"
  />
  <UiButton variant="quiet" :icon="Copy" label="Duplicate" @click="actions.duplicate(rows)" />
  <UiButton variant="quiet" :icon="Trash2" label="Delete" @click="actions.askToRemove(rows)" />
</template>
