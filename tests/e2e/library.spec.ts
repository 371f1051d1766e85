import { newEncounter, newLine, newMission } from '@core/campaign/create'
import type { Shapes } from '@core/systems/run-and-gun/campaign/schema'
import { readWeapon } from '@core/systems/run-and-gun/sheet/weapon-line'
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { expectAccessible } from './support/axe'
import { box, button, goTo, openCampaign, stored } from './support/campaign'
import { largeCampaign } from './support/large-campaign'

const open = (app: App, page: Page, screen: string, state = largeCampaign(0)) =>
  openCampaign(app, page, 'test', screen, state)

const exactly = (name: string) => ({ name, exact: true })
const aside = (page: Page) => page.getByRole('complementary', { name: 'Worked out' })
const figure = (page: Page, name: string) =>
  aside(page).getByRole('group', exactly(name)).locator('strong')
const warnings = (page: Page) => page.getByRole('status', { name: 'Warnings' })
const rows = (page: Page) => page.getByRole('listbox', { name: /^Entries/ }).getByRole('option')
const names = (page: Page) => rows(page).locator('b')

async function enter(page: Page, name: string, text: string) {
  await box(page, name).fill(text)
  await box(page, name).press('Enter')
}

async function make(page: Page, noun: string, name: string) {
  await button(page, `New ${noun}`).click()
  await expect(box(page, 'Name')).toBeFocused()
  await page.keyboard.type(name)
  await page.keyboard.press('Enter')
}

async function pick(page: Page, picker: string, typed: string) {
  await button(page, picker).click()
  await page.getByRole('combobox', { name: picker }).fill(typed)
  await page.keyboard.press('Enter')
}

test('builds a weapon and a character who carries it', async ({ app, page }) => {
  await open(app, page, 'armory')
  await make(page, 'weapon', 'Ripper')
  await page.getByRole('radiogroup', { name: 'Attack die' }).getByLabel('d8').check()
  await page.getByRole('checkbox', { name: /^Rapid/ }).check()
  await expect(figure(page, 'Cost')).toHaveText(`${8 * 5 + 6 * 2 + 2 + 4 + 5 + 5}`)
  await expect(box(page, 'Stat line')).toHaveValue('Long Arm, Medium 8R/*/6')
  await expectAccessible(page)

  await goTo(page, 'Roster')
  await make(page, 'character', 'Raider')
  await pick(page, 'Add weapon', 'riper')
  await pick(page, 'Add talent', 'hardy')
  await button(page, 'Raise Rank of Hardy').click()
  await expect(figure(page, 'Armor')).toHaveText('10')
  await expect(warnings(page)).toContainText('Its talents cost 2 points, and it has 1.')
  await page.getByRole('radio', { name: 'Rookie' }).check()
  await expect(warnings(page)).toBeEmpty()
  await expectAccessible(page)

  await expect
    .poll(async () => (await stored(app, 'test')).roster[0]?.sheet)
    .toMatchObject({ level: 'rookie' })
  await page.reload()
  await expect(box(page, 'Stat line')).toHaveValue(
    'Level rookie, Hardy 2, Ripper: Long Arm, Medium 8R/*/6',
  )
})

test('takes a stat line in place of the form, and keeps a bad one to be mended', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await open(app, page, 'roster', largeCampaign(1))
  await enter(page, 'Stat line', 'HP 35, Hardi')
  await expect(page.getByRole('alert')).toContainText('Did you mean “Hardy”?')
  await expect(box(page, 'Stat line')).toHaveValue('HP 35, Hardi')
  await expect(figure(page, 'HP')).toHaveText('1')

  await enter(page, 'Stat line', 'hardy, hp: 35')
  await expect(box(page, 'HP')).toHaveValue('35')
  await button(page, 'Copy').click()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('Dune Rifleman 1\nHP 35, Hardy')

  await page.keyboard.press('Control+z')
  await expect(box(page, 'HP')).toHaveValue('')
  await expect(box(page, 'Stat line')).toHaveValue(/Carbine/)
})

