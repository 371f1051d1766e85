import type { Campaign } from '@core/systems/run-and-gun/campaign/schema'
import type { Page } from '@playwright/test'
import { expect, type App } from './app'

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
export const quickAdd = (page: Page) => page.getByRole('combobox', { name: 'Who is in the fight' })
export const combatant = (page: Page, name: string) =>
  page.getByRole('listitem', { name, exact: true })
export const saved = (page: Page) => expect(page.getByTestId('save-status')).toHaveText('Saved')
export const inRound = (page: Page, round: number) =>
  expect(page.getByRole('heading', { name: `Round ${round}`, exact: true, level: 1 })).toBeVisible()

/** It waits until that screen has taken the place of the last. */
export async function goTo(page: Page, screen: string) {
  const link = page
    .getByRole('navigation', { name: 'Campaign' })
    .getByRole('link', { name: screen })
  await link.click()
  await expect(link).toHaveAttribute('aria-current', 'page')
  await expect(page).not.toHaveURL(/\/encounter\//)
}

/** Stores a campaign under this id, and opens one of its screens. */
export async function openCampaign(
  app: App,
  page: Page,
  id: string,
  screen: string,
  state: object,
) {
  const put = await app.fetch(`/api/documents/campaigns/${id}`, { method: 'PUT', body: { state } })
  if (!put.ok) throw new Error(await put.text())
  await page.goto(`${app.url}#/campaign/${id}/${screen}`)
  await expect(page.locator('main h1')).toBeAttached()
}

/** As it is on disk. */
export async function stored<State = Campaign>(
  app: App,
  id: string,
  kind = 'campaigns',
): Promise<State> {
  const response = await app.fetch(`/api/documents/${kind}/${id}`)
  return ((await response.json()) as { doc: { state: State } }).doc.state
}

export const idInUrl = (page: Page) => new URL(page.url()).hash.split('/')[2] ?? ''

export async function runCommand(page: Page, name: string) {
  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill(name)
  await page.getByRole('option', { name }).first().click()
  await expect(page.getByRole('option', { name })).toHaveCount(0)
}

export async function wound(page: Page, name: string, damage: number) {
  await combatant(page, name).getByRole('button', { name, exact: true }).click()
  await page.keyboard.type(`-${damage}\n`)
}

/** Ends it early, as the party's win. */
export async function endFight(page: Page) {
  await runCommand(page, 'End the fight')
  await page.getByRole('button', { name: 'The party wins' }).click()
}
