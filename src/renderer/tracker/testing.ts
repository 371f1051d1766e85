/** The tracker's stores and keys on a fight in memory, with no page and no storage. */
import type { RuleSystem } from '@core/definition/system'
import type { Fight } from '@core/fight/schema'
import { applyChange, newDoc } from '@core/history/doc'
import type { Doc } from '@core/history/schema'
import { createPinia, disposePinia, type Pinia } from 'pinia'
import { createApp, shallowRef } from 'vue'
import { readKey } from '../ui/keys'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import { useKeyActions } from './keys/key-actions'
import { useBadges } from './order/badge-store'
import { useView } from './view-store'

const NO_MODIFIERS = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false }

let pinia: Pinia | undefined

/** Opens a document as a new page would. Only the settings are left of the page before. */
export async function openPage(opened: Doc<Fight>) {
  if (pinia) disposePinia(pinia)
  pinia = createPinia()
  const app = createApp({}).use(pinia)
  const store = app.runWithContext(useFight)
  const doc = shallowRef(opened)
  await store.show({
    doc,
    commit: (edit, result) => (doc.value = applyChange(doc.value, { id: 'id', edit }, result).doc),
    saved: async () => undefined,
    logPage: async () => [],
  })
  const flow = app.runWithContext(useFlow)
  const view = app.runWithContext(useView)
  const badges = app.runWithContext(useBadges)
  const actionFor = app.runWithContext(useKeyActions)

  /** Presses each character's key, with `⏎` for Enter. What no action takes lands in the field. */
  function type(keys: string) {
    for (const character of keys) {
      const key = character === '⏎' ? 'Enter' : character
      const press = readKey({ key, code: '', keyCode: 0, isComposing: false, ...NO_MODIFIERS })
      const action = actionFor(press)
      if (action) action()
      else flow.$patch({ text: flow.text + press.text, refusal: '' })
    }
  }
  return { doc, store, flow, view, badges, type }
}

export async function openSample(system: RuleSystem, seed = 1) {
  const tracker = await system.tracker()
  return openPage(newDoc('fight', tracker.sample(system.id, seed, {})))
}