test('saves what is typed without waiting for the field to be left', async ({ app, page }) => {
  await open(app, page, 'roster', largeCampaign(2))
  await box(page, 'Notes').pressSequentially('Hates boats')
  await expect.poll(async () => (await stored(app, 'test')).roster[0]?.notes).toBe('Hates boats')
  await box(page, 'HP').fill('2d6')
  await expect(page.getByText('Rolls 2 to 12')).toBeVisible()
  await box(page, 'HP').fill('44')
  await rows(page).nth(1).click()
  await expect(box(page, 'HP')).toHaveValue('')
  await expect(rows(page).first()).toContainText('44 HP')
})

test('searches, sorts and edits a roster of 10,000 in bulk', async ({ app, page }) => {
  await open(app, page, 'roster', largeCampaign(10_000))
  expect(await rows(page).count()).toBeLessThan(30)
  await page.keyboard.press('/')
  await page.keyboard.type('9999 gunenr')
  await expect(rows(page)).toHaveCount(0)
  await page.getByRole('searchbox').fill('9999 scuot')
  await expect(names(page)).toHaveText(['Glacier Scout 9999'])

  await page.getByRole('searchbox').fill('')
  await page.getByLabel('Show').selectOption({ label: 'elite (2,000)' })
  await page.getByLabel('Choose all').check()
  await expect(page.getByRole('heading', { name: '2,000 chosen' })).toBeVisible()
  await enter(page, 'HP', '500')
  await page.getByLabel('Show').selectOption('')
  await page.getByLabel('Sort by').selectOption('HP')
  await button(page, 'Reverse the order').click()
  await expect(rows(page).first()).toContainText(/elite.*500 HP/)
  const tough = async () =>
    (await stored(app, 'test')).roster.filter(
      ({ sheet }) => 'listed' in sheet && sheet.listed.hp === 500,
    ).length
  await expect.poll(tough).toBe(2000)
  await page.keyboard.press('Control+z')
  await expect.poll(tough).toBe(0)
  await button(page, 'Delete').click()
  await expect(page.getByText('8,000 of 8,000')).toBeVisible()
  await expect.poll(async () => (await stored(app, 'test')).roster.length).toBe(8000)
})

test('is kept from the keyboard alone', async ({ app, page }) => {
  await open(app, page, 'roster', largeCampaign(1))
  await page.keyboard.press('/')
  await page.keyboard.type('Watchman\nOgre\n')
  await expect(names(page)).toHaveText(['Dune Rifleman 1', 'Ogre', 'Watchman'])

  await page.getByRole('listbox').focus()
  await page.keyboard.press('Control+d')
  await expect(box(page, 'Name')).toHaveValue('Ogre 2')
  await page.keyboard.press('Shift+ArrowDown')
  await page.getByLabel('Add a tag').fill('night, swamp')
  await page.keyboard.press('Enter')
  await button(page, 'One level tougher').press('Enter')
  await expect(rows(page).filter({ hasText: /night, swamp.*Rookie · 20 HP/ })).toHaveCount(2)
  await expectAccessible(page)
  await page.getByRole('listbox').press('Delete')
  await expect(names(page)).toHaveText(['Dune Rifleman 1', 'Ogre'])
})

test('says where an entry is used before deleting it', async ({ app, page }) => {
  const lines = [newLine<Shapes>('line', { entry: 'entry-1' })]
  const encounters = [{ ...newEncounter<Shapes>('encounter', 'Ambush'), lines }]
  const missions = [{ ...newMission<Shapes>('mission', 'Cinder Pass'), encounters }]
  await open(app, page, 'roster', { ...largeCampaign(1), missions })
  await button(page, 'Delete').click()
  await expect(page.getByRole('dialog')).toContainText('the encounter “Ambush” in “Cinder Pass”')
  await button(page, 'Keep').click()
  await button(page, 'Delete').click()
  await button(page, 'Delete anyway').click()
  await expect(page.getByText('Nothing in the roster yet')).toBeVisible()
  await page.keyboard.press('Control+z')
  await expect(aside(page)).toContainText('The encounter “Ambush”')
})

