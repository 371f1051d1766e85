<script setup lang="ts">
import { useRoute } from 'vue-router'
import KeyList from '../tracker/keys/KeyList.vue'
import { startTour } from '../tutorial/start'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import KeyTable from './KeyTable.vue'
import { closeOverlay } from './overlay'
import { keysAt } from './screen-keys'

const route = useRoute()

function tour() {
  closeOverlay()
  return startTour()
}
</script>

<template>
  <UiDialog title="Keys" :width="route.params.fight ? '56rem' : undefined" @close="closeOverlay">
    <KeyList v-if="route.params.fight" />
    <template v-else>
      <KeyTable v-for="section in keysAt(route.path)" :key="section.title" v-bind="section" />
    </template>
    <template #actions>
      <UiButton @click="closeOverlay">Done</UiButton>
      <UiButton @click="tour">Take the tour in a sample fight</UiButton>
    </template>
  </UiDialog>
</template>
