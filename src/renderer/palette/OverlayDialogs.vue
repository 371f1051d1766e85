<script setup lang="ts">
import ReferenceDialog from '../reference/ReferenceDialog.vue'
import AppPalette from './AppPalette.vue'
import KeysDialog from './KeysDialog.vue'
import { overlay } from './overlay'
import TrayDialog from './TrayDialog.vue'
</script>

<template>
  <AppPalette v-if="overlay?.name === 'palette'" />
  <KeysDialog v-else-if="overlay?.name === 'keys'" />
  <TrayDialog v-else-if="overlay?.name === 'dice'" />
  <ReferenceDialog
    v-else-if="overlay?.name === 'reference'"
    :system="overlay.system"
    :article="overlay.article"
  />
</template>
