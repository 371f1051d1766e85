import type { Page } from '@playwright/test'
import { timeKey } from './browser'

/** A key's work is taken to be over once the fight has stayed the same for this long. */
const QUIET_MS = 250

/** Gives the time from the key to the frame after its last change, or null if `within` reads the same. */
const watchChanges = (within: string) => `void (window.settled = new Promise((resolve) => {
  const part = document.querySelector(${JSON.stringify(within)})
  const before = part.textContent
  let drawnAt, timer
  const finish = () => {
    observer.disconnect()
    resolve(part.textContent === before ? null : drawnAt - pressedAt)
  }
  const drawn = () => afterFrame(() => {
    drawnAt = performance.now()
    clearTimeout(timer)
    timer = setTimeout(finish, ${QUIET_MS})
  })
  const observer = new MutationObserver((changes) => {
    // What is only read aloud, and a glow that fades, keep no one waiting.
    const isSeen = ({ target }) => !document.querySelector('[data-testid=announcer]').contains(target)
    const isGlow = ({ removedNodes }) => removedNodes[0]?.style?.opacity === '0'
    if (changes.some((change) => isSeen(change) && !isGlow(change))) drawn()
  })
  addEventListener('keydown', () => {
    observer.observe(document.querySelector('main'), { childList: true, characterData: true, subtree: true })
    drawn()
  }, { capture: true, once: true })
}))`

/**
 * From a key in a fight until all that it changes is drawn, the rows' odds included. It throws if
 * the text of `mustChange` stays the same, since a key that does nothing is always fast.
 */
export async function timeFightKey(page: Page, key: string, mustChange = 'main'): Promise<number> {
  await page.evaluate(watchChanges(mustChange))
  await timeKey(page, key)
  const time = await page.evaluate<number | null>('window.settled')
  if (time === null) throw new Error(`${key} changed nothing in ${mustChange}`)
  return time
}
