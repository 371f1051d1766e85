/** The odds on screen: how soon they follow a key, and the longest frame on the way. */
import type { Page } from '@playwright/test'
import { oddsCampaign, openScreen, openTray } from '../tests/e2e/support/odds-campaign'
import { startServer } from '../tests/e2e/support/server'
import { freshPage, launchBrowser, median, timeKey } from './support/browser'
import type { Figure } from './support/report'

const PRESSES = 30
const FRAME = 1000 / 60

/** Notes the frame in which `selector` first changes, and the longest gap between frames till then. */
const watching = (selector: string) => `void (window.followed = new Promise((resolve) => {
  let last, longest = 0, done = false
  const tick = (now) => {
    longest = Math.max(longest, now - (last ?? now))
    last = now
    if (!done) requestAnimationFrame(tick)
  }
  requestAnimationFrame(tick)
  const observer = new MutationObserver(() => {
    observer.disconnect()
    afterFrame(() => {
      const shown = performance.now() - window.pressedAt
      afterFrame(() => ((done = true), resolve({ shown, longest })))
    })
  })
  observer.observe(document.querySelector(${JSON.stringify(selector)}), { childList: true, characterData: true, subtree: true })
}))`

async function follow(
  page: Page,
  work: string,
  selector: string,
  keys: string[],
): Promise<Figure[]> {
  const runs = []
  for (let press = 0; press < PRESSES; press++) {
    await page.evaluate(watching(selector))
    await timeKey(page, keys[press % keys.length] as string)
    runs.push(await page.evaluate<{ shown: number; longest: number }>('window.followed'))
  }
  return [
    { work: `${work}: key to odds`, value: median(runs.map(({ shown }) => shown)) },
    {
      work: `${work}: longest frame`,
      value: median(runs.map(({ longest }) => longest)),
      floor: FRAME,
      // Frames come in whole steps, so anything under two has dropped none.
      target: 1.5 * FRAME,
    },
  ]
}

export async function screenFigures(): Promise<Figure[]> {
  const [app, browser] = await Promise.all([startServer(), launchBrowser()])
  try {
    const page = await freshPage(browser)
    await openScreen(app, page, 'armory/gun', oddsCampaign([], []))
    await page.getByRole('combobox', { name: 'Attacker' }).selectOption('Peerless')
    for (const die of ['Payload die', 'Attack die'])
      await page.getByRole('radiogroup', { name: die }).getByLabel('d20').check()
    await page.locator('.weapon-odds canvas').waitFor()
    const builder = await follow(page, 'Weapon builder', '.weapon-odds dl', [
      'ArrowLeft',
      'ArrowRight',
    ])

    const tray = await openTray(app, page)
    await page.keyboard.type('10000d')
    await page.keyboard.press('6')
    await tray.locator('canvas').waitFor()
    // The dice change each time, so no distribution is reused.
    await page.keyboard.type('+1')
    await tray.getByText('10,001 to').waitFor()
    return [
      ...builder,
      ...(await follow(page, 'Tray, 10000d6', '.tray .chart', ['0', 'Backspace'])),
    ]
  } finally {
    await browser.close()
    await app.stop()
  }
}
