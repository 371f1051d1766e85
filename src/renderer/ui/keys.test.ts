import { describe, expect, it } from 'vitest'
import { keyHint } from './key-hint'
import { readKey, type KeyEvent } from './keys'

/** `held` is a position with its modifiers, such as `Shift+Comma`, and `key` is what it types. */
function press(held: string, key: string, more: Partial<KeyEvent> = {}, mac = false) {
  const parts = held.split('+')
  return readKey(
    {
      key,
      code: parts.at(-1) ?? '',
      keyCode: 0,
      shiftKey: parts.includes('Shift'),
      ctrlKey: parts.includes('Ctrl'),
      metaKey: parts.includes('Meta'),
      altKey: parts.includes('Alt'),
      isComposing: false,
      ...more,
    },
    mac,
  )
}

const POSITIONS = [...'QWERTYUIOPASDFGHJKLZXCVBNM']

/** What the 26 letter keys type, row by row. */
const LETTER_KEYS = {
  Russian: 'й ц у к е н г ш щ з ф ы в а п р о л д я ч с м и т ь',
  Greek: '; ς ε ρ τ υ θ ι ο π α σ δ φ γ η ξ κ λ ζ χ ψ ω β ν μ',
  Hebrew: "/ ' ק ר א ט ו ן ם פ ש ד ג כ ע י ח ל ך ז ס ב ה נ מ צ",
  Arabic: 'ض ص ث ق ف غ ع ه خ ح ش س ي ب ل ا ت ن م ئ ء ؤ ر لا ى ة',
  Thai: 'ๆ ไ ำ พ ะ ั ี ร น ย ฟ ห ก ด เ ้ ่ า ส ผ ป แ อ ิ ื ท',
  Hindi: 'ौ ै ा ी ू ब ह ग द ज ो े ् ि ु प र क त ॆ ं म न व ल स',
  Korean: 'ㅂ ㅈ ㄷ ㄱ ㅅ ㅛ ㅕ ㅑ ㅐ ㅔ ㅁ ㄴ ㅇ ㄹ ㅎ ㅗ ㅓ ㅏ ㅣ ㅋ ㅌ ㅊ ㅍ ㅠ ㅜ ㅡ',
}

describe.each(Object.entries(LETTER_KEYS))('%s', (_, row) => {
  const typed = row.split(' ')
  const all = (held: string) =>
    POSITIONS.map((letter, index) => press(`${held}Key${letter}`, typed[index] ?? ''))

  it('has all 26 letters, alone and with Ctrl or ⌘', () => {
    const withCtrl = POSITIONS.map((letter) => `Ctrl+${letter}`)
    expect(all('').map(({ chord }) => chord)).toEqual(POSITIONS)
    expect(all('Ctrl+').map(({ chord }) => chord)).toEqual(withCtrl)
    expect(all('Meta+').map(({ chord }) => chord)).toEqual(withCtrl)
  })

  it('types its own letters as text, and Latin ones as dice', () => {
    expect(all('').map(({ text }) => text)).toEqual(typed)
    expect(all('').map(({ latin }) => latin.toUpperCase())).toEqual(POSITIONS)
  })
})

