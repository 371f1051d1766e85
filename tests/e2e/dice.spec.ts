import { expect, test } from './support/app'
import { box, button, openCampaign } from './support/campaign'
import { oddsCampaign } from './support/odds-campaign'

test('rolls dice and a table from the tray, outside a fight', async ({ app, page }) => {
  const rows = [
    { from: 1, to: 4, text: 'Quiet' },
    { from: 5, to: 5, text: '3d1 guards' },
  ]
  const tables = [{ id: 'road', name: 'Road', use: '', dice: 'd4', rows }]
  await openCampaign(app, page, 'dice', 'party', { ...oddsCampaign([], []), tables })
  await page.keyboard.press('Control+Shift+D')
  await page.keyboard.type('(4d1kh3+1)x10\n')
  const tray = page.getByRole('dialog', { name: 'Dice tray' })
  await expect(tray.getByRole('status').first()).toContainText('40')

  await box(page, 'Modifier').fill('+4')
  await button(page, 'Roll it').click()
  await expect(tray.getByRole('status', { name: 'Result' })).toContainText(/Road, \d: 3 guards/)
})
