import { expect, test } from './support/app'
import { Tracker } from './support/tracker'

test('the player window follows the fight, gets no secret, and can be closed at no cost', async ({
  page,
  context,
  app,
}) => {
  await context.addInitScript(() => {
    if (!window.opener) return
    window.received = []
    for (const name of ['rangefinder-player', 'rangefinder-host-events']) {
      new BroadcastChannel(name).onmessage = ({ data }) => window.received.push(data)
    }
  })
  const gm = await Tracker.sample(page, app)
  await gm.keys('3⏎ 3⏎ 2⏎ 1⏎')
  const add = async (line, fill) => {
    await gm.keys('/')
    await page.getByLabel('Name and stat line').fill(line)
    await fill()
    await page.getByRole('button', { name: 'Add', exact: true }).click()
  }
  await add('SECRET lurker, HP 31337', () => page.getByLabel('Hidden from the players').check())
  await add('SECRET wave', () => page.getByLabel('In round').fill('5'))
  await gm.keys('{Wick}=')
  await page.getByLabel('Notes').fill('SECRET traitor')
  await page.keyboard.press('Enter')
  await gm.keys('[')
  await page.getByLabel('Name', { exact: true }).fill('SECRET curse')
  await page.keyboard.press('Enter')
  await expect(gm.row('Wick')).toContainText('SECRET curse')

  const asked = []
  context.on('request', (request) => asked.push(request))
  const opening = page.waitForEvent('popup')
  await page.getByRole('button', { name: 'Player screen' }).click()
  const players = await opening
  await expect(players.locator('header')).toContainText('Core')
  await page.locator('#roll-field').focus()
  await gm.keys('{Juno}13⏎ 20⏎')
  await expect(players.locator('footer')).toHaveText(/Core →\s+Juno: −15/)
  await expect(players.getByRole('listitem').filter({ hasText: 'Juno' })).toContainText('45 / 60')
  await expect(players.getByRole('listitem').filter({ hasText: 'Iron Bishop' })).toContainText(
    'Unhurt',
  )

  const received = JSON.stringify(await players.evaluate(() => window.received))
  expect(received).toContain('Juno')
  expect(received).not.toMatch(/SECRET|31337|150/)
  expect(
    asked.filter(
      (request) => request.url().includes('/api/') && request.frame().page() === players,
    ),
  ).toEqual([])

  await players.close()
  await gm.keys('{Juno}-5⏎')
  await expect(gm.hp('Juno')).toHaveText('40')
  await gm.saved()
})

test('dragging a group to another lane changes that pair’s range', async ({ page, app }) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('␣ .{Juno}')
  await page.getByRole('button', { name: 'Battlefield' }).click()
  const lane = (name) => page.getByRole('group', { name, exact: true })
  await expect(lane('Medium')).toContainText('Drop 1/2')
  await lane('Long').getByRole('button', { name: 'Old Heron' }).dragTo(lane('Close'))
  await expect(lane('Close')).toContainText('Old Heron')
  await page.getByRole('button', { name: 'Grid' }).click()
  await expect(page.getByRole('button', { name: 'Party to Old Heron: Close' })).toBeVisible()
})

test('a key can be rebound, and no row then wears it', async ({ page, app }) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('␣ ?')
  await page.getByRole('button', { name: 'Change the key for: Start the next round' }).click()
  await page.keyboard.press('j')
  await page.keyboard.press('Escape')
  await gm.saved()
  await page.reload()
  await expect(gm.row('Juno').locator('kbd')).not.toHaveText('J')
  await gm.keys('j')
  await expect(page.getByRole('heading', { name: 'Round 2', exact: true })).toBeVisible()
})
