<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import UiButton from './UiButton.vue'

/** The slot replaces the button that opens it. */
defineProps<{ label: string; items: { label: string; danger?: boolean; run(): unknown }[] }>()
</script>

<template>
  <DropdownMenuRoot v-slot="{ open }" :modal="false">
    <DropdownMenuTrigger as-child>
      <slot><UiButton variant="quiet" :icon="Ellipsis" :label="label" /></slot>
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <!-- It lies outside the screen's landmarks, so it needs one of its own. -->
      <div v-bind="open ? { role: 'region', 'aria-label': 'Menu' } : {}">
        <DropdownMenuContent class="ui-menu floating scroll" align="end" :side-offset="4">
          <DropdownMenuItem
            v-for="item in items"
            :key="item.label"
            class="ui-menu-item truncate"
            :class="{ 'text-danger': item.danger }"
            @select="item.run()"
          >
            {{ item.label }}
          </DropdownMenuItem>
        </DropdownMenuContent>
      </div>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.ui-menu {
  z-index: 20;
  min-width: 11rem;
  max-width: min(26rem, 90vw);
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: var(--space-1);
}

.ui-menu-item {
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius-sm);
  outline: none;
  line-height: 1.5rem;
  cursor: pointer;
}

.ui-menu-item[data-highlighted] {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
