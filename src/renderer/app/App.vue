<script setup lang="ts">
import { RouterView } from 'vue-router'
import OverlayHost from '../palette/OverlayHost.vue'
import NoticeList from './NoticeList.vue'
import TipLayer from './TipLayer.vue'
</script>

<template>
  <RouterView />
  <OverlayHost />
  <NoticeList />
  <TipLayer />
</template>
