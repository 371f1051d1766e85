<script setup lang="ts">
import AppBar from '../app/AppBar.vue'
import ImportPage from './ImportPage.vue'
</script>

<template>
  <div class="screen">
    <AppBar />
    <main><ImportPage alone /></main>
  </div>
</template>

<style scoped>
.screen {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  height: 100%;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
