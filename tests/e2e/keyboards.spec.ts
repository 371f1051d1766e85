/** Every key works on every layout, and the menu does what its keys do. */
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { box, button, openCampaign, stored } from './support/campaign'
import { foreignKeyboard } from './support/keyboard'
import { oddsCampaign } from './support/odds-campaign'
import { Tracker } from './support/tracker'

const CAMPAIGN = oddsCampaign(['Ana, HP 9'], [['Rival, HP 9', 1]])
const open = (app: App, page: Page, screen: string) =>
  openCampaign(app, page, 'war', screen, CAMPAIGN)
const rollField = (page: Page) => page.locator('#roll-field')
const palette = (page: Page) => page.getByRole('combobox', { name: 'Search the commands' })
const selected = (gm: Tracker, name: string) => expect(gm.row(name)).toHaveClass(/\bselected\b/)

async function started(page: Page, app: App) {
  const gm = await Tracker.sample(page, app)
  await gm.keys('3⏎ 3⏎ 2⏎ 1⏎')
  await expect(gm.row('Marta').locator('kbd')).toHaveText('M')
  return { gm, keyboard: await foreignKeyboard(page) }
}

/** As the desktop shell's menu sends it. */
const chooseFromMenu = (page: Page, command: string) =>
  page.evaluate(
    (command) =>
      new BroadcastChannel('rangefinder-host-events').postMessage({ type: 'menu', command }),
    command,
  )

/** What the keys at M, D, Z and K type. */
const LAYOUTS = {
  Russian: 'ьвял',
  Greek: 'μδζκ',
  Hebrew: 'צגזל',
  Arabic: 'ةيئن',
  Thai: 'ทกผา',
  Hindi: 'स्ॆक',
}

for (const [layout, [m = '', d = '', z = '', k = '']] of Object.entries(LAYOUTS)) {
  test(`${layout}: badges, dice, undo and the palette work in a fight`, async ({ page, app }) => {
    const { gm, keyboard } = await started(page, app)
    await keyboard.press('KeyM', m)
    await gm.keys('-2')
    await keyboard.press('KeyD', d)
    await gm.keys('1')
    await expect(rollField(page)).toHaveValue('-2d1')
    await gm.keys('⏎')
    await expect(gm.hp('Marta')).toHaveText('38')
    await keyboard.press('Ctrl+KeyZ', z)
    await expect(gm.hp('Marta')).toHaveText('40')
    await keyboard.press('Ctrl+Shift+KeyZ', z)
    await expect(gm.hp('Marta')).toHaveText('38')
    await keyboard.press('Ctrl+KeyK', k)
    await keyboard.press('KeyM', m)
    await expect(palette(page)).toHaveValue(m)
  })
}

test('digits are digits on Thai, Arabic and French keys, wherever the focus is', async ({
  page,
  app,
}) => {
  const { keyboard } = await started(page, app)
  await rollField(page).blur()
  await keyboard.press('Digit1', 'ๅ')
  await keyboard.press('Digit3', '-')
  await keyboard.press('Digit4', '٤')
  await keyboard.press('Shift+Digit5', '5')
  await expect(rollField(page)).toHaveValue('1345')
})

test('an input method gives commands and dice, and leaves nothing of its own', async ({
  page,
  app,
}) => {
  const { gm, keyboard } = await started(page, app)
  await keyboard.compose('KeyM', 'ㅡ')
  await selected(gm, 'Marta')
  await keyboard.compose('BracketLeft', '^', 'Dead')
  await expect(rollField(page)).toHaveValue('')
  await keyboard.compose('Minus', 'ー')
  await keyboard.compose('Digit2', '２')
  await keyboard.compose('KeyD', 'ㅇ')
  await gm.keys('1')
  await expect(rollField(page)).toHaveValue('-2d1')
  await gm.keys('⏎')
  await expect(gm.hp('Marta')).toHaveText('38')
})

for (const [keys, held] of [
  ['a German Mac’s Option+5', 'Alt+Digit5'],
  ['a French Mac’s Option+Shift+5', 'Alt+Shift+Digit5'],
  ['AltGr+8 on Windows', 'Ctrl+Alt+Digit8'],
] as const) {
  test(`${keys} is the key [`, async ({ page, app }) => {
    const { gm, keyboard } = await started(page, app)
    await gm.keys('{Marta}[')
    const asked = await page.locator('.prompt, [role=dialog]').last().innerText()
    await page.keyboard.press('Escape')
    await expect(page.locator('.prompt, [role=dialog]').last()).not.toHaveText(asked, {
      useInnerText: true,
    })
    await keyboard.press(held, '[')
    await expect(page.locator('.prompt, [role=dialog]').last()).toHaveText(asked, {
      useInnerText: true,
    })
    await expect(rollField(page)).toHaveValue('')
  })
}

test('a key that is chosen on one layout works on another', async ({ page, app }) => {
  const { gm, keyboard } = await started(page, app)
  await keyboard.press('Shift+Slash', '؟')
  await page.getByRole('button', { name: /^=\. Change the key/ }).click()
  await keyboard.press('KeyY', 'н')
  await expect(page.getByRole('button', { name: /^Y\. Change the key/ })).toBeVisible()
  await button(page, 'Done').click()
  await gm.keys('{Marta}y')
  await expect(page.getByRole('dialog', { name: /Marta/ })).toBeVisible()
})

