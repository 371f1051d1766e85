<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, shallowRef, watch, type Component } from 'vue'
import { onHostEvent } from '../api/events'
import { report } from '../app/report'
import { readKey } from '../ui/keys'
import { pressMenuKey } from './menu-keys'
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

function nameFor(chord: string, { target }: Event): Overlay['name'] | undefined {
  if (chord === 'Ctrl+K') return 'palette'
  if (chord === 'Ctrl+Shift+D') return 'dice'
  if (chord === 'F1') return 'reference'
  const typing = target instanceof Element && target.matches(TEXT_FIELD)
  return chord === '?' && !typing && !overlay.value ? 'keys' : undefined
}

/** Another dialog may hold a form that is half filled, so only the rules and the dice open over it. */
function open(name: Overlay['name']) {
  const inDialog = !overlay.value && document.querySelector('[role=dialog]')
  if (name === 'reference' || name === 'dice' || !inDialog) openOverlay({ name })
}

function onKey(event: KeyboardEvent) {
  const { chord, name, text, modified, composing } = readKey(event)
  // The Escape or Enter that ends a composition must not close a dialog too.
  if (composing) return event.stopImmediatePropagation()
  const wanted = nameFor(chord, event)
  if (wanted) open(wanted)
  else if (name === 'Escape' && overlay.value && !dialogs.value) closeOverlay()
  else if (modified || name === 'Escape' || !keepEarly(text || name)) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

useEventListener(window, 'keydown', onKey, { capture: true })
onScopeDispose(
  onHostEvent(
    (event) => {
      if (event.type !== 'menu') return
      if (event.command === 'keys') open('keys')
      else pressMenuKey(event.command)
    },
    ['menu'],
  ),
)
</script>

<template>
  <component :is="dialogs" v-if="dialogs && overlay" />
</template>
