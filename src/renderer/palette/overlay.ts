import { shallowRef } from 'vue'

/** What can be opened over any screen. The reference may open at one system's article. */
export type Overlay =
  { name: 'palette' | 'keys' | 'dice' } | { name: 'reference'; system?: string; article?: string }

export const overlay = shallowRef<Overlay>()

/** Keys pressed between Ctrl+K and the moment at which the palette has the keyboard. */
let early: string[] | undefined

export function openOverlay(next: Overlay): void {
  if (overlay.value?.name !== next.name) early = next.name === 'keys' ? undefined : []
  overlay.value = next
}

export function closeOverlay(): void {
  early = undefined
  overlay.value = undefined
}

/** Gives whether the key was kept for an overlay that is still opening. */
export function keepEarly(key: string): boolean {
  early?.push(key)
  return early !== undefined
}

/** Hands over what was typed early, up to Enter. From then on, keys go where they are typed. */
export function takeEarly(): { text: string; entered: boolean } {
  const keys = early ?? []
  early = undefined
  const enter = keys.indexOf('Enter')
  const letters: string[] = []
  for (const key of enter < 0 ? keys : keys.slice(0, enter)) {
    if (key === 'Backspace') letters.pop()
    else if ([...key].length === 1) letters.push(key)
  }
  return { text: letters.join(''), entered: enter >= 0 }
}