test('builds a flying boss in sections', async ({ app, page }) => {
  await open(app, page, 'roster')
  await make(page, 'boss', 'Sky Fort')
  await button(page, 'Add section').click()
  await page.keyboard.type('Left Wing\n')
  await enter(page, 'HP', '30')
  await expect(figure(page, 'HP in all')).toHaveText('230')
  await page.getByRole('radio', { name: 'Any so many' }).check()
  await enter(page, 'Sections lost', '4')
  await expect(warnings(page)).toContainText('it fails with any 4 sections, but has 3')
  await page.getByRole('radio', { name: 'Strafes' }).check()
  await expect(box(page, 'Stat line')).toHaveValue(
    /^Fails with any 4, Strafe Length 3[^]*Section Left Wing/,
  )
  await expectAccessible(page)
})

test('shows and edits a party member’s condition', async ({ app, page }) => {
  await open(app, page, 'party')
  await make(page, 'character', 'Ana')
  await enter(page, 'HP left', '99')
  await expect(box(page, 'HP left')).toHaveValue('20')
  await enter(page, 'HP left', '0')
  await expect(rows(page)).toContainText('Down · HP 0/20')
  await expectAccessible(page)
  await button(page, 'Restore everything').click()
  await expect(box(page, 'HP left')).toHaveValue('20')
})

test('points out a table’s gaps, overlaps and circles', async ({ app, page }) => {
  await open(app, page, 'tables')
  await make(page, 'table', 'Crate')
  await button(page, 'Remove row 3').click()
  await enter(page, 'To of row 1', '2')
  await enter(page, 'Result of row 1', 'Roll on [[Crate]]')
  await expect(warnings(page)).toContainText('Gap: no row has 3')
  await expect(warnings(page)).toContainText('Overlap: two rows have 2')
  await expect(warnings(page)).toContainText('in a circle: “Crate” → “Crate”')
  await expectAccessible(page)
  await enter(page, 'Result of row 1', 'Nothing')
  await button(page, 'Spread evenly').click()
  await expect(warnings(page)).toBeEmpty()
  await expect(page.getByRole('listitem', { name: 'row 1' })).toContainText('33%')
  for (const row of [2, 3, 4, 5]) await enter(page, `Result of row ${row}`, 'Nothing')
  await button(page, 'Roll it').click()
  await expect(page.getByRole('status', { name: 'Result' })).toHaveText(/^Crate, [1-6]: Nothing$/)
})

test('changes the campaign’s talents, and every sheet follows', async ({ app, page }) => {
  await open(app, page, 'talents', largeCampaign(1))
  await page.getByLabel('Use of Hardy').uncheck()
  await button(page, 'New talent').click()
  await page.keyboard.type('Dug In\n')
  await expect(page.getByRole('listitem', { name: 'Dug In' })).toContainText('+1 to cover a rank.')
  await expectAccessible(page)

  await goTo(page, 'Roster')
  await expect(figure(page, 'Armor')).toHaveText('3')
  await expect(warnings(page)).toContainText('“Hardy” is not among this campaign’s talents')
  await pick(page, 'Add talent', 'dug')
  await goTo(page, 'Talents')
  await button(page, 'Remove Dug In').click()
  await expect(page.getByRole('dialog')).toContainText('“Dune Rifleman 1” in the roster')
})

test('completes gear in a stat line, and keeps a bad line while another entry is open', async ({
  app,
  page,
}) => {
  const state = largeCampaign(2)
  const sheet = readWeapon('Long Arm, Medium 8R/*/6', 'Chatter Gun')
  state.armory = [{ id: 'gun', sheet, tags: [], notes: '' }]
  await open(app, page, 'roster', state)
  const line = box(page, 'Stat line')
  await line.fill('HP 35, ')
  await line.pressSequentially('ch')
  await expect(page.getByRole('group', { name: 'Completions' })).toContainText('Chatter Gun')
  await line.press('Tab')
  await line.press('Enter')
  await expect(line).toHaveValue('HP 35, Chatter Gun: Long Arm, Medium 8R/*/6')

  await line.fill('HP 40, Gear: Hardyy 2')
  await rows(page).nth(1).click()
  await expect(page.getByText('could not be saved')).toContainText('Hardyy 2')
  await expect(rows(page).first()).toContainText('35 HP')
  await rows(page).first().click()
  await expect(line).toHaveValue('HP 40, Gear: Hardyy 2')
  await expect(page.getByText('Did you mean “Hardy”?')).toBeVisible()
})
