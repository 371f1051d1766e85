import { expect, test } from './support/app'
import { Tracker } from './support/tracker'
import { openPlayerScreen } from './support/walk'

async function started(page, app) {
  const gm = await Tracker.sample(page, app)
  await gm.keys('3⏎ 3⏎ 2⏎ 1⏎')
  return gm
}

test('a number field previews, reads dice, and explains what it cannot read', async ({
  page,
  app,
}) => {
  const gm = await started(page, app)
  const preview = page.locator('#roll-preview')
  await gm.keys('{Marta}-12')
  await expect(preview).toHaveText('40 → 28')
  await page.keyboard.press('Escape')

  await gm.keys('{Marta}-2d6⏎')
  const hp = Number(await gm.hp('Marta').innerText())
  expect(hp).toBeGreaterThanOrEqual(28)
  expect(hp).toBeLessThanOrEqual(38)

  await gm.keys('1x⏎')
  await expect(preview).toContainText('Cannot read “1x”')
  await page.keyboard.press('Escape')
  await gm.keys('{Juno}15')
  await expect(preview).toHaveText('d8+d6 makes 2 to 14, not 15.')
  await gm.keys('⏎')
  await expect(gm.card).toContainText('15 − 6 = 9 hits')
})

test('“wait, I reroll” works after the damage', async ({ page, app }) => {
  const gm = await started(page, app)
  // 9 + 1 − (2 − 5) = 13 hits, against armor 20.
  await gm.keys('.{Juno} {Core}9⏎ 25⏎')
  await expect(gm.hp('Core')).toHaveText('145')
  await gm.keys('b60⏎')
  await expect(gm.hp('Core')).toHaveText('110')
  await expect(gm.row('Juno').getByRole('button', { name: 'BP 0' })).toBeVisible()
})

test('the mouse overwrites numbers and picks sections, and the keys live on after it', async ({
  page,
  app,
}) => {
  const gm = await started(page, app)
  const defence = gm.row('Juno').getByRole('button', { name: 'Defence 6' })
  await gm.keys('{Wick}')
  await defence.click()
  await expect(gm.row('Juno')).toHaveClass(/aimed-at/)
  await expect(gm.card).toContainText('Attack: d8+d6')
  await defence.dblclick()
  await expect(gm.card).toContainText('Juno · Defence, now 6')
  await gm.keys('9⏎')
  await expect(gm.row('Juno')).toContainText('GM +3')

  await gm.keys('.{Wick}')
  await page.getByRole('button', { name: 'Legs 80 of 80' }).click()
  await gm.keys('w 7⏎')
  await expect(gm.card).toContainText('7 − (−3) = 10 hits → 10d6')
  await gm.card.getByRole('button', { name: 'Hits 10 hits' }).click()
  await gm.keys('4⏎ 20⏎')
  // Armor 12 is halved, and Accurate strike 2 takes the other 6.
  await expect(gm.hp('Legs')).toHaveText('60')
})

test('Enter and Space go to the fight after a click, and to a button after Tab', async ({
  page,
  app,
}) => {
  const gm = await started(page, app)
  const picture = page.getByRole('button', { name: 'Battlefield' })
  const grid = page.getByRole('button', { name: 'Grid', exact: true })
  await picture.click()
  await gm.keys('␣')
  await expect(gm.title).not.toHaveText('Core’s turn')
  await page.getByRole('button', { name: /^Undo/ }).click()
  await grid.click()
  await gm.keys('⏎')
  await expect(gm.title).toHaveText('Core attacks')

  await picture.click()
  await page.keyboard.press('Shift+Tab')
  await page.keyboard.press('Tab')
  await gm.keys('⏎')
  await expect(picture).toBeVisible()
  await expect(gm.title).toHaveText('Core attacks')
})

