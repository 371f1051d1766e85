<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { shallowRef, useTemplateRef, type CSSProperties } from 'vue'

const ID = 'tip'
const GAP = 4
/** A pointer that is only passing raises none. */
const REST_MS = 250

/** One tooltip for every element with `data-tip`, on hover and on focus. Any key dismisses it. */
const tip = shallowRef<{ anchor: HTMLElement; text: string; style: CSSProperties }>()
const box = useTemplateRef('box')
const resting = useTimeoutFn(show, REST_MS, { immediate: false })
let hovered: HTMLElement | null = null

const findAnchor = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null

function show(anchor: HTMLElement) {
  hide()
  const text = anchor.dataset.tip
  if (!text || !anchor.isConnected) return
  const { left, right, top, bottom } = anchor.getBoundingClientRect()
  const across =
    left < innerWidth / 2 ? { left: `${left}px` } : { right: `${innerWidth - right}px` }
  const down =
    top < innerHeight * 0.7
      ? { top: `${bottom + GAP}px` }
      : { bottom: `${innerHeight - top + GAP}px` }
  tip.value = { anchor, text, style: { ...across, ...down } }
  if (text !== anchor.ariaLabel && !anchor.hasAttribute('aria-describedby'))
    anchor.setAttribute('aria-describedby', ID)
}

function hide() {
  resting.stop()
  const anchor = tip.value?.anchor
  if (anchor?.getAttribute('aria-describedby') === ID) anchor.removeAttribute('aria-describedby')
  tip.value = undefined
}

/** It stays while the pointer is on it, yet takes no pointer events, so it never swallows a click. */
function isOnTip({ clientX: x, clientY: y }: PointerEvent) {
  const at = box.value?.getBoundingClientRect()
  return at && x >= at.left && x <= at.right && y >= at.top - GAP && y <= at.bottom + GAP
}

useEventListener(document, 'pointermove', (event) => {
  const anchor = findAnchor(event)
  if (anchor === hovered || isOnTip(event)) return
  hovered = anchor
  hide()
  if (anchor) resting.start(anchor)
})
useEventListener(document, 'focusin', (event) => {
  const anchor = findAnchor(event)
  if (anchor?.matches(':focus-visible')) show(anchor)
})
useEventListener(document, ['keydown', 'pointerdown', 'focusout', 'wheel'], hide, { passive: true })
useEventListener(document.documentElement, 'pointerleave', hide)
</script>

<template>
  <Teleport to="body">
    <aside v-if="tip" aria-label="Hint">
      <div :id="ID" ref="box" class="tip floating text-sm" role="tooltip" :style="tip.style">
        {{ tip.text }}
      </div>
    </aside>
  </Teleport>
</template>

<style scoped>
.tip {
  position: fixed;
  z-index: 40;
  max-width: min(22rem, 48vw);
  padding: var(--space-1) var(--space-2);
  overflow-wrap: anywhere;
  white-space: pre-line;
  pointer-events: none;
}
</style>
