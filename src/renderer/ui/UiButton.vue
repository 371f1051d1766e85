<script setup lang="ts">
import type { Component } from 'vue'
import { RouterLink } from 'vue-router'
import UiKey from './UiKey.vue'

defineProps<{
  variant?: 'primary' | 'quiet' | 'danger'
  size?: 'small' | 'large'
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  /** The key that does the same. */
  shortcut?: string
  /** Makes it a link to a route. */
  to?: string
  submit?: boolean
}>()
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    class="button"
    :class="[variant, size, { bare: label }]"
    :to="to"
    :type="to ? undefined : submit ? 'submit' : 'button'"
    :aria-label="label"
    :data-tip="label"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <UiKey v-if="shortcut" :name="shortcut" aria-hidden="true" />
    <slot />
  </component>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  max-width: 100%;
  min-height: var(--control-height);
  padding: 0 var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface-raised);
  color: var(--text);
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;
}

.button:hover:not(:disabled) {
  border-color: var(--line-strong);
}

.button:disabled {
  opacity: 0.45;
  cursor: default;
}

.button > svg {
  width: 1rem;
  height: 1rem;
}

.large > svg {
  width: 1.25rem;
  height: 1.25rem;
}

.primary {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

.primary:hover:not(:disabled) {
  filter: brightness(1.1);
}

.quiet {
  border-color: transparent;
  background: none;
  font-weight: 400;
}

.danger {
  background: var(--danger-soft);
  color: var(--danger);
}

.small {
  gap: calc(var(--space-1) * 1.5);
  min-height: 1.625rem;
  padding: 0 var(--space-2);
  font-size: var(--text-sm);
}

.large {
  min-height: 2.75rem;
  padding: 0 var(--space-5);
  font-size: var(--text-lg);
}

.bare {
  aspect-ratio: 1;
  padding: 0;
}
</style>
