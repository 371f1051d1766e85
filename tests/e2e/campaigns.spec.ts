import { newCampaign, newEncounter, newLine, newMission } from '@core/campaign/create'
import { systemById } from '@core/systems/registry'
import { testCampaign } from '@core/systems/run-and-gun/campaign/testing'
import type { Page } from '@playwright/test'
import { readFile } from 'node:fs/promises'
import { expect, test, type App } from './support/app'
import { expectAccessible } from './support/axe'
import { box, button, combatant, endFight, goTo, inRound, quickAdd } from './support/campaign'
import { openCampaign, runCommand, saved, stored, wound } from './support/campaign'

const COAST = {
  ...testCampaign(
    ['Ana, Rookie, HP 60, Rifle: Long Arm, Medium 8/*/6, Ammo 8'],
    [
      'Conscript, Carbine: Long Arm, Medium 4/*/4',
      'Marksman, Rookie',
      'Paratrooper, Drop Speed 2',
      'Truck, Large, HP 40',
    ],
  ),
  name: 'Iron Coast',
}

async function open(page: Page, app: App) {
  await app.fetch('/api/documents/campaigns/coast', { method: 'PUT', body: { state: COAST } })
  await page.goto(app.url)
  await page.getByRole('link', { name: 'Iron Coast' }).click()
}

/** From the overview: the line, Enter, and one click. */
async function ambush(page: Page, line: string) {
  await quickAdd(page).fill(line)
  await page.keyboard.press('Enter')
  await button(page, 'Start the fight').click()
  await inRound(page, 1)
}

const pause = (page: Page, fight: string) => page.getByRole('link', { name: fight }).click()
const party = (page: Page) => page.getByRole('region', { name: 'The party now' })
const firstScreen = (page: Page) => page.getByRole('link', { name: /first screen/ }).click()

async function choose(page: Page, about: string, item: string) {
  await button(page, `More for ${about}`).click()
  await page.getByRole('menuitem', { name: item, exact: true }).click()
}

test('the sample fight starts with one click on a fresh folder, and leaves the party alone', async ({
  page,
  app,
}) => {
  await page.goto(app.url)
  await button(page, 'Run the sample fight').dblclick()
  await inRound(page, 1)
  expect(await (await app.fetch('/api/fights')).json()).toHaveLength(1)
  await page.keyboard.type('\n\n\n\n')
  await endFight(page)
  await expect(page.getByText('so the party is as it was')).toBeVisible()
})

