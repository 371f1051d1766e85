import { newEntry } from '@core/campaign/create'
import { testCampaign } from '@core/systems/run-and-gun/campaign/testing'
import { readWeapon } from '@core/systems/run-and-gun/sheet/weapon-line'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { expectAccessible } from './support/axe'
import { button, endFight, goTo, inRound, openCampaign } from './support/campaign'
import { quickAdd, runCommand, saved, stored, wound } from './support/campaign'

const COAST = {
  ...testCampaign(['Ana, Rookie, HP 60, Gatherer', 'Bo, Rookie'], ['Marksman, Rookie']),
  armory: [newEntry('cannon', readWeapon('Heavy, Long 10/*/8, Ammo 4', 'Cannon'))],
  tables: [
    {
      id: 'crates',
      name: 'Crates',
      use: 'pick-up',
      dice: 'd6',
      rows: [
        { from: 1, to: 5, text: 'Only dust' },
        { from: 6, to: 6, text: 'Cannon' },
      ],
    },
  ],
}

const region = (page: Page, name: string) => page.getByRole('region', { name })
const party = (page: Page) => region(page, 'The party now')

/** Starts a fight in which Ana is down to 40 of 60 HP. */
async function fight(page: Page, app: App) {
  await openCampaign(app, page, 'coast', '', COAST)
  await quickAdd(page).fill('marksman')
  await page.keyboard.press('Enter')
  await button(page, 'Start the fight').click()
  await inRound(page, 1)
  await wound(page, 'Ana', 20)
}

test('undo and redo of an ending leave a refreshed campaign exactly as it was', async ({
  page,
  app,
}) => {
  await fight(page, app)
  await endFight(page)
  await goTo(page, 'Overview')
  await expect(party(page)).toContainText('HP 40/60')
  await button(page, 'Refresh HP, BP and FP').click()
  await saved(page)
  const before = await stored(app, 'coast')

  await goTo(page, 'Recaps')
  await page.getByRole('link', { name: 'Open the fight' }).click()
  await inRound(page, 1)
  await page.keyboard.press('Control+z')
  await expect.poll(async () => (await stored(app, 'coast')).recaps).toEqual([])
  await page.keyboard.press('Control+Shift+z')
  await goTo(page, 'Overview')
  await expect(party(page)).toContainText('HP 60/60')
  expect(await stored(app, 'coast')).toEqual(before)
})

test('other tabs follow an ending, and stay where they are', async ({ page, context, app }) => {
  await fight(page, app)
  await saved(page)
  const address = page.url()
  const [tracker, overview] = [await context.newPage(), await context.newPage()]
  await tracker.goto(address)
  await inRound(tracker, 1)
  await overview.goto(`${app.url}#/campaign/coast`)
  await expect(region(overview, 'Paused fights')).toBeVisible()

  await endFight(page)
  await expect(region(page, 'Carried over')).toContainText('HP 60 → 40')
  await expect(tracker.getByText('This fight has ended')).toBeVisible()
  await expect(party(overview)).toContainText('HP 40/60')
  await expect(region(overview, 'Paused fights')).toHaveCount(0)
  expect(tracker.url()).toBe(address)
})

test('results wait while recaps are missing, and are carried over once they are there', async ({
  page,
  app,
}) => {
  await fight(page, app)
  await page.route('**/api/campaigns', async (route) => {
    const campaigns = (await (await route.fetch()).json()) as object[]
    await route.fulfill({ json: campaigns.map((one) => ({ ...one, incomplete: true })) })
  })
  await endFight(page)
  await expect(region(page, 'Results are waiting')).toBeVisible()
  await expect(region(page, 'Ended, but not carried over')).toHaveCount(0)
  await expect(party(page)).toContainText('HP 60/60')
  await page.unrouteAll({ behavior: 'wait' })
  await page.reload()
  await expect(party(page)).toContainText('HP 40/60')
})

test('a pick-up that is still owed is claimed on the recap, in one step', async ({ page, app }) => {
  await fight(page, app)
  await wound(page, 'Marksman', 20)
  await runCommand(page, 'End the fight')
  await goTo(page, 'Overview')
  await page.getByRole('link', { name: 'Claim on the recap' }).click()
  const claim = page.getByRole('button', { name: 'Claim… For defeating Marksman' })
  await claim.click()
  await page.getByRole('textbox', { name: 'Crates: d6' }).fill('5')
  await expect(button(page, 'Use')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('Ana rolls 5 on Crates: Only dust')
  await expectAccessible(page)
  await button(page, 'Shift +1: Cannon').click()
  await button(page, 'Bo').click()
  await expect(region(page, 'Loot')).toContainText('Cannon, taken by Bo')
  await expect(claim).toHaveCount(0)
  await goTo(page, 'Overview')
  await expect(party(page)).toContainText('Cannon ammo 4/4')

  await page.keyboard.press('Control+z')
  await expect(party(page)).not.toContainText('Cannon')
  await page.getByRole('link', { name: 'Claim on the recap' }).click()
  await claim.click()
  await button(page, 'Roll').click()
  await expect(page.getByRole('dialog')).toContainText(/Ana rolls [1-6] on Crates/)
  await page.keyboard.press('Enter')
  await expect(region(page, 'Loot')).toContainText(/Only dust|Cannon, taken by Ana/)
})
