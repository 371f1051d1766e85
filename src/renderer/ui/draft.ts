/** The text of a field, from the first key until it has been saved. Every field that saves uses it. */
import { reply } from '@core/refusal'
import { useTimeoutFn } from '@vueuse/core'
import { inject, nextTick, onBeforeUnmount, ref, watch, type InjectionKey } from 'vue'
import { readKey } from './keys'
import type { TextField } from './text-field'
import { addedText, hasAdditions, mergeText, movedCaret } from './text-merge'

/** The screen that the fields save into. */
export interface DraftHost {
  /** Says that a field has text which `save` would store. */
  waiting(field: object, save: () => void): void
  /** Says that a field has text which was refused. */
  refused(field: object): void
  settled(field: object): void
  /** The field has gone, and these words could not be saved. */
  lost(words: string): void
  /** Something that is different after every edit. */
  version(): unknown
  /** Whether the change that is being drawn was made on this page, as an undo is. */
  changedHere(): boolean
  /** Resolves once storage has answered for the edits made so far. */
  stored(): Promise<unknown>
}

export const DRAFT_HOST: InjectionKey<DraftHost> = Symbol('draft host')

export interface DraftOptions {
  stored(): string
  /** It refuses the text by giving false or by throwing a `Refusal`. The text then stays. */
  save(text: string): unknown
  /** Whether this text is saved at a pause. Otherwise it waits for Enter or for the cursor to leave. */
  onPause?(text: string): boolean
  /** Long text, in which Enter starts a new line and a merge keeps the words of both sides. */
  notes?: boolean
  /** The field belongs to a form that is stored only when it is submitted. */
  local?: boolean
  /** Called when the GM is done with text that was refused. */
  onRefusal?(why: string): void
  /** Called when the field holds the stored text again, by Escape or by typing. */
  onRevert?(): void
}

/** A burst of keys is one undo step. */
const PAUSE_MS = 600

export function useDraft(options: DraftOptions) {
  const { stored, notes } = options
  const host = options.local ? undefined : inject(DRAFT_HOST, undefined)
  const text = ref(stored())
  let field: TextField | undefined
  /** The stored text that `text` was made from. */
  let base = text.value
  let state: 'clean' | 'typed' | 'refused' = 'clean'
  let refusal = ''
  let composing = false
  /** The next change of the stored text is this field's own save coming back. */
  let echo = false
  /** The stored text before the saves that storage has yet to answer. */
  let unanswered: { before: string } | undefined

  function setState(next: typeof state) {
    state = next
    if (next === 'typed') host?.waiting(text, save)
    else if (next === 'refused') host?.refused(text)
    else host?.settled(text)
  }

  /** Changes the text and leaves the caret by the same words. */
  function show(next: string) {
    text.value = next
    if (!field || field !== document.activeElement || field.value === next) return
    const { value, selectionStart, selectionEnd, selectionDirection, scrollTop } = field
    const moved = (caret: number | null) =>
      caret === value.length && state === 'clean' && !notes
        ? next.length
        : movedCaret(value, next, caret ?? 0)
    field.value = next
    field.setSelectionRange(
      moved(selectionStart),
      moved(selectionEnd),
      selectionDirection ?? 'none',
    )
    field.scrollTop = scrollTop
  }

  /** A save that met a newer version may have given way to it. Its words then count as typed again. */
  function takeBackUnanswered(now: string): boolean {
    const before = unanswered?.before
    unanswered = undefined
    if (before === undefined || host?.changedHere() || hasAdditions(before, base, now)) return false
    base = before
    setState('typed')
    return true
  }

  function follow() {
    const now = stored()
    if (now === base) return
    // What is stored may be a tidied form of the text, which must not jump under the cursor.
    if (echo) return void (base = now)
    const wasDone = state === 'clean'
    const tookBack = takeBackUnanswered(now)
    show(state === 'clean' ? now : mergeText(base, text.value, now, notes ? 'both' : 'mine'))
    base = now
    if (state !== 'clean') typed()
    if (tookBack && wasDone) void nextTick(save)
  }
  // Changing the text would break off a composition, so that ends first.
  watch(stored, () => (composing && !echo) || follow())

  function typed() {
    if (text.value === base && base === stored()) revert()
    else setState('typed')
    // The pause makes one undo step of a burst of keys, and a local form has no steps.
    if (options.local && options.onPause?.(text.value)) save()
    else pause.start()
  }

  const pause = useTimeoutFn(
    () => options.onPause?.(text.value) && !(composing && base !== stored()) && save(),
    PAUSE_MS,
    { immediate: false },
  )

  function save() {
    follow()
    if (state !== 'typed') return
    const sent = text.value
    const answer = reply(() => options.save(sent))
    refusal = answer.refusal ?? ''
    if (refusal || answer.value === false) return setState('refused')
    setState('clean')
    if (host) void awaitAnswer()
    echo = true
    void nextTick(() => {
      echo = false
      if (!options.onPause?.(sent)) tidy()
    })
  }

  async function awaitAnswer() {
    const mine = (unanswered = { before: unanswered?.before ?? base })
    await host?.stored()
    await nextTick()
    if (unanswered === mine) unanswered = undefined
  }

  function tidy() {
    if (state === 'clean') show((base = stored()))
  }

  function finish() {
    save()
    if (state === 'refused') options.onRefusal?.(refusal)
    void nextTick(tidy)
  }

  function revert() {
    setState('clean')
    tidy()
    options.onRevert?.()
  }

  // What the field belongs to may have been deleted elsewhere, and then the save changes nothing.
  onBeforeUnmount(() => {
    if (state === 'clean') return
    const version = host?.version()
    const words = notes ? addedText(base, text.value).join(' … ') : text.value.trim()
    try {
      save()
    } finally {
      if (words && words !== stored() && host?.version() === version) host?.lost(words)
      host?.settled(text)
    }
  })

  /** For `v-on`, on an element that has `text` as its value. */
  const events = {
    focus: (event: Event) => (field = event.target as TextField),
    input(event: Event) {
      field = event.target as TextField
      text.value = field.value
      typed()
    },
    compositionstart: () => (composing = true),
    compositionend() {
      composing = false
      follow()
    },
    keydown(event: KeyboardEvent) {
      const { chord } = readKey(event)
      if (notes) return
      if (chord === 'Escape') revert()
      if (chord !== 'Enter') return
      if (field instanceof HTMLTextAreaElement) event.preventDefault()
      finish()
    },
    blur: finish,
  }

  return { text, events, revert }
}
