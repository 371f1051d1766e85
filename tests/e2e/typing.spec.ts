/** Nothing that a GM has typed is lost, however its field goes away. */
import type { Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { box, goTo, openCampaign, quickAdd, saved, stored } from './support/campaign'
import { oddsCampaign } from './support/odds-campaign'

const CAMPAIGN = { ...oddsCampaign(['Ana, HP 9'], [['Rival, HP 9', 1]]), notes: 'Ford at dawn' }
const open = (app: App, page: Page, screen: string, id = 'war') =>
  openCampaign(app, page, id, screen, CAMPAIGN)

/** As by the mouse's back button, which takes the cursor out of nothing. */
const leaveFor = (page: Page, path: string) => page.evaluate(`location.hash = '${path}'`)

test('a half-typed field is saved when its screen is left', async ({ app, page }) => {
  await open(app, page, 'encounter/fight')
  await box(page, 'Name of the encounter').fill('The weir')
  await leaveFor(page, '/campaign/war/party')
  await box(page, 'Stat line').fill('HP 33')
  await leaveFor(page, '/campaign/war/armory')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Armory')
  await page.getByLabel('Add a tag').fill('loud')
  await leaveFor(page, '/')
  await expect
    .poll(() => stored(app, 'war'))
    .toMatchObject({
      missions: [{ encounters: [{ name: 'The weir' }] }],
      party: [{ sheet: { listed: { hp: 33 } } }],
      armory: [{ tags: ['loud'] }],
    })
})

test('it is saved when the page is closed', async ({ app, page }) => {
  await open(app, page, 'encounter/fight')
  await box(page, 'Count of Rival').click()
  await page.keyboard.type('2')
  const asked = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  await (await asked).dismiss()
  await expect
    .poll(async () => (await stored(app, 'war')).missions[0]?.encounters[0]?.lines[0]?.count)
    .toBe('12')
})

test('it goes to the campaign that it was typed in, and not to a copy', async ({ app, page }) => {
  await open(app, page, 'party', 'copy')
  await open(app, page, 'party')
  await saved(page)
  await page.reload()
  await box(page, 'Notes').fill('Owes Vex')
  await leaveFor(page, '/campaign/copy/party')
  await expect.poll(async () => (await stored(app, 'war')).party[0]?.notes).toBe('Owes Vex')
  await expect(box(page, 'Notes')).toHaveValue('')
  expect(await stored(app, 'copy')).toEqual(CAMPAIGN)
})

test('notes that are wiped by a slip come back with an undo at once', async ({ app, page }) => {
  await open(app, page, 'notes')
  const notes = box(page, 'Campaign notes, in Markdown')
  await notes.selectText()
  await page.keyboard.press('Delete')
  await page.keyboard.press('Control+z')
  await expect(notes).toHaveValue('Ford at dawn')
  await expect(notes).toBeFocused()
})

test('a line in the quick-add box outlasts a look at the roster', async ({ app, page }) => {
  await open(app, page, '')
  await quickAdd(page).fill('3 guards, 2 dogs')
  await goTo(page, 'Roster')
  await goTo(page, 'Overview')
  await expect(quickAdd(page)).toHaveValue('3 guards, 2 dogs')
  await page.keyboard.press('Enter')
  await expect(box(page, 'Count of Dog')).toBeVisible()
  await goTo(page, 'Overview')
  await expect(quickAdd(page)).toHaveValue('')
})

test('two tabs follow each other, so what is typed in each is kept', async ({
  app,
  page,
  context,
}) => {
  await open(app, page, 'notes')
  const other = await context.newPage()
  await other.goto(`${app.url}#/campaign/war/party`)
  await expect(box(other, 'Notes')).toBeVisible()
  await box(page, 'Campaign notes, in Markdown').fill('Ford at dusk')
  await expect(other.getByRole('button', { name: 'Undo: Edit the notes' })).toBeVisible()
  await box(other, 'Notes').fill('Owes Vex')
  await expect
    .poll(() => stored(app, 'war'))
    .toMatchObject({ notes: 'Ford at dusk', party: [{ notes: 'Owes Vex' }] })
})