it.each([
  ['Russian', 'Shift+Comma', 'Б', '<'],
  ['Russian', 'Shift+Period', 'Ю', '>'],
  ['Russian', 'Shift+Digit7', '?', '?'],
  ['Russian', 'Slash', '.', '.'],
  ['Russian', 'Comma', 'б', ','],
  ['Russian', 'BracketLeft', 'х', '['],
  ['Russian', 'Semicolon', 'ж', ';'],
  ['Russian', 'Ctrl+Shift+KeyZ', 'Я', 'Ctrl+Shift+Z'],
  ['Russian', 'Alt+KeyA', 'ф', 'Alt+A'],
  ['Russian with Caps Lock', 'Comma', 'Б', ','],
  ['Greek', 'Semicolon', 'Dead', ';'],
  ['Hebrew', 'Shift+KeyA', 'A', 'Shift+A'],
  ['Arabic', 'Shift+Slash', '؟', '?'],
  ['Arabic', 'Shift+KeyQ', 'َ', 'Shift+Q'],
  ['Arabic', 'Digit3', '٣', '3'],
  ['Persian', 'Digit0', '۰', '0'],
  ['Hindi', 'Digit9', '९', '9'],
  ['Thai', 'Digit1', 'ๅ', '1'],
  ['Thai', 'Digit2', '/', '2'],
  ['Thai', 'Digit3', '-', '3'],
  ['Thai', 'Minus', 'ข', '-'],
  ['Thai', 'Shift+Digit2', '๑', '1'],
  ['German', 'KeyY', 'z', 'Z'],
  ['German', 'Ctrl+KeyY', 'z', 'Ctrl+Z'],
  ['German', 'BracketLeft', 'ü', 'Ü'],
  ['German', 'Shift+Digit7', '/', '/'],
  ['German', 'Equal', 'Dead', 'Dead'],
  ['German AltGr on Windows', 'Ctrl+Alt+Digit8', '[', '['],
  ['German AltGr on Linux', 'Digit8', '[', '['],
  ['Polish AltGr', 'Ctrl+Alt+KeyZ', 'ż', 'Ż'],
  ['AZERTY', 'Shift+Digit2', '2', '2'],
  ['AZERTY', 'Digit6', '-', '-'],
  ['AZERTY', 'KeyM', ',', ','],
  ['AZERTY', 'Shift+KeyM', '?', '?'],
  ['AZERTY', 'Ctrl+KeyW', 'z', 'Ctrl+Z'],
  ['AZERTY', 'BracketLeft', 'Dead', 'Dead'],
  ['Dvorak', 'KeyL', 'n', 'N'],
  ['Dvorak', 'KeyW', ',', ','],
  ['Dvorak', 'Shift+KeyE', '>', '>'],
  ['Dvorak', 'KeyZ', ';', ';'],
  ['Dvorak', 'Ctrl+Slash', 'z', 'Ctrl+Z'],
  ['Turkish', 'Quote', 'i', 'I'],
  ['Turkish', 'KeyI', 'ı', 'I'],
  ['Turkish with Caps Lock', 'Quote', 'İ', 'I'],
  ['US with Caps Lock', 'KeyN', 'N', 'N'],
  ['US with Caps Lock', 'Ctrl+KeyZ', 'Z', 'Ctrl+Z'],
  ['US with Caps Lock', 'Shift+KeyN', 'n', 'Shift+N'],
  ['US', 'Ctrl+Alt+KeyN', 'n', 'Ctrl+Alt+N'],
  ['US', 'Alt+Period', '.', 'Alt+.'],
  ['US', 'Space', ' ', 'Space'],
  ['US', 'Shift+Enter', 'Enter', 'Shift+Enter'],
])('%s: %s, which gives %s, is %s', (_, held, key, chord) => {
  expect(press(held, key).chord).toBe(chord)
})

it.each([
  ['German', 'Alt+Digit5', '[', '['],
  ['French', 'Alt+Shift+Digit5', '[', '['],
  ['Spanish', 'Alt+BracketLeft', '[', '['],
  ['US', 'Meta+Shift+KeyZ', 'z', 'Ctrl+Shift+Z'],
  ['US', 'Alt+ArrowLeft', 'ArrowLeft', 'Alt+ArrowLeft'],
])('%s Mac: %s, which gives %s, is %s', (_, held, key, chord) => {
  expect(press(held, key, {}, true).chord).toBe(chord)
})

it('tells a symbol on a letter’s key from a Latin layout’s own symbol', () => {
  expect(press('Shift+KeyD', ']', { keyCode: 68 }).chord).toBe('Shift+D')
  expect(press('KeyM', ',', { keyCode: 188 }).chord).toBe(',')
  expect(press('Ctrl+Alt+KeyQ', '@', { keyCode: 81 }).chord).toBe('@')
})

it('reads the key that would start a composition, and none inside one', () => {
  expect(press('KeyN', 'Process', { keyCode: 229 }).chord).toBe('N')
  for (const more of [{ isComposing: true }, { keyCode: 229 }])
    expect(press('Enter', 'Enter', more)).toMatchObject({ chord: '', composing: true })
})

it.each([
  ['Undo (Ctrl+Z)', 'Undo (⌘Z)'],
  ['Ctrl+Shift+Z', '⇧⌘Z'],
  ['Alt+Enter', '⌥Enter'],
  ['+12', '+12'],
])('writes %s as %s on a Mac', (hint, onMac) => {
  expect(keyHint(hint, true)).toBe(onMac)
  expect(keyHint(hint, false)).toBe(hint)
})