test('a long name and its chips can all be read, on both screens', async ({ page, app }) => {
  const gm = await started(page, app)
  const name = 'Midge Gyrocopter'
  await gm.keys('/')
  await page.getByLabel('Name and stat line').fill(`${name}, HP 30`)
  await gm.keys('⏎')
  for (const label of ['Smoking', 'Half blinded']) {
    await gm.row(name).getByRole('button', { name, exact: true }).click()
    await gm.keys('[')
    await page.getByLabel('Name', { exact: true }).fill(label)
    await page.getByLabel('The players see it').check()
    await page.getByLabel('Name', { exact: true }).press('Enter')
  }
  const players = await openPlayerScreen(page)
  for (const row of [gm.row(name), players.getByRole('listitem').filter({ hasText: name })]) {
    for (const text of [name, 'Smoking', 'Half blinded']) {
      const shown = row.getByText(text).first()
      await shown.scrollIntoViewIfNeeded()
      await expect(shown).toBeInViewport({ ratio: 0.9 })
      expect(await shown.evaluate((box) => box.scrollWidth - box.clientWidth), text).toBe(0)
    }
  }
})

test('buttons keep their places, and what does not fit is counted', async ({ page, app }) => {
  const gm = await started(page, app)
  const skip = page.getByRole('group', { name: 'This turn' }).getByRole('button', { name: 'Skip' })
  const place = await skip.boundingBox()
  await gm.keys('.{Juno}')
  await expect(gm.title).toHaveText('Juno’s turn')
  expect(await skip.boundingBox()).toEqual(place)

  for (const label of ['One', 'Two', 'Three', 'Four']) {
    await gm.keys('{Juno}[')
    await page.getByLabel('Name', { exact: true }).fill(label)
    await page.keyboard.press('Enter')
  }
  await expect(gm.row('Juno').getByText('+2', { exact: true })).toBeInViewport({ ratio: 0.9 })

  await gm.command('reinforcements')
  await expect(page.getByLabel('Name and stat line')).toBeVisible()
})

test('a retreat opens its free attack by itself, and splits the mover off', async ({
  page,
  app,
}) => {
  const gm = await started(page, app)
  await gm.keys('.{Wick} >{Sapper}')
  await expect(gm.title).toHaveText(/^Sapper \d: free attack$/)
  await gm.keys('2⏎⏎')
  await expect(page.getByRole('button', { name: 'Wick to Sapper: Long' })).toBeVisible()
  await expect(page.getByRole('button', { name: 'Party to Sapper: Medium' })).toBeVisible()
})

test('combatants are added, renamed, duplicated, hidden and removed, and names stay text', async ({
  page,
  app,
}) => {
  const gm = await started(page, app)
  const name = '<img src=x onerror=alert(1)> N'
  await gm.keys('/')
  await page.getByLabel('Name and stat line').pressSequentially('Brute, Rank 50, HP 30, Dodge x2')
  await expect(page.getByRole('dialog')).toContainText('Cannot read “Dodge x2”')
  await page
    .getByLabel('Name and stat line')
    .fill('Brute, Rank 50, HP 30, Dodge 2, Long Arm, Medium 6/*/6')
  await page.keyboard.press('Enter')
  await expect(gm.hp('Brute')).toHaveText('30')
  await expect(gm.title).toHaveText('Core’s turn')

  await gm.keys('{Brute}=')
  await page.getByLabel('Name', { exact: true }).fill(name)
  await page.keyboard.press('Enter')
  await expect(gm.row(name)).toBeVisible()
  await expect(page.locator('img[src=x]')).toHaveCount(0)
  await gm.command('duplicate')
  await expect(gm.row(`${name} 2`)).toBeVisible()
  await gm.command('hide')
  await expect(gm.row(name)).toContainText('hidden')
  await gm.command('remove')
  await expect(gm.row(name)).toHaveCount(0)
  await page.keyboard.press('Control+z')
  await expect(gm.row(name)).toBeVisible()
})

test('a defeated group’s pick-up is rolled and handed over', async ({ page, app }) => {
  const gm = await started(page, app)
  await gm.keys('.{Juno} {Jumper}9⏎⏎')
  await expect(gm.tray).toContainText('Pick-up for Juno')
  await gm.keys('p⏎ 5⏎')
  await expect(gm.card).toContainText('Flak Vest')
  await gm.keys('⏎')
  await expect(gm.row('Juno').getByRole('button', { name: 'Armor 8' })).toBeVisible()
})
