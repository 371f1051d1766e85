<script setup lang="ts">
/** A label around one control. `inline` is for a checkbox. */
defineProps<{ label: string; hint?: string; error?: string; inline?: boolean }>()
</script>

<template>
  <div class="field flex-column gap-1">
    <label class="flex-column gap-1" :class="{ inline }">
      <span :class="{ caption: !inline }">{{ label }}</span>
      <slot />
    </label>
    <small v-if="error" class="text-sm text-danger" role="alert">{{ error }}</small>
    <small v-else-if="hint" class="hint">{{ hint }}</small>
  </div>
</template>

<style scoped>
.field,
label {
  min-width: 0;
}

.inline {
  flex-direction: row-reverse;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-2);
  min-height: var(--control-height);
}
</style>
