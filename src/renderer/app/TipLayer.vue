<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { shallowRef, type CSSProperties } from 'vue'

/** One tooltip for every element with `data-tip`, on hover and on focus. */
const tip = shallowRef<{ text: string; style: CSSProperties }>()

function show({ target, type }: Event) {
  const anchor = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null
  const text = anchor?.dataset.tip
  if (!anchor || !text || (type === 'focusin' && !anchor.matches(':focus-visible'))) return hide()
  const { left, right, top, bottom } = anchor.getBoundingClientRect()
  const across =
    left < innerWidth / 2 ? { left: `${left}px` } : { right: `${innerWidth - right}px` }
  const down =
    top < innerHeight * 0.7 ? { top: `${bottom + 4}px` } : { bottom: `${innerHeight - top + 4}px` }
  tip.value = { text, style: { ...across, ...down } }
}

function hide() {
  tip.value = undefined
}

useEventListener(document, ['pointerover', 'focusin'], show)
useEventListener(document, ['keydown', 'pointerdown', 'focusout', 'wheel'], hide, { passive: true })
</script>

<template>
  <div v-if="tip" class="tip" role="tooltip" :style="tip.style">{{ tip.text }}</div>
</template>

<style scoped>
.tip {
  position: fixed;
  z-index: 40;
  max-width: 22rem;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
  white-space: pre-line;
  pointer-events: none;
}
</style>
