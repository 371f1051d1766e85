<script setup lang="ts">
import ReferenceDialog from '../reference/ReferenceDialog.vue'
import AppPalette from './AppPalette.vue'
import KeysDialog from './KeysDialog.vue'
import { overlay } from './overlay'
</script>

<template>
  <AppPalette v-if="overlay?.name === 'palette'" />
  <KeysDialog v-else-if="overlay?.name === 'keys'" />
  <ReferenceDialog v-else-if="overlay" :system="overlay.system" :article="overlay.article" />
</template>
