import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import type { Campaign } from '../../src/core/campaign/schema'
import type { Fight } from '../../src/core/fight/schema'
import { DEFAULT_SYSTEM, SYSTEMS } from '../../src/core/systems/registry'
import { expect, test } from './support/app'
import {
  button,
  combatant,
  goTo,
  idInUrl,
  inRound,
  quickAdd,
  saved,
  stored,
} from './support/campaign'

async function createCampaign(page: Page, url: string, system: string) {
  await page.goto(url)
  await button(page, 'New campaign').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Trial run')
  await page.getByRole('combobox', { name: 'Rule system' }).selectOption(system)
  await button(page, 'Create').click()
}

async function enter(page: Page, label: RegExp, text: string) {
  await page.getByRole('textbox', { name: label }).fill(text)
  await page.keyboard.press('Enter')
}

async function prep(page: Page, line: string) {
  await goTo(page, 'Overview')
  await quickAdd(page).fill(line)
  await page.keyboard.press('Enter')
}

for (const { id, name } of SYSTEMS.filter((system) => system !== DEFAULT_SYSTEM)) {
  test(`a campaign of ${name} is built, imported into, printed, prepped and started`, async ({
    page,
    app,
  }) => {
    test.slow()
    const starter = JSON.parse(readFileSync(`resources/${id}/starter.json`, 'utf8'))
    const [hero, enemy] = [starter.party[0].name, starter.roster[0]]
    const [stat] = starter.party[0].stats.split(/ \d/)
    const main = page.getByRole('main')
    await createCampaign(page, app.url, id)
    await goTo(page, 'Party')
    const campaign = idInUrl(page)
    const onDisk = () => stored<Campaign>(app, campaign)
    const before = await onDisk()
    const links = page.getByRole('navigation', { name: 'Campaign' }).getByRole('link')
    await expect(links.filter({ hasText: /Garage|Talents/ })).toHaveCount(0)

    await test.step('change a number in a builder', async () => {
      await page.getByRole('option', { name: hero }).click()
      const field = main.getByRole('textbox', { name: stat, exact: true })
      await field.fill(String(Number(await field.inputValue()) + 1))
      await field.press('Enter')
      await expect.poll(async () => (await onDisk()).party).not.toEqual(before.party)
    })

    await test.step('change a house rule and one of its numbers', async () => {
      await goTo(page, 'House rules')
      await main.getByRole('radio', { checked: false }).last().click()
      const field = main.getByRole('textbox').first()
      const value = Number.parseInt(await field.inputValue())
      await field.fill(String(value > 1 ? value - 1 : value + 1))
      await field.press('Enter')
      await expect.poll(async () => Object.keys((await onDisk()).rules)).toHaveLength(2)
    })

    await test.step('import an enemy', async () => {
      await goTo(page, 'Import')
      await page.getByRole('textbox', { name: 'Text to import' }).fill(`Zealot\n${enemy.stats}`)
      await page.getByRole('button', { name: /^Import 1/ }).click()
      await expect.poll(async () => (await onDisk()).roster).toHaveLength(before.roster.length + 1)
    })

    await test.step('print the party', async () => {
      await goTo(page, 'Party')
      await main.getByRole('button', { name: /^Print/ }).click()
      await expect(page.getByRole('dialog', { name: 'Print' })).toContainText(hero)
      const labels = page.getByRole('dialog', { name: 'Print' }).locator('dt')
      const heights = await labels.evaluateAll((all) => all.map((label) => label.clientHeight))
      expect(new Set(heights).size, 'no label is squeezed onto a second line').toBe(1)
      await page.keyboard.press('Escape')
    })

    await test.step('prep an encounter and start it', async () => {
      await goTo(page, 'Overview')
      await quickAdd(page).fill('2 zealots')
      await page.keyboard.press('Enter')
      const range = page.getByLabel('Range of Zealot')
      const typed = (await range.evaluate(({ tagName }) => tagName)) === 'INPUT'
      if (typed) await range.fill('17').then(() => range.press('Enter'))
      else await range.selectOption({ index: 3 })
      await expect(range).toHaveValue(typed ? /^17 / : /./)
      await page.getByRole('tab', { name: 'Threats' }).click()
      await expect(page.getByRole('tabpanel', { name: 'Threats' })).toContainText(
        'Zealot (each of 2)',
      )
      await button(page, 'Start the fight').click()
      await inRound(page, 1)
      await expect(combatant(page, 'Zealot 2')).toBeAttached()
      await saved(page)
      const fight = await stored<Fight>(app, idInUrl(page), 'fights')
      expect(fight.rules).toMatchObject((await onDisk()).rules)
      if (typed) expect(fight.groups.at(-1)).toMatchObject({ name: 'Zealot', range: 17 })
    })
  })
}

test('Tarafore’s visibility is set in prep', async ({ page, app }) => {
  await createCampaign(page, app.url, 'tarafore')
  await goTo(page, 'House rules')
  await page.getByRole('radio', { name: /^Moderate/ }).click()
  await prep(page, '2 militiamen at 40')
  await enter(page, /^Dim light/, '2d1+2')
  await button(page, 'Start the fight').click()
  await inRound(page, 1)
  await expect(button(page, 'Visibility Dim light −4')).toBeVisible()
})

test('the brackets of Brave Young Boys are renamed', async ({ page, app }) => {
  await createCampaign(page, app.url, 'brave-young-boys')
  await goTo(page, 'House rules')
  await enter(page, /^Bracket names/, 'Room, Hall, Yard, Street')
  await prep(page, '2 conscripts at yard')
  await expect(page.getByLabel('Range of Conscript').locator(':checked')).toHaveText('Yard')
})
