/** Nothing that a GM has typed is lost, however its field goes away. */
import type { Locator, Page } from '@playwright/test'
import { expect, test, type App } from './support/app'
import { box, button, goTo, openCampaign, quickAdd, saved, stored } from './support/campaign'
import { foreignKeyboard } from './support/keyboard'
import { oddsCampaign } from './support/odds-campaign'

const CAMPAIGN = { ...oddsCampaign(['Ana, HP 9'], [['Rival, HP 9', 1]]), notes: 'Ford at dawn' }
const open = (app: App, page: Page, screen: string, id = 'war') =>
  openCampaign(app, page, id, screen, CAMPAIGN)

/** As by the mouse's back button, which takes the cursor out of nothing. */
const leaveFor = (page: Page, path: string) => page.evaluate(`location.hash = '${path}'`)

/** The GM answers “Leave” if the browser asks, so nothing may depend on the page staying. */
const leaveIfAsked = (page: Page) => page.once('dialog', (dialog) => dialog.accept())

async function close(page: Page) {
  leaveIfAsked(page)
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })])
}

const notesIn = (page: Page) => box(page, 'Campaign notes, in Markdown')
const status = (page: Page) => page.getByTestId('save-status')

async function typeAtEnd(field: Locator, text: string) {
  await field.press('Control+End')
  await field.page().keyboard.type(text)
}

/** The pause after which a field saves by itself never comes. */
async function withoutPauses(page: Page) {
  await page.evaluate(() => {
    const later = setTimeout
    const never = (run: () => void, ms?: number) => later(run, ms === 600 ? 2 ** 30 : ms)
    Object.assign(window, { setTimeout: never })
  })
}

async function secondTab(app: App, page: Page, screen: string) {
  const other = await page.context().newPage()
  await other.goto(`${app.url}#/campaign/war/${screen}`)
  await expect(other.locator('main h1')).toBeAttached()
  return other
}

/** Holds up the save of `mine` until `theirs` is done. */
async function overtake(page: Page, mine: () => Promise<void>, theirs: () => Promise<void>) {
  const sent = page.waitForRequest('**/changes')
  const overtaken = sent.then(theirs)
  await page.route('**/changes', (route) => overtaken.then(() => route.continue()))
  await mine()
  await overtaken
}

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
  await close(page)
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

const WAYS_OUT: Record<string, (page: Page) => Promise<unknown>> = {
  Back: (page) => page.goBack(),
  Forward: (page) => page.goForward(),
  'a reload': (page) => (leaveIfAsked(page), page.reload()),
  'closing the tab': close,
  'a switch of campaign': (page) => leaveFor(page, '/campaign/copy/notes'),
  'hiding the tab': (page) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' })
      Object.defineProperty(document, 'hidden', { value: true })
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
    }),
}

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`a sentence is not “Saved” while it waits, and outlasts ${way}`, async ({ app, page }) => {
    await open(app, page, 'party', 'copy')
    await open(app, page, 'notes')
    await goTo(page, 'Roster')
    await page.goBack()
    await withoutPauses(page)
    await typeAtEnd(notesIn(page), '. Bring rope.')
    await expect(status(page)).toHaveText('Saving')
    await leave(page)
    await expect
      .poll(async () => (await stored(app, 'war')).notes)
      .toBe('Ford at dawn. Bring rope.')
    expect((await stored(app, 'copy')).notes).toBe('Ford at dawn')
  })
}

const FIELDS: [screen: string, name: string, typed: string, after: object][] = [
  ['party', 'Name', 'Anna', { party: [{ sheet: { name: 'Anna' } }] }],
  ['party', 'Notes', 'Owes Vex', { party: [{ notes: 'Owes Vex' }] }],
  ['party', 'Stat line', 'HP 33', { party: [{ sheet: { listed: { hp: 33 } } }] }],
  ['party', 'HP', '30+3', { party: [{ sheet: { listed: { hp: 33 } } }] }],
  ['armory', 'Add a tag', 'loud', { armory: [{ tags: ['loud'] }] }],
  [
    'encounter/fight',
    'Name of the encounter',
    'Weir',
    { missions: [{ encounters: [{ name: 'Weir' }] }] },
  ],
]

for (const [screen, name, typed, after] of FIELDS) {
  test(`“${name}” is not “Saved” while it waits, and outlasts a reload`, async ({ app, page }) => {
    await open(app, page, screen)
    await withoutPauses(page)
    await box(page, name)
      .or(page.getByRole('combobox', { name, exact: true }))
      .fill(typed)
    await expect(status(page)).toHaveText('Saving')
    leaveIfAsked(page)
    await page.reload()
    await expect.poll(() => stored(app, 'war')).toMatchObject(after)
  })
}

