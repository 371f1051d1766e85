import { chromium, type Browser, type Page } from '@playwright/test'
import { CHROMIUM_ARGS, ensureChromium } from '../../scripts/chromium'

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_ARGS })
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

/** A page with an empty cache, which notes when `selector` is first drawn. */
export async function freshPage(browser: Browser, selector = 'body'): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } })
  await context.addInitScript(`
    window.afterFrame = (then) => requestAnimationFrame(() => {
      const channel = new MessageChannel()
      channel.port1.onmessage = then
      channel.port2.postMessage(0)
    })
    window.drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(${JSON.stringify(selector)})) return
        observer.disconnect()
        afterFrame(() => resolve(performance.now()))
      })
      observer.observe(document, { childList: true, subtree: true })
    })
    addEventListener('keydown', (event) => {
      window.pressedAt = event.timeStamp
      window.painted = new Promise((resolve) => afterFrame(() => resolve(performance.now() - event.timeStamp)))
    }, true)
  `)
  const page = await context.newPage()
  // Chromium is busy with a new window's own frame for a while, which is no part of what is timed.
  await page.waitForTimeout(800)
  return page
}

/** From the start of navigation to the frame that first shows `selector`. Median of 7 cold loads. */
export async function timeOpening(
  browser: Browser,
  url: string,
  selector: string,
): Promise<number> {
  const times = []
  for (let run = 0; run < 7; run++) {
    const page = await freshPage(browser, selector)
    await page.goto(url, { waitUntil: 'commit' })
    times.push(await page.evaluate<number>('window.drawn'))
    await page.context().close()
  }
  return median(times)
}

/** From the key event's time stamp to a message posted from the next animation frame. */
export async function timeKey(page: Page, key: string): Promise<number> {
  // A person's key lands anywhere within a frame.
  await page.waitForTimeout(40 + Math.random() * 17)
  await page.keyboard.press(key)
  return page.evaluate<number>('window.painted')
}

export async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20
}

/** Gives a function that presses a key and tells the page's own processor time for it. */
export async function keyWork(page: Page): Promise<(key: string) => Promise<number>> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  async function spent() {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN)
  }
  return async (key) => {
    const before = await spent()
    await timeKey(page, key)
    return (await spent()) - before
  }
}
