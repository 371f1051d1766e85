export const isMac = /^(Mac|iP)/.test(globalThis.navigator?.platform ?? '')

/** In the order in which a Mac's menus write them. */
const MAC_SIGNS = { 'Alt+': '⌥', 'Shift+': '⇧', 'Ctrl+': '⌘' }

/** Writes the chords in a hint as this computer's keyboard has them: `Ctrl+Shift+Z` or `⇧⌘Z`. */
export function keyHint(hint: string, mac = isMac): string {
  if (!mac) return hint
  return hint.replace(/\b(?:(?:Ctrl|Alt|Shift)\+)+/g, (held) =>
    Object.entries(MAC_SIGNS)
      .map(([word, sign]) => (held.includes(word) ? sign : ''))
      .join(''),
  )
}
