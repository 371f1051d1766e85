<script setup lang="ts">
import AppBar from '../app/AppBar.vue'
import ImportPage from './ImportPage.vue'
</script>

<template>
  <div class="screen">
    <AppBar />
    <main class="filled grow scroll"><ImportPage alone /></main>
  </div>
</template>
