<script setup lang="ts">
import { RouterView } from 'vue-router'
import NoticeList from './NoticeList.vue'
import TipLayer from './TipLayer.vue'
</script>

<template>
  <RouterView />
  <NoticeList />
  <TipLayer />
</template>
