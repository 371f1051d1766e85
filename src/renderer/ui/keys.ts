/** The one place that reads a key event, so that every screen works on every keyboard layout. */
import { isMac } from './key-hint'

export interface Press {
  /**
   * The key with its modifiers: `N`, `<`, `Shift+Enter`, `Ctrl+Z`. ⌘ counts as Ctrl. The Shift,
   * Option or AltGr that it takes to type a digit or a symbol is left out. Empty for no key.
   */
  chord: string
  /** The key alone, in Latin and whatever Caps Lock says: `N`, `<`, `Space`, `Enter`. */
  name: string
  /** The key as the layout itself has it, such as `Т` where `name` is `N`. */
  ownName: string
  /** The character that the key puts in a text field, if any. */
  text: string
  /** The character that it stands for in a number or in dice, if any. */
  latin: string
  shift: boolean
  /** Ctrl, ⌘ or Alt is held, and not in order to type a character. */
  modified: boolean
  /** An input method is putting text together, and the key is meant for it alone. */
  composing: boolean
}

export type KeyEvent = Pick<
  KeyboardEvent,
  'key' | 'code' | 'keyCode' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'isComposing'
>

/** What a US keyboard types, without and with Shift. Keyboards for other scripts print it too. */
const US_SYMBOLS: Record<string, string> = {
  ...Object.fromEntries([...')!@#$%^&*('].map((symbol, n) => [`Digit${n}`, `${n}${symbol}`])),
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: '\'"',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
}

/** Keys of the Hebrew, Greek and Thai layouts that give no sign of their script in what they type. */
const DISGUISED = [
  'KeyQ /',
  "KeyW '",
  'KeyQ ;',
  'Semicolon Dead',
  'Digit2 /',
  'Digit3 -',
  'Digit3 _',
]
const OTHER_SCRIPT = /[^\p{scx=Latin}\p{scx=Common}]/u
const NAMED_KEY = /^[A-Z][A-Za-z\d]+$/
/** The `keyCode` of a key that an input method has taken. */
const INPUT_METHOD = 229

function usCharacter({ code, shiftKey }: KeyEvent): string {
  if (/^Key[A-Z]$/.test(code)) return code.slice(3).toLowerCase()
  return /^Numpad\d$/.test(code) ? code.slice(6) : (US_SYMBOLS[code]?.[shiftKey ? 1 : 0] ?? '')
}

/** Unicode keeps each script's ten digits in a row, starting with zero. */
function digitValue(digit: string): number {
  const before = String.fromCodePoint((digit.codePointAt(0) ?? 1) - 1)
  return /\p{Nd}/u.test(before) ? (digitValue(before) + 1) % 10 : 0
}

/** A Latin layout keeps its own characters, wherever it has them. Any other is read by position. */
function latinCharacter(event: KeyEvent, text: string): string {
  const { key, code, keyCode, shiftKey, altKey } = event
  if (/^\p{Nd}$/u.test(text)) return String(digitValue(text))
  if (text === 'İ' || text === 'ı') return 'i'
  // Windows and Linux name the Latin letter in `keyCode`, even where it types a symbol with Shift.
  const symbolOnLetter = /^\P{L}$/u.test(text) && code === `Key${String.fromCharCode(keyCode)}`
  const byPosition =
    key === 'Process' ||
    OTHER_SCRIPT.test(text) ||
    (!altKey && (symbolOnLetter || (!shiftKey && DISGUISED.includes(`${code} ${key}`))))
  return (byPosition && usCharacter(event)) || text
}

/** A Mac types symbols with Option, and Windows with AltGr, which it reports as Ctrl and Alt. */
function typesWithAlt(event: KeyEvent, text: string, mac: boolean): boolean {
  if (!event.altKey || event.metaKey || /^[a-z\d ]?$/i.test(text) || OTHER_SCRIPT.test(text))
    return false
  return mac || event.ctrlKey || text !== usCharacter(event)
}

const nameFor = (character: string) => (character === ' ' ? 'Space' : character.toUpperCase())

export function readKey(event: KeyEvent, mac = isMac): Press {
  // Choosing from a field's list of suggestions sends a keydown that has no key.
  const { key = '', shiftKey: shift } = event
  const text = NAMED_KEY.test(key) ? '' : key
  const latin = latinCharacter(event, text)
  // Safari ends a composition before it sends the Enter that ended it.
  const composing = event.isComposing || (event.keyCode === INPUT_METHOD && latin === '')
  const withAlt = typesWithAlt(event, text, mac)
  const ctrl = (event.ctrlKey || event.metaKey) && !withAlt
  const alt = event.altKey && !withAlt
  const modified = ctrl || alt
  if (composing)
    return { chord: '', name: '', ownName: '', text: '', latin: '', shift, modified, composing }

  const name = latin ? nameFor(latin) : key
  const isSymbol = /^[^\p{L} ]$/u.test(latin)
  return {
    chord: [ctrl && 'Ctrl', alt && 'Alt', shift && !isSymbol && 'Shift', name]
      .filter(Boolean)
      .join('+'),
    name,
    ownName: text ? nameFor(text) : name,
    text: modified ? '' : text,
    latin: modified ? '' : latin,
    shift,
    modified,
    composing,
  }
}

/** Runs what the table has for the key's chord, in place of what the browser would do. */
export function runKey(
  event: KeyboardEvent,
  actions: Record<string, (() => unknown) | false | undefined>,
): unknown {
  const action = actions[readKey(event).chord]
  if (!action) return undefined
  event.preventDefault()
  return action()
}

export const UNDO_KEYS: Readonly<Record<string, 'undo' | 'redo'>> = {
  'Ctrl+Z': 'undo',
  'Ctrl+Shift+Z': 'redo',
  'Ctrl+Y': 'redo',
}

/** Presses a chord where the focus is, as the GM would. Gives whether anything took it. */
export function pressKey(chord: string): boolean {
  const parts = chord.split('+')
  const event = new KeyboardEvent('keydown', {
    key: parts.at(-1) ?? '',
    ctrlKey: parts.includes('Ctrl'),
    shiftKey: parts.includes('Shift'),
    bubbles: true,
    cancelable: true,
  })
  return !(document.activeElement ?? document.body).dispatchEvent(event)
}

/** The keys that are held during a click. */
export function heldKeys(click: MouseEvent): { shift: boolean; ctrl: boolean } {
  return { shift: click.shiftKey, ctrl: click.ctrlKey || click.metaKey }
}
