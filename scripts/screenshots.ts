/** Photographs the built app for the README, into docs/images. */
import { chromium, type Page } from '@playwright/test'
import { fileURLToPath } from 'node:url'
import { button, goTo } from '../tests/e2e/support/campaign'
import { startServer } from '../tests/e2e/support/server'
import { Tracker } from '../tests/e2e/support/tracker'
import { openPlayerScreen, prepEncounter, starterCampaign } from '../tests/e2e/support/walk'
import { CHROMIUM_ARGS, ensureChromium } from './chromium'

async function shoot(page: Page, name: string) {
  await page.mouse.move(0, 0)
  await page.waitForFunction('document.fonts.status === "loaded"')
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url))
  await page.screenshot({ path, animations: 'disabled' })
  console.log(`docs/images/${name}.png`)
}

const browser = await chromium.launch({
  executablePath: ensureChromium(),
  // Grey edges on text stay clean when the picture is scaled, and make a smaller file.
  args: [...CHROMIUM_ARGS, '--disable-lcd-text'],
})
const app = await startServer()
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  // The same dice every time, and no tour over the fight.
  await page.addInitScript('crypto.getRandomValues = (words) => words.fill(7)')
  await app.fetch('/api/settings', { method: 'PATCH', body: { tour: -1 } })

  const gm = await Tracker.sample(page, app)
  await gm.keys('3⏎ 3⏎ 2⏎ 1⏎ {Juno}13⏎ 20⏎ ⏎ ⏎')
  await button(page, 'Battlefield').click()
  await page.getByRole('group', { name: 'Medium', exact: true }).waitFor()
  await page.locator('#roll-field').focus()
  await gm.saved()
  await shoot(page, 'tracker')
  const players = await openPlayerScreen(page)
  await shoot(players, 'player-screen')
  await players.close()

  await page.getByRole('link', { name: /first screen/ }).click()
  await starterCampaign(page, 'Cinder War')
  await prepEncounter(page, 4)
  await page.getByText(/^\s*[\d,]+ fights played/).waitFor({ timeout: 600_000 })
  await shoot(page, 'prep')
  await goTo(page, 'Armory')
  await page
    .getByRole('option', { name: /Chatter Gun/ })
    .first()
    .click()
  await page.locator('canvas').first().waitFor()
  await shoot(page, 'builder')
} finally {
  await browser.close()
  await app.stop()
}
