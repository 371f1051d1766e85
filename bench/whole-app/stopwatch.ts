/** Times what a GM does, by the page's own clock. */
import type { Browser, Page } from '@playwright/test'
import { freshPage } from '../support/browser'

export interface Wait {
  /** From the input to the frame that shows its result. */
  total: number
  /** From the input to the first frame with either the result or the busy bar. */
  silent: number
}

const STOPWATCH = `
  const createObjectURL = URL.createObjectURL
  URL.createObjectURL = (blob) => ((window.downloaded = true), createObjectURL(blob))
  window.arm = (isDone) => {
    window.downloaded = false
    window.timed = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('It never came to ' + isDone)), 30000)
      const armed = new AbortController()
      const begin = ({ key, timeStamp }) => {
        if (key === 'Control' || key === 'Shift') return
        armed.abort()
        let silent
        const look = () => {
          const done = isDone()
          const busy = document.querySelector('[data-testid=busy]')
          const channel = new MessageChannel()
          channel.port1.onmessage = () => {
            const total = performance.now() - timeStamp
            if (done || busy) silent ??= total
            if (done) resolve({ total, silent })
          }
          channel.port2.postMessage(0)
          if (!done) requestAnimationFrame(look)
        }
        requestAnimationFrame(look)
      }
      for (const type of ['click', 'keydown', 'change'])
        addEventListener(type, begin, { capture: true, signal: armed.signal })
    })
  }
`

export const DOWNLOADED = 'window.downloaded'

/** The page's test for an element that holds these words. */
export const shows = (selector: string, words = '') =>
  `[...document.querySelectorAll(${JSON.stringify(selector)})]
    .some((one) => one.textContent.includes(${JSON.stringify(words)}))`

export async function timedPage(browser: Browser, firstDrawn: string): Promise<Page> {
  const page = await freshPage(browser, firstDrawn)
  await page.addInitScript(STOPWATCH)
  return page
}

/** `until` is an expression, which the page tries on each frame after the input. */
export async function timeWait(page: Page, act: () => Promise<unknown>, until: string) {
  await page.getByTestId('busy').waitFor({ state: 'detached' })
  await page.evaluate(`arm(() => ${until})`)
  await act()
  return page.evaluate<Wait>('window.timed')
}