test('a campaign is renamed, duplicated, archived, binned and restored', async ({ page, app }) => {
  await open(page, app)
  await firstScreen(page)
  await choose(page, 'Iron Coast', 'Rename')
  await page.getByRole('textbox', { name: 'Name' }).fill('Salt')
  await page.keyboard.press('Enter')
  await choose(page, 'Salt', 'Duplicate')
  await choose(page, 'Salt (copy)', 'Archive')
  await expect(page.getByRole('region', { name: 'Archive' })).toContainText('Salt (copy)')
  await choose(page, 'Salt (copy)', 'Take out of the archive')
  await choose(page, 'Salt', 'Move to the bin')
  await button(page, 'Restore Salt').click()
  await page.getByRole('link', { name: 'Salt', exact: true }).click()
  await button(page, 'Salt').click()
  await page.getByRole('menuitem', { name: 'Salt (copy)' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Salt (copy)')
  expect(await stored(app, 'coast')).toEqual({ ...COAST, name: 'Salt' })
})

test('prep completes names, holds back a line that it cannot read, and undoes by key', async ({
  page,
  app,
}) => {
  await open(page, app)
  await quickAdd(page).pressSequentially('2 mark')
  await page.keyboard.press('Tab')
  await page.keyboard.type('lng\n')
  await expect(page.getByRole('list', { name: 'Preview' })).toContainText('“lng” is not known')
  await quickAdd(page).fill('2 marksmen long, 1d4 paratroopers round 2, truck')
  await page.keyboard.press('Enter')

  const count = page.getByRole('textbox', { name: 'Count of Marksman' })
  await count.fill('many')
  await count.press('Enter')
  await expect(page.getByText('Cannot read “many”')).toBeVisible()
  await expect(count).toHaveValue('2')
  await count.fill('3')
  await count.press('Enter')
  await page.keyboard.press('Control+z')
  await expect(count).toHaveValue('2')
  await page.keyboard.press('Control+Shift+z')
  await expect(count).toHaveValue('3')

  await page.getByRole('combobox', { name: 'Range of Truck' }).selectOption('Long')
  await expect(page.getByText('The rules set the starting range')).toHaveCount(0)
  await page.getByRole('combobox', { name: 'Range of Paratrooper' }).selectOption('Long')
  await expect(page.getByText('The rules set the starting range of “Paratrooper”')).toBeVisible()
  await page.getByRole('combobox', { name: 'Range from Truck to Party' }).selectOption('Close')
  await page.getByRole('textbox', { name: 'Terrain of Party' }).fill('Ditch, +4 cover')
  await page.keyboard.press('Enter')
  await page.getByRole('combobox', { name: 'What Marksman rides in' }).selectOption('Truck: Gunner')
  await saved(page)
  await page.reload()
  await expect(page.getByRole('combobox', { name: 'Range of Truck' })).toHaveValue('close')
  await expect(page.getByRole('textbox', { name: 'Terrain of Party' })).toHaveValue(
    'Ditch, +4 cover',
  )
  await expect(page.getByRole('button', { name: 'Undo: Seat “Marksman”' })).toBeEnabled()
})

test('starting a fight keeps the paused one, and both count when they end', async ({
  page,
  app,
}) => {
  await open(page, app)
  await ambush(page, '4 conscripts')
  await wound(page, 'Ana', 10)
  await pause(page, 'Encounter 1')
  await ambush(page, 'marksman')
  await wound(page, 'Ana', 15)
  await endFight(page)
  await goTo(page, 'Overview')
  await page.getByRole('link', { name: 'Resume Encounter 1' }).click()
  await expect(combatant(page, 'Ana')).toContainText('50/60')
  await endFight(page)
  await goTo(page, 'Overview')
  await expect(party(page)).toContainText('HP 35/60')
  await button(page, 'Run again Encounter 1').click()
  await expect(combatant(page, 'Ana')).toContainText('35/60')
})

test('a fight changes the roster only when the GM saves to it', async ({ page, app }) => {
  await open(page, app)
  await ambush(page, 'marksman')
  await wound(page, 'Marksman', 5)
  await expect(combatant(page, 'Marksman')).toContainText('15/20')
  await runCommand(page, 'Add from the roster')
  await page.getByRole('textbox', { name: 'Who joins' }).fill('truck close')
  await page.keyboard.press('Enter')
  await expect(combatant(page, 'Truck')).toContainText('40/40')
  await saved(page)
  expect(await stored(app, 'coast')).toMatchObject({ roster: COAST.roster, garage: COAST.garage })

  await button(page, 'More for Marksman').click()
  await page.getByRole('option', { name: 'Save to the roster' }).click()
  await expect(page.getByText('“Marksman 2” is now in the roster.')).toBeVisible()
  expect((await stored(app, 'coast')).roster).toMatchObject([
    ...COAST.roster,
    { sheet: { listed: { hp: 20 } } },
  ])
})

test('an absent party member joins a running fight, with wounds that carry on', async ({
  page,
  app,
}) => {
  await open(page, app)
  await ambush(page, 'marksman')
  await wound(page, 'Ana', 10)
  await endFight(page)
  await goTo(page, 'Overview')
  await quickAdd(page).fill('marksman, conscript ally')
  await page.keyboard.press('Enter')
  await page.getByRole('checkbox', { name: 'Ana is here' }).uncheck()
  await button(page, 'Start the fight').click()
  await inRound(page, 1)
  await expect(combatant(page, 'Ana')).toHaveCount(0)
  await runCommand(page, 'Bring in Ana')
  await expect(combatant(page, 'Ana')).toContainText('50/60')
  await wound(page, 'Ana', 15)
  await endFight(page)
  await goTo(page, 'Overview')
  await expect(party(page)).toContainText('HP 35/60')
})

for (const moment of ['before', 'after'] as const) {
  test(`a crash just ${moment} the campaign is written neither loses nor doubles the results`, async ({
    page,
    context,
    app,
  }) => {
    await open(page, app)
    await ambush(page, 'marksman')
    await wound(page, 'Ana', 18)
    const crashed = new Promise((resolve) => {
      void page.route('**/campaigns/coast/changes', async (route) => {
        if (moment === 'after') await route.fetch()
        resolve(app.kill())
      })
    })
    await endFight(page)
    await crashed
    await page.close()
    await app.restart()
    expect((await stored(app, 'coast')).recaps).toHaveLength(moment === 'after' ? 1 : 0)

    const reopened = await context.newPage()
    await reopened.goto(app.url)
    await reopened.getByRole('link', { name: 'Iron Coast' }).click()
    await expect(party(reopened)).toContainText('HP 42/60')
    await saved(reopened)
    await reopened.reload()
    await expect(party(reopened)).toContainText('HP 42/60')
    expect((await stored(app, 'coast')).recaps).toHaveLength(1)
  })
}

test('an ending is undone from either side, and its recap exports as Markdown', async ({
  page,
  app,
}) => {
  await open(page, app)
  await ambush(page, 'marksman')
  await wound(page, 'Ana', 18)
  await endFight(page)
  const downloading = page.waitForEvent('download')
  await button(page, 'Export Markdown').click()
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain('- Ana: HP 60 → 42')

  await page.keyboard.press('Control+z')
  await goTo(page, 'Overview')
  await saved(page)
  await page.reload()
  await expect(party(page)).toContainText('HP 60/60')
  await button(page, 'Carry over Encounter 1').click()
  await expect(party(page)).toContainText('HP 42/60')

  await goTo(page, 'Recaps')
  await page.getByRole('link', { name: 'Open the fight' }).click()
  await inRound(page, 1)
  await page.keyboard.press('Control+z')
  await pause(page, 'Encounter 1')
  await expect(party(page)).toContainText('HP 60/60')
  await expect(page.getByRole('link', { name: 'Resume Encounter 1' })).toBeVisible()
})

test('a backup is restored, stays restored, and the restore is reversed', async ({ page, app }) => {
  await open(page, app)
  await ambush(page, 'marksman')
  await wound(page, 'Ana', 18)
  await endFight(page)
  await goTo(page, 'Notes')
  await page.getByRole('textbox').fill('# The **bridge**')
  await goTo(page, 'House rules')
  await page.getByRole('radio', { name: 'After every fight.' }).check()
  await saved(page)
  const before = await stored(app, 'coast')
  expect(before).toMatchObject({ notes: '# The **bridge**', rules: { refresh: 'fight' } })

  await goTo(page, 'Backups')
  await page
    .getByRole('button', { name: /^Restore ./ })
    .last()
    .click()
  await button(page, 'Restore').click()
  await expect(button(page, 'Reverse the last restore')).toBeVisible()
  await page.reload()
  await button(page, 'Reverse the last restore').click()
  expect(await stored(app, 'coast')).toEqual(COAST)
  await button(page, 'Restore').click()
  await expect.poll(() => stored(app, 'coast')).toEqual(before)
})

test('the side bar follows a switch to a campaign of another system', async ({ page, app }) => {
  const state = newCampaign(await systemById('western').catalog(), 'Dust')
  await app.fetch('/api/documents/campaigns/dust', { method: 'PUT', body: { state } })
  await open(page, app)
  const garage = page.getByRole('link', { name: 'Garage' })
  await expect(garage).toBeVisible()
  await button(page, 'Iron Coast').click()
  await page.getByRole('menuitem', { name: 'Dust' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dust')
  await expect(garage).toHaveCount(0)
})

test('long lists open where the GM is, and show what is added', async ({ page, app }) => {
  const lines = Array.from({ length: 45 }, (_, n) => newLine(`${n}`, { entry: 'Conscript' }))
  const missions = Array.from({ length: 12 }, (_, n) => ({
    ...newMission(`m${n}`, `Raid ${n + 1}`),
    completed: n < 6,
    encounters: [{ ...newEncounter(`e${n}`, `Gate ${n + 1}`), lines }],
  }))
  await openCampaign(app, page, 'coast', 'missions', { ...COAST, missions })
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(
    [6, 7, 8, 9, 10].map((n) => `Raid ${n}`),
  )
  await button(page, 'Later missions').click()
  await page.getByRole('link', { name: 'Gate 12' }).click()
  await expect(box(page, 'Count of Conscript')).toHaveCount(20)
  await quickAdd(page).fill('marksman')
  await page.keyboard.press('Enter')
  await expect(box(page, 'Count of Marksman')).toBeVisible()
  await expect(box(page, 'Count of Conscript')).toHaveCount(5)
  await expectAccessible(page)
  await page.getByRole('combobox', { name: 'Page of the lines' }).selectOption('21 to 40')
  await box(page, 'Count of Conscript').first().fill('7')
  await page.keyboard.press('Enter')
  await saved(page)
  expect((await stored(app, 'coast')).missions[11]?.encounters[0]?.lines[20]?.count).toBe('7')
})
