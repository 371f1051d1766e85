<script setup lang="ts">
/** A label around one control. `inline` is for a checkbox. */
defineProps<{ label: string; hint?: string; error?: string; inline?: boolean }>()
</script>

<template>
  <div class="flex-column gap-1 no-shrink">
    <label class="flex-column gap-1" :class="{ inline }">
      <span :class="{ caption: !inline }">{{ label }}</span>
      <slot />
    </label>
    <small v-if="error" class="text-sm text-danger" role="alert">{{ error }}</small>
    <small v-else-if="hint" class="hint">{{ hint }}</small>
  </div>
</template>

<style scoped>
.inline {
  flex-direction: row-reverse;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-2);
  min-height: var(--control-height);
}
</style>
