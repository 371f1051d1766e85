<script setup lang="ts">
import { RouterView } from 'vue-router'
import OverlayHost from '../palette/OverlayHost.vue'
import BusyBar from './BusyBar.vue'
import NoticeList from './NoticeList.vue'
import TipLayer from './TipLayer.vue'
</script>

<template>
  <RouterView />
  <OverlayHost />
  <BusyBar />
  <NoticeList />
  <TipLayer />
</template>
