import type { Page } from '@playwright/test'
import { DEFAULT_SYSTEM, SYSTEMS } from '../../../src/core/systems/registry'
import { expect } from './app'
import { button, endFight, goTo, idInUrl, quickAdd, runCommand, saved } from './campaign'

/** Called once on each screen, dialog and menu, with the window that shows it. */
export type Visit = (name: string, page: Page) => Promise<void>

/** Makes a campaign with the starter content, from the first screen, and gives its id. */
export async function starterCampaign(page: Page, name: string): Promise<string> {
  await button(page, 'New campaign').click()
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await button(page, 'Create').click()
  await expect(quickAdd(page)).toBeVisible()
  await saved(page)
  return idInUrl(page)
}

/** Opens one of the mission’s encounters, and waits for the first of its forecast. */
export async function prepEncounter(page: Page, index = 0) {
  await goTo(page, 'Missions')
  await page.locator('main a[href*="/encounter/"]').nth(index).click()
  await expect(page.locator('[data-figure=played]')).toHaveText(/^\s*[1-9]/, {
    timeout: 90_000,
  })
}

export async function openPlayerScreen(page: Page): Promise<Page> {
  const opening = page.waitForEvent('popup')
  await button(page, 'Player screen').click()
  const players = await opening
  await expect(players.getByRole('listitem').first()).toBeVisible()
  return players
}

/** From a campaign's overview through all its screens, a fight and its recap, to each sample fight. */
export async function walk(page: Page, visit: Visit) {
  const screen = async (name: string) => {
    await expect(page.locator('main h1, .bar h1').first()).toBeAttached()
    await visit(name, page)
  }
  const press = (name: string | RegExp) =>
    page.getByRole('button', { name, exact: true }).first().click()
  const choose = (name: string | RegExp) => page.getByRole('menuitem', { name }).click()
  const popup = async (name: string, open: () => Promise<unknown>, shows?: string) => {
    await open()
    const box = page.locator(shows ?? '[role=dialog]')
    await expect(box.first()).toBeVisible()
    await visit(name, page)
    await page.keyboard.press('Escape')
    await expect(box).toHaveCount(0)
  }
  const key = (name: string) => () => page.keyboard.press(name)

  await quickAdd(page).fill('lookout round 2, 4 a')
  await expect(page.getByRole('listbox', { name: 'Names' })).toBeVisible()
  await screen('quick add')
  await quickAdd(page).clear()
  await popup('gauges', () => press(/^Adjust /))
  await popup('print', () => press(/^Print /))
  await popup('display', () => press(/^Display/))
  await popup('rules reference', key('F1'))
  for (const link of await page
    .getByRole('navigation', { name: 'Campaign' })
    .getByRole('link')
    .all()) {
    await link.click()
    await expect(link).toHaveAttribute('aria-current')
    await screen((await link.innerText()).trim().toLowerCase())
  }
  await goTo(page, 'Backups')
  await popup('confirm', () => press(/^Restore ./))
  await goTo(page, 'Roster')
  await page.getByLabel('Choose all').check()
  await screen('bulk edit')
  await popup('in use', () => press('Delete'))
  await goTo(page, 'Import')
  await page.getByRole('textbox', { name: 'Text to import' }).fill('Lookout\nRank 2, HP 20, Wat 3')
  await expect(page.getByRole('button', { name: /^Import \d/ })).toBeVisible()
  await screen('import preview')

  await goTo(page, 'Missions')
  await popup('menu', () => press(/^More for /), '[role=menu]')
  await popup('rename', () => press(/^More for /).then(() => choose('Rename')))
  await popup('mission notes', () => press(/^More for /).then(() => choose('Edit notes')))
  await popup('complete a mission', () => press('Complete…'))
  await prepEncounter(page)
  await screen('prep')
  await popup('one simulated fight', () => press('Show me one'))
  for (const name of ['Threats', 'Generator']) {
    await page.getByRole('tab', { name }).click()
    await expect(
      page.getByRole('tabpanel', { name }).locator('table, select').first(),
    ).toBeVisible()
    await screen(name.toLowerCase())
  }

  await press('Start the fight')
  await expect(page.getByRole('region', { name: 'Attack card' })).toBeVisible()
  for (let step = 0; step < 9; step++) await page.keyboard.press('Enter')
  await press('Battlefield')
  await screen('tracker')
  await press('Grid')
  await popup('tooltip', () => page.locator('.row .name').first().hover(), '[role=tooltip]')
  await popup('row menu', () => press(/^More for /))
  await popup('palette', key('Control+k'))
  await popup('keys', key('?'))
  await popup('form', () => press('Add combatants'))
  await popup('encounter notes', () => runCommand(page, 'Encounter notes'))
  await popup('whole log', () => press('Whole log'))
  await popup('dice tray', () => press('Dice tray'))
  await popup('live forecast', () => press('Forecast from here'))
  const players = await openPlayerScreen(page)
  await visit('player screen', players)
  // The open attack is played out, or ending would ask about it.
  while (await button(page, 'Next round').isDisabled())
    await page.locator('#roll-field').press('Enter')
  await endFight(page)
  await expect(page).toHaveURL(/recaps/)
  await screen('recap')
  await visit('idle player screen', players)
  await players.close()

  await page.getByRole('link', { name: /first screen/ }).click()
  await expect(page.getByRole('button', { name: /^More for / }).first()).toBeVisible()
  await screen('first screen')
  await popup('new campaign', () => press('New campaign'))
  await press('Run the sample fight')
  await expect(page.getByRole('region', { name: 'Attack card' })).toBeVisible()
  await screen('sample fight')
  for (const { name } of SYSTEMS.filter((system) => system !== DEFAULT_SYSTEM)) {
    await page.getByRole('link', { name: /first screen/ }).click()
    await press(`Try ${name}`)
    await expect(page.getByRole('region', { name: 'Attack card' })).toBeVisible()
    for (let step = 0; step < 9; step++) await page.keyboard.press('Enter')
    await screen(`sample fight of ${name}`)
    await runCommand(page, 'Pause, and go to the campaign')
    // A party member's builder is the roster's, with their condition as well.
    for (const shelf of ['Party', 'Armory']) {
      await goTo(page, shelf)
      await screen(`${shelf.toLowerCase()} of ${name}`)
    }
  }
}
