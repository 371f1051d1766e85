<script setup lang="ts">
import { computed, defineAsyncComponent, onErrorCaptured } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import OverlayHost from '../palette/OverlayHost.vue'
import { brokenFight, noteThrow } from './broken-fight'
import BusyBar from './BusyBar.vue'
import NoticeList from './NoticeList.vue'
import TipLayer from './TipLayer.vue'

const BrokenFightDialog = defineAsyncComponent(() => import('./BrokenFightDialog.vue'))

/** Vue says in words where an error came from, and in a built app by a number. */
const WHILE_DRAWING = /^(?:setup function|render function|watcher getter)$|#runtime-[012]$/

const router = useRouter()
onErrorCaptured((error, _component, source) => {
  const { fight } = router.currentRoute.value.params
  if (!fight || !WHILE_DRAWING.test(source)) return true
  noteThrow(String(fight), error)
  void router.replace('/')
  return false
})

/** A screen that has thrown goes at once. Its watchers would throw again, and stop all drawing. */
const isOnBrokenFight = computed(
  () => brokenFight.value && router.currentRoute.value.params.fight === brokenFight.value.id,
)
</script>

<template>
  <RouterView v-if="!isOnBrokenFight" />
  <BrokenFightDialog
    v-if="brokenFight"
    :key="brokenFight.id"
    :broken="brokenFight"
    @close="brokenFight = undefined"
  />
  <OverlayHost />
  <BusyBar />
  <NoticeList />
  <TipLayer />
</template>
