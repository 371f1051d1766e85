import { newEntry } from '@core/campaign/create'
import { newCharacter } from '@core/systems/run-and-gun/sheet/profiles'
import { readWeapon } from '@core/systems/run-and-gun/sheet/weapon-line'
import { expect, test } from './support/app'
import { button, openCampaign, quickAdd } from './support/campaign'
import { largeCampaign } from './support/large-campaign'

const roster = ['Gunner', 'Gunsmith'].map((name) => newEntry(name, newCharacter(name)))

test('the prep box completes names by key, and leaves the text its own keys', async ({
  app,
  page,
}) => {
  await openCampaign(app, page, 'test', '', { ...largeCampaign(0), roster })
  const box = quickAdd(page)
  await box.fill('gun')
  await box.press('Home')
  await page.keyboard.type('2 ')
  await expect(box).toHaveValue('2 gun')
  await box.press('Tab')
  await expect(box).toHaveValue('2 Gunner ')

  await box.fill('gun')
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await box.press(key)
  await expect(box).toHaveValue('Gunsmith ')

  await box.fill('gun')
  await box.press('Escape')
  await expect(page.getByRole('listbox', { name: 'Names' })).toBeHidden()
  await expect(box).toHaveValue('gun')
})

test('a picker reaches all of a long armory by its arrow keys', async ({ app, page }) => {
  const armory = Array.from({ length: 120 }, (_, index) =>
    newEntry(`gun-${index}`, readWeapon('Handgun, Close 6/*/6', `Gun ${100 + index}`)),
  )
  await openCampaign(app, page, 'test', 'roster', { ...largeCampaign(0), roster, armory })
  await button(page, 'Add weapon').click()
  const options = page.getByRole('listbox', { name: 'Add weapon' })
  await options.getByRole('option', { name: 'Gun 101' }).hover()
  await page.mouse.move(0, 0)
  for (let gun = 102; gun <= 160; gun++) {
    await page.keyboard.press('ArrowDown')
    await expect(options.getByRole('option', { selected: true })).toContainText(`Gun ${gun}`)
  }
  await page.keyboard.press('Enter')
  await expect(page.getByRole('listitem', { name: 'Gun 160' })).toBeVisible()
})
