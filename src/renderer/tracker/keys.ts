import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { onHostEvent } from '../api/events'
import { report } from '../app/report'
import { openOverlay, overlay } from '../palette/overlay'
import { useBadges } from './badge-store'
import { keyName, REOPEN_KEY, useBindings } from './bindings'
import { dialog } from './dialog'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import { useView } from './view-store'

export const FIELD_ID = 'roll-field'

export function inDialog(): boolean {
  return (dialog.value ?? overlay.value) !== undefined || useFlow().question.kind === 'form'
}

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? target.closest('button, a') : null

/** The tracker's keyboard. It listens on the window, so no click can take the keys away. */
export function useTrackerKeys(): void {
  const store = useFight()
  const view = useView()
  const flow = useFlow()
  const badges = useBadges()
  const bindings = useBindings()

  /** A click leaves the focus on a button, but only one that was tabbed to takes Enter and Space. */
  let clicked: Element | null = null
  useEventListener(window, 'pointerdown', ({ target }) => (clicked = controlAt(target)))

  function commandFor(name: string): (() => void) | undefined {
    return name === 'undo' ? store.undo : name === 'redo' ? store.redo : undefined
  }

  function withModifier({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    return commandFor({ z: shiftKey ? 'redo' : 'undo', y: 'redo' }[key.toLowerCase()] ?? '')
  }

  function plainKey({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    if (key === '?') return () => openOverlay({ name: 'keys' })
    if (/^[1-9]$/.test(key) && flow.question.kind === 'choose')
      return () => flow.chooseOption(Number(key) - 1)
    const name = keyName(key)
    const row = badges.rowFor(shiftKey ? `⇧${name}` : name) ?? badges.rowFor(name)
    const lead = row && store.tracker.lead(store.fight, row)
    if (row && lead !== undefined) return () => flow.pickRow(lead, row.units)
    const command = bindings.commandOf(name)
    if (command === REOPEN_KEY) return store.reopen
    const offer =
      command &&
      (view.offers.find((one) => one.key === command) ??
        view.rowOffers.find((one) => one.key === command))
    if (offer) return () => flow.take(offer)
    // A key with no use now must not land in the field, where it would block the next ones.
    return key.length === 1 && !/[\d+−-]/.test(key) ? () => undefined : undefined
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { key, target } = event
    const within = (selector: string) =>
      target instanceof Element && target.closest(selector) !== null
    if (
      inDialog() ||
      event.isComposing ||
      within(`input:not(#${FIELD_ID}), textarea, select, [role=menu], [role=dialog]`)
    )
      return undefined
    // AltGr, which types < and > on some keyboards, comes as Ctrl and Alt together.
    if ((event.ctrlKey || event.metaKey) && !event.altKey) return withModifier(event)
    if (event.altKey && !event.ctrlKey) return undefined
    if (key === 'Escape') return flow.cancel
    const control = controlAt(target)
    if ((key === 'Enter' || key === ' ') && control && control !== clicked) return undefined
    if (key === 'Enter') return event.repeat ? () => undefined : flow.submit
    return flow.text === '' ? plainKey(event) : undefined
  }

  useEventListener(window, 'keydown', (event) => {
    if (event.key === 'Tab') clicked = null
    const action = actionFor(event)
    if (action) {
      event.preventDefault()
      try {
        action()
      } catch (error) {
        report(error)
      }
    } else if (
      !inDialog() &&
      /^[\d+−-]$/.test(event.key) &&
      !(event.target instanceof HTMLInputElement)
    ) {
      document.getElementById(FIELD_ID)?.focus()
    }
  })
  onScopeDispose(
    onHostEvent(
      (event) => event.type === 'menu' && !inDialog() && commandFor(event.command)?.(),
      ['menu'],
    ),
  )
}
