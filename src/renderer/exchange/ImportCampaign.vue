<script setup lang="ts">
import { Import } from '@lucide/vue'
import UiButton from '../ui/UiButton.vue'
</script>

<template>
  <UiButton :icon="Import" to="/import">Import</UiButton>
</template>
