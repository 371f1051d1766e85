<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, shallowRef, watch, type Component } from 'vue'
import { onHostEvent } from '../api/events'
import { report } from '../app/report'
import { closeOverlay, keepEarly, openOverlay, overlay, type Overlay } from './overlay'

/** Listens for the keys that work everywhere. What they open loads once the screen is up. */
const dialogs = shallowRef<Component>()
const load = async () => (dialogs.value = (await import('./OverlayDialogs.vue')).default)
// A failure is reported if something is opened, and not before.
useTimeoutFn(() => load().catch(() => undefined), 1500)
watch(overlay, async (open) => {
  try {
    if (open && !dialogs.value) await load()
  } catch (error) {
    closeOverlay()
    report(error)
  }
})

// Some screens open with the focus in a box for names, and no name starts with a question mark.
const TEXT_FIELD =
  'input:not([type=checkbox], [type=radio], [role=combobox]:placeholder-shown), textarea, select'

function nameFor({ key, target }: KeyboardEvent, command: boolean): Overlay['name'] | undefined {
  if (command) return key.toLowerCase() === 'k' ? 'palette' : undefined
  if (key === 'F1') return 'reference'
  const typing = target instanceof Element && target.matches(TEXT_FIELD)
  return key === '?' && !typing && !overlay.value ? 'keys' : undefined
}

/** Another dialog may hold a form that is half filled, so only the rules open over it. */
function open(name: Overlay['name']) {
  const inDialog = !overlay.value && document.querySelector('[role=dialog]')
  if (name === 'reference' || !inDialog) openOverlay({ name })
}

function onKey(event: KeyboardEvent) {
  // AltGr comes as Ctrl and Alt together, and types a character.
  const command = (event.ctrlKey || event.metaKey) && !event.altKey
  const name = nameFor(event, command)
  if (name) open(name)
  else if (event.key === 'Escape' && overlay.value && !dialogs.value) closeOverlay()
  else if (command || event.key === 'Escape' || !keepEarly(event.key)) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

useEventListener(window, 'keydown', onKey, { capture: true })
onScopeDispose(
  onHostEvent(
    (event) => {
      if (event.type === 'menu' && (event.command === 'palette' || event.command === 'keys'))
        open(event.command)
    },
    ['menu'],
  ),
)
</script>

<template>
  <component :is="dialogs" v-if="dialogs && overlay" />
</template>
