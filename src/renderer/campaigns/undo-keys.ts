import { useEventListener } from '@vueuse/core'
import { nextTick, onScopeDispose } from 'vue'
import { onHostEvent } from '../api/events'
import { useCampaign } from './store'
import { finishTyping, TEXT_FIELD } from './typing'

/** Undo and redo for the campaign. Text that is still being typed keeps the field's own undo. */
export function useUndoKeys(): void {
  const store = useCampaign()
  let typedIn: EventTarget | null = null
  useEventListener('input', ({ target }) => (typedIn = target))
  useEventListener(['change', 'focusout'], () => (typedIn = null))

  function isTyping(): boolean {
    const field = document.activeElement
    if (field !== typedIn || !field?.matches(TEXT_FIELD)) return false
    return (field as HTMLInputElement).value !== ''
  }

  function go(way: 'undo' | 'redo'): boolean {
    if (isTyping() || document.querySelector('[role=dialog]')) return false
    // A field that has just been emptied is a step too, and the one to take back.
    finishTyping()
    // The field must be drawn with that step first, or it would see no change when it is undone.
    void nextTick(store[way])
    return true
  }

  useEventListener('keydown', (event) => {
    const key = event.key.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return
    if (go(key === 'y' || event.shiftKey ? 'redo' : 'undo')) event.preventDefault()
  })
  onScopeDispose(
    onHostEvent(
      (event) => {
        if (event.type === 'menu' && (event.command === 'undo' || event.command === 'redo'))
          go(event.command)
      },
      ['menu'],
    ),
  )
}