test('a key that was stored as a Russian letter keeps its command', async ({ page, app }) => {
  await page.addInitScript(() =>
    localStorage.setItem('rangefinder-keys', JSON.stringify({ 'run-and-gun': { '=': 'Н' } })),
  )
  const { gm, keyboard } = await started(page, app)
  await gm.keys('{Marta}')
  await keyboard.press('KeyY', 'н')
  await expect(page.getByRole('dialog', { name: /Marta/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await gm.keys('y')
  await expect(page.getByRole('dialog', { name: /Marta/ })).toBeVisible()
})

test('on a shelf the keys work in Russian, and a name takes Russian letters', async ({
  page,
  app,
}) => {
  await open(app, page, 'armory')
  const keyboard = await foreignKeyboard(page)
  const names = async () => (await stored(app, 'war')).armory.map(({ sheet }) => sheet.name)
  await keyboard.press('KeyN', 'т')
  await expect(box(page, 'Name')).toBeFocused()
  await keyboard.press('Shift+KeyD', 'В')
  await keyboard.press('KeyF', 'а')
  await keyboard.press('KeyK', 'л')
  await page.keyboard.press('Enter')
  await expect.poll(names).toEqual(['Gun', 'Вал'])
  await page.getByRole('listbox', { name: 'Entries of the armory' }).focus()
  await keyboard.press('Ctrl+KeyD', 'в')
  await expect.poll(names).toHaveLength(3)
  await keyboard.press('Ctrl+KeyZ', 'я')
  await expect.poll(names).toHaveLength(2)
})

test('number cells take dice on any layout, and roll them only on Enter', async ({ page, app }) => {
  await open(app, page, 'encounter/fight')
  const keyboard = await foreignKeyboard(page)
  await box(page, 'Count of Rival').fill('2')
  await keyboard.press('KeyD', 'в')
  await page.keyboard.type('6\n')
  await expect
    .poll(async () => (await stored(app, 'war')).missions[0]?.encounters[0]?.lines[0]?.count)
    .toBe('2d6')

  await page.goto(`${app.url}#/campaign/war/party`)
  await box(page, 'HP').fill('7')
  await keyboard.compose('KeyD', 'ㅇ')
  await keyboard.compose('Digit1', '１')
  await page.keyboard.type('+20')
  await expect(box(page, 'HP')).toHaveValue('7d1+20')
  await page.keyboard.press('Enter')
  await expect(box(page, 'HP')).toHaveValue('27')
})

test('the Enter and Escape of a composition are the input method’s alone', async ({
  page,
  app,
}) => {
  await open(app, page, 'notes')
  const keyboard = await foreignKeyboard(page)
  await page.keyboard.press('Control+k')
  await expect(palette(page)).toBeFocused()
  await keyboard.compose('KeyA', 'あ')
  await keyboard.compose('Escape', 'あ', 'Escape')
  await keyboard.compose('Enter', 'あ', 'Enter')
  await keyboard.commit('亜')
  await expect(palette(page)).toHaveValue('亜')
})

test('the menu undoes in a fight, in a campaign and in a field', async ({ page, app }) => {
  const { gm } = await started(page, app)
  await gm.keys('{Marta}-5⏎')
  await chooseFromMenu(page, 'undo')
  await expect(gm.hp('Marta')).toHaveText('40')
  await chooseFromMenu(page, 'redo')
  await expect(gm.hp('Marta')).toHaveText('35')
  await chooseFromMenu(page, 'palette')
  await palette(page).pressSequentially('range')
  await chooseFromMenu(page, 'undo')
  await expect(palette(page)).not.toHaveValue('range')
  await chooseFromMenu(page, 'redo')
  await expect(palette(page)).toHaveValue('range')
  await page.keyboard.press('Escape')
  await expect(gm.hp('Marta')).toHaveText('35')

  await open(app, page, 'encounter/fight')
  const name = box(page, 'Name of the encounter')
  await name.fill('The weir')
  await name.press('Enter')
  await name.press('!')
  await chooseFromMenu(page, 'undo')
  await expect(name).not.toHaveValue('The weir!')
  await expect(button(page, 'Undo: Rename the encounter')).toBeVisible()
  await name.fill('The weir')
  await name.press('Enter')
  await chooseFromMenu(page, 'undo')
  await expect(name).toHaveValue('The bridge')
})

test('a Mac is shown its own keys', async ({ page, app }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }),
  )
  async function expectMacKeys() {
    await page.keyboard.press('?')
    await expect(page.getByRole('dialog').getByText('⇧⌘Z')).toBeVisible()
    expect(await page.locator('body').innerHTML()).not.toContain('Ctrl')
    await page.keyboard.press('Escape')
  }
  await started(page, app)
  await expectMacKeys()
  for (const screen of ['encounter/fight', 'armory']) {
    await open(app, page, screen)
    await button(page, 'Rules').focus()
    await expectMacKeys()
  }
})
