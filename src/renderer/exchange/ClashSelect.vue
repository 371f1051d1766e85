<script setup lang="ts">
import type { OnClash } from '@core/import/plan'

const onClash = defineModel<OnClash>({ required: true })
</script>

<template>
  <select v-model="onClash">
    <option value="update">Update mine</option>
    <option value="keep mine">Keep mine</option>
    <option value="keep both">Keep both</option>
  </select>
</template>
