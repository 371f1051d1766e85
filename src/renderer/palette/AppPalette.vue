<script setup lang="ts">
import { shallowRef } from 'vue'
import { report } from '../app/report'
import { fightCommands } from '../tracker/commands'
import UiPalette from '../ui/UiPalette.vue'
import { buttonCommands } from './buttons'
import { closeOverlay, takeEarly } from './overlay'
import { standingCommands, storedCommands } from './sources'
import { whereabouts } from './whereabouts'

const commands = shallowRef([
  ...(whereabouts().fight ? fightCommands() : buttonCommands()),
  ...standingCommands(),
])
const loading = shallowRef(true)
storedCommands()
  .then((stored) => (commands.value = commands.value.concat(stored)), report)
  .finally(() => (loading.value = false))
</script>

<template>
  <UiPalette
    title="Commands"
    placeholder="Find an action, a screen, an entry or a rule"
    :commands="commands"
    :loading="loading"
    :early="takeEarly"
    @close="closeOverlay"
  />
</template>
