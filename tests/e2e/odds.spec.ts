import type { Locator } from '@playwright/test'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { oddsCampaign, openScreen, openTray } from './support/odds-campaign'

/** A bar's figure, from the table that stands in for the chart. */
const bar = (within: Locator, name: string) =>
  within
    .getByRole('row')
    .filter({ has: within.page().getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell')

test('the dice tray rolls from the keyboard, and charts the totals', async ({ app, page }) => {
  const tray = await openTray(app, page)
  await expect(tray.getByRole('textbox', { name: 'Dice' })).toBeFocused()
  await page.keyboard.type('2d6+1')
  await expect(tray).toContainText('3 to 13, 8 on average')
  await expect(bar(tray, '8')).toHaveText('16.7%')
  await expect(tray.locator('canvas')).toBeVisible()

  await page.keyboard.press('Enter')
  const rolled = /^(\d+)2d6 \((\d) (\d)\) \+ 1$/.exec(
    `${await tray.getByRole('status').textContent()}`,
  )
  const [, total, one, other] = rolled ?? []
  expect(total).toBe(`${Number(one) + Number(other) + 1}`)
  await expect(bar(tray, `${total}`)).toContainText('this roll')
  await page.keyboard.press('Enter')
  await expect(tray.getByRole('listitem')).toHaveCount(2)
  await expectAccessible(page, '[role=dialog]')

  await page.keyboard.type('2d')
  await expect(tray).toContainText('the die needs a size')
  await page.keyboard.type('1000000+9000d1000000\n')
  await expect(tray).toContainText('too many possible totals to chart')
  await expect(tray.getByRole('listitem')).toHaveCount(3)
})

test('the weapon builder shows odds that follow each edit', async ({ app, page }) => {
  await openScreen(app, page, 'armory/gun', oddsCampaign([], []))
  const odds = page.getByRole('region', { name: 'Odds of one attack' })
  await odds.getByRole('combobox', { name: 'Target' }).selectOption('Your own…')
  const target = odds.getByRole('textbox', { name: 'Target’s stat line' })
  await target.fill('Dodge 2+d6, Armor 5, HP 40')
  await expect(odds.getByRole('definition').nth(1)).toHaveText('27.2')

  // A d8 and a d4 beat 11 once in 32.
  await target.fill('Dodge 11')
  await page.getByRole('radiogroup', { name: 'Attack die' }).getByLabel('d4').check()
  await expect(odds.getByRole('definition').first()).toHaveText('3%')
  await expect(bar(odds, '0')).toHaveText('96.9%')
  await expectAccessible(page, '.weapon-odds')

  await odds.getByRole('combobox', { name: 'At range' }).selectOption('Long')
  await expect(odds).toContainText('out of range')
  await target.fill('Doge 3')
  await expect(odds).toContainText('Did you mean “Dodge”?')
})

test('the threat matrix points out the harmless and the deadly', async ({ app, page }) => {
  const campaign = oddsCampaign(
    ['Ana, Dodge 8, HP 9, Pistol: Handgun, Medium 4/*/4'],
    [
      ['Mook, Carbine: Long Arm, Medium 4/*/4', 8],
      // d1 + d20 − 8 one-point hits drop 9 HP on a 16 or more.
      ['Sniper, Gd d1, Armor 32, HP 9, Rifle: Long Arm, Long 20/*/1', 1],
    ],
  )
  await openScreen(app, page, 'encounter/fight', campaign)
  await page.getByRole('tab', { name: 'Threats' }).click()
  await expect(page.getByRole('list', { name: 'Findings' }).getByRole('listitem')).toHaveText([
    'Sniper can drop Ana in one attack: 25% (Rifle at Medium).',
    'Mook ×8 cannot hurt anyone.',
    'No one in the party can hurt Sniper.',
  ])
  const matrix = page.locator('.threats')
  await expect(bar(matrix, 'Mook ×8')).toHaveText('no harm')
  await bar(matrix, 'Sniper').hover()
  await expect(page.getByRole('tooltip')).toContainText('Rifle at Medium: 65% to hit')
  await expectAccessible(page, '.threats')

  await page.getByRole('button', { name: 'The party attacks' }).click()
  await expect(bar(matrix, 'Mook ×8')).toContainText('100% drop')
  await expect(bar(matrix, 'Sniper')).toHaveText('no harm')
})

test('the threat matrix asks for an enemy when there is none', async ({ app, page }) => {
  await openScreen(app, page, 'encounter/fight', oddsCampaign(['Ana, HP 9'], []))
  await page.getByRole('tab', { name: 'Threats' }).click()
  await expect(page.getByText('Add an enemy to see who threatens whom.')).toBeVisible()
})
