<script setup lang="ts">
/** A label around one control. `inline` is for a checkbox. */
defineProps<{ label: string; hint?: string; error?: string; inline?: boolean }>()
</script>

<template>
  <div class="field">
    <label :class="{ inline }">
      <span :class="{ caption: !inline }">{{ label }}</span>
      <slot />
    </label>
    <small v-if="error" class="error" role="alert">{{ error }}</small>
    <small v-else-if="hint" class="muted">{{ hint }}</small>
  </div>
</template>

<style scoped>
.field,
label {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
}

.inline {
  flex-direction: row-reverse;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-2);
  min-height: var(--control-height);
}

small {
  font-size: var(--text-sm);
}

.error {
  color: var(--danger);
}
</style>
