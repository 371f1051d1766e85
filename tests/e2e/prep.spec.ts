import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { box, button, quickAdd, saved } from './support/campaign'
import { starterCampaign } from './support/walk'

test('a new GM types a fight, answers a question, browses the roster and reads a card', async ({
  app,
  page,
}) => {
  await page.goto(app.url)
  await starterCampaign(page, 'Test')
  const preview = page.getByRole('list', { name: 'Preview' })
  await quickAdd(page).fill('three villagers and an elite marksman at long, 2 tanks')
  await page.keyboard.press('Enter')
  await expect(preview).toContainText('Which is it?')
  await preview.getByRole('button', { name: 'Bailiff Heavy Tank' }).click()
  await expect(preview).toContainText('2 × Bailiff Heavy Tank')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('status').filter({ hasText: 'Unarmed: Villager' })).toBeVisible()

  await page.getByRole('combobox', { name: 'Browse the roster' }).fill('airborne')
  const paratrooper = page.getByRole('option', { name: 'Paratrooper' })
  await paratrooper.dblclick()
  await page.keyboard.type('at long')
  await expect(preview).toContainText('2 × Paratrooper, at Long')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('combobox', { name: 'Range of Paratrooper' })).toHaveValue('long')

  await button(page, 'Elite Marksman').click()
  await expect(page.getByRole('dialog', { name: 'Elite Marksman' })).toContainText('Whisper Rifle')
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Escape')

  const enter = (name: string, text: string) =>
    box(page, name)
      .fill(text)
      .then(() => page.keyboard.press('Enter'))
  await enter('Group of Ines Farthing', 'Roof')
  await enter('Terrain of Roof', 'Chimneys +4')
  await page.getByRole('combobox', { name: 'Range from Villager to Roof' }).selectOption('Close')
  await enter('Group of Ines Farthing', 'Tower')
  await saved(page)
  await page.reload()
  await expect(box(page, 'Terrain of Tower')).toHaveValue('Chimneys, +4 cover')
  await expect(page.getByRole('combobox', { name: 'Range from Villager to Tower' })).toHaveValue(
    'close',
  )
})
