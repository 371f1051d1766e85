import type { Directive } from 'vue'
import { readKey } from './keys'

/** Unlike setting the value, this sends an input event and keeps the field's own undo. */
const type = (text: string) => document.execCommand(text ? 'insertText' : 'delete', false, text)

/** Only the loss of the focus makes every input method let go. The page must not take it for real. */
function endComposition(field: HTMLInputElement) {
  const hidden = new AbortController()
  for (const name of ['blur', 'focusout', 'change'])
    addEventListener(name, (event) => event.stopImmediatePropagation(), {
      capture: true,
      signal: hidden.signal,
    })
  field.blur()
  field.focus({ preventScroll: true })
  hidden.abort()
}

/** The key that is down. The window hears it, since a key may move the focus before it types. */
let held: KeyboardEvent | undefined
addEventListener('keydown', (event) => (held = event), { capture: true })
addEventListener('keyup', () => (held = undefined), { capture: true })

function typeInLatin(field: HTMLInputElement) {
  field.addEventListener('beforeinput', (event) => {
    const { text, latin } = held ? readKey(held) : { text: '', latin: '' }
    if (event.inputType !== 'insertText' || text === latin) return
    event.preventDefault()
    // One Arabic key types two letters, which may arrive one at a time.
    const isSecondLetter = text.indexOf(event.data ?? '') > 0
    if (!isSecondLetter && !held?.defaultPrevented) type(latin)
  })

  // What an input method or a dead key types cannot be refused, so it is replaced once it is there.
  let before = 0
  let after = 0
  field.addEventListener('compositionstart', () => {
    before = field.selectionStart ?? 0
    after = field.value.length - (field.selectionEnd ?? 0)
  })
  field.addEventListener('input', (event) => {
    const pressed = held
    if (!pressed || !(event instanceof InputEvent) || event.inputType !== 'insertCompositionText')
      return
    held = undefined
    // Japanese input types full-width forms, which say more than the position of the key.
    const narrow = event.data?.normalize('NFKC') ?? ''
    const { latin } = readKey(pressed)
    const wanted = pressed.defaultPrevented || !latin ? '' : /^[!-~]$/.test(narrow) ? narrow : latin
    endComposition(field)
    field.setSelectionRange(before, field.value.length - after)
    type(wanted)
  })
}

/** For a field of numbers and dice: its keys type `2d6` whatever the layout or input method. */
export const vLatinKeys: Directive<HTMLInputElement> = { mounted: typeInLatin }