test('text that is refused is “Not saved”, and is quoted if its field goes', async ({
  app,
  page,
}) => {
  await open(app, page, 'party')
  await box(page, 'HP').fill('2d')
  await page.keyboard.press('Enter')
  await expect(status(page)).toHaveText('Not saved')
  await page.keyboard.press('Escape')
  await saved(page)
  await box(page, 'HP').fill('3d')
  await leaveFor(page, '/campaign/war/notes')
  await expect(page.getByText('What you typed could not be saved: “3d”')).toBeVisible()
  await saved(page)
})

test('after a second tab is typed in and closed, the first goes on from it', async ({
  app,
  page,
}) => {
  await open(app, page, 'notes')
  const other = await secondTab(app, page, 'notes')
  await typeAtEnd(notesIn(other), '. From the second.')
  await close(other)
  await typeAtEnd(notesIn(page), ' From the first.')
  const notes = async () => (await stored(app, 'war')).notes
  await expect.poll(notes).toContain('From the first.')
  await expect.poll(notes).toContain('From the second.')
  await saved(page)
  await expect(notesIn(page)).toHaveValue(await notes())
})

test('after a restore in a second tab, the next sentence in the first is kept', async ({
  app,
  page,
}) => {
  await open(app, page, 'notes')
  await notesIn(page).fill('Stay in camp')
  await saved(page)
  const other = await secondTab(app, page, 'backups')
  await other
    .getByRole('button', { name: /^Restore ./ })
    .last()
    .click()
  await button(other, 'Restore').click()
  await expect(notesIn(page)).toHaveValue('Ford at dawn')
  await typeAtEnd(notesIn(page), '. Bring rope.')
  await expect.poll(async () => (await stored(app, 'war')).notes).toBe('Ford at dawn. Bring rope.')
})

test('unsaved words and the caret stay when the notes change elsewhere', async ({ app, page }) => {
  await open(app, page, 'notes')
  await withoutPauses(page)
  const other = await secondTab(app, page, 'notes')
  await notesIn(page).press('Control+Home')
  await page.keyboard.press('Control+ArrowRight')
  await page.keyboard.type(' the ri')
  await notesIn(other).fill('Day two. Ford at dawn, quietly.')
  await expect(notesIn(page)).toHaveValue('Day two. Ford the ri at dawn, quietly.')
  await page.keyboard.type('ver')
  await notesIn(page).blur()
  await expect(notesIn(other)).toHaveValue('Day two. Ford the river at dawn, quietly.')
})

test('a change from elsewhere waits for a composition to end', async ({ app, page }) => {
  await open(app, page, 'notes')
  await withoutPauses(page)
  const other = await secondTab(app, page, 'notes')
  const keyboard = await foreignKeyboard(page)
  await typeAtEnd(notesIn(page), ' ')
  await keyboard.compose('KeyA', 'あ')
  await notesIn(other).fill('Day two. Ford at dawn')
  await expect(button(page, 'Undo: Edit the notes')).toBeVisible()
  await keyboard.commit('亜')
  await expect(notesIn(page)).toHaveValue('Day two. Ford at dawn 亜')
})

test('a save that is overtaken on its way keeps its words too', async ({ app, page }) => {
  await open(app, page, 'notes')
  const other = await secondTab(app, page, 'notes')
  await overtake(
    page,
    () => typeAtEnd(notesIn(page), '. Bring rope.'),
    () =>
      notesIn(other)
        .fill('Day two. Ford at dawn')
        .then(() => saved(other)),
  )
  await expect
    .poll(async () => (await stored(app, 'war')).notes)
    .toBe('Day two. Ford at dawn. Bring rope.')
  await saved(page)
  await expect(notesIn(page)).toHaveValue('Day two. Ford at dawn. Bring rope.')
})

test('a stat line that is overtaken by a change to the same party is saved again', async ({
  app,
  page,
}) => {
  await open(app, page, 'party')
  const other = await secondTab(app, page, 'party')
  await overtake(
    page,
    () =>
      box(page, 'Stat line')
        .fill('HP 33')
        .then(() => page.keyboard.press('Enter')),
    () =>
      box(other, 'Notes')
        .fill('Owes Vex')
        .then(() => saved(other)),
  )
  await expect
    .poll(() => stored(app, 'war'))
    .toMatchObject({ party: [{ notes: 'Owes Vex', sheet: { listed: { hp: 33 } } }] })
})

test('words for an entry that is deleted elsewhere are quoted', async ({ app, page }) => {
  await open(app, page, 'armory')
  await withoutPauses(page)
  const other = await secondTab(app, page, 'armory')
  await box(page, 'Notes').fill('Jams in the wet')
  await other.getByRole('listbox', { name: 'Entries of the armory' }).press('Delete')
  await expect(page.getByText('could not be saved: “Jams in the wet”')).toBeVisible()
})
