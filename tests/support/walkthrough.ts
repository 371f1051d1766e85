/** The steps that show an installed app to be whole, however it was installed. */
import { expect, type Page } from '@playwright/test'

const round = (page: Page, number: number) =>
  page.getByRole('heading', { name: `Round ${number}`, exact: true })

export const saveStatus = (page: Page) => page.getByTestId('save-status')

/** From the first screen to the sample fight's first turn, with every die left to the app. */
export async function startSampleFight(page: Page) {
  await page.getByRole('button', { name: 'Run the sample fight' }).press('Enter')
  await expect(round(page, 1)).toBeVisible()
  for (let die = 0; die < 4; die++) await page.keyboard.press('Enter')
  await expect(turnTitle(page)).toHaveText(/turn$/)
  await expect(saveStatus(page)).toHaveText('Saved')
}

export function turnTitle(page: Page) {
  return page.getByRole('region', { name: 'Attack card' }).getByRole('heading')
}

/** Ends the turn, and gives the title of the next. */
export async function passTurn(page: Page): Promise<string> {
  const before = await turnTitle(page).innerText()
  await page.keyboard.press('Space')
  await expect(turnTitle(page)).not.toHaveText(before)
  return (await turnTitle(page).textContent()) ?? ''
}

/** The figure can only come from a worker. */
export async function runForecast(page: Page) {
  await page.getByRole('button', { name: 'Forecast from here' }).click()
  await expect(page.locator('[data-figure=wins]')).toHaveText(/\d%/, { timeout: 30_000 })
  expect(page.workers().length).toBeGreaterThan(0)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
}

export async function openPlayerScreen(page: Page): Promise<Page> {
  const opened = page.context().waitForEvent('page')
  await page.getByRole('button', { name: 'Player screen' }).click()
  const players = await opened
  await expect(players.getByText('Round 1').first()).toBeVisible()
  return players
}
