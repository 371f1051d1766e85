import { newEntry } from '@core/campaign/create'
import { campaignParcel, encounterParcel, exportText } from '@core/import/export'
import { readStatLine } from '@core/systems/run-and-gun/sheet/testing'
import type { Locator, Page } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { sampleCampaign } from './support/forecast'
import { oddsCampaign, openScreen } from './support/odds-campaign'
import { CLI } from './support/server'
import { Tracker } from './support/tracker'

const SLOW = { timeout: 60_000 }
test.describe.configure({ timeout: 180_000 })

/** Each hits in 10 throws of 16, and any hit is the end. Whoever shoots first wins 8 duels in 11. */
const duellist = (name: string, rank: number) =>
  `${name}, Rank ${rank}, Dodge 4, HP 1, BP 0, FP 0, Pistol: Handgun, Medium 4/*/4`
const duel = () => oddsCampaign([duellist('Ana', 2)], [[duellist('Rival', 1), 1]])

const forecastOn = (page: Page) => page.getByRole('region', { name: 'Forecast', exact: true })
const wins = async (within: Locator) =>
  parseFloat(await within.locator('[data-figure=wins]').innerText())
const finished = (within: Locator, fights = '[\\d,]+') =>
  expect(within.locator('[data-figure=played]')).toHaveText(
    new RegExp(`^\\s*${fights} fights played`),
    SLOW,
  )

function simulate(...args: string[]) {
  return spawnSync(process.execPath, [CLI, 'simulate', ...args], { encoding: 'utf8' })
}

test('prep forecasts an encounter, and again after each edit', async ({ app, page }) => {
  await openScreen(app, page, 'encounter/fight', duel())
  const forecast = forecastOn(page)
  await finished(forecast)
  expect(Math.abs((await wins(forecast)) - 800 / 11)).toBeLessThan(2)
  await expect(forecast).toContainText(/± (0\.9|1\.0)/)
  await expect(forecast.getByText('Hard', { exact: true })).toBeVisible()
  await expect(forecast.locator('canvas')).toBeVisible()
  await expectAccessible(page, '.outlook')

  await page.getByRole('textbox', { name: 'Count of Rival' }).fill('9')
  await page.keyboard.press('Enter')
  await expect(forecast.getByText('Hopeless', { exact: true })).toBeVisible(SLOW)
})

test('“Show me one” opens a fight’s log, and finds a loss', async ({ app, page }) => {
  await openScreen(app, page, 'encounter/fight', duel())
  await finished(forecastOn(page))
  await page.getByRole('button', { name: 'Show me one' }).press('Enter')
  const story = page.getByRole('dialog', { name: 'One simulated fight' })
  await expect(story).toContainText('Ana’s Pistol at Rival')
  await story.getByRole('button', { name: 'Show a loss' }).click()
  await expect(story).toContainText('The party is beaten')
  await expectAccessible(page, '[role=dialog]')
})

test('a long forecast streams in, stops, and follows the policies', async ({ app, page }) => {
  await openScreen(app, page, 'encounter/fight', sampleCampaign())
  const forecast = forecastOn(page)
  const played = forecast.locator('[data-figure=played]')
  await forecast.getByRole('combobox', { name: 'Fights' }).selectOption('1,000,000')
  await expect(played).toHaveText(/^[1-9][\d,]* of 1,000,000/, SLOW)
  await forecast.getByRole('button', { name: 'Stop' }).click()
  const stoppedAt = await played.innerText()
  await expectAccessible(page, 'main')
  await expect(played).toHaveText(stoppedAt)
  await expect(forecast.getByRole('button', { name: 'Start again' })).toBeVisible()

  await forecast.getByRole('combobox', { name: 'Fights' }).selectOption('1,000')
  await finished(forecast, '1,000')
  const together = await wins(forecast)
  await forecast.getByRole('combobox', { name: 'The party plays' }).selectOption('Careless')
  await expect.poll(() => wins(forecast), SLOW).toBeLessThan(together - 20)
})

test('a stalemate and an empty side are told plainly', async ({ app, page }) => {
  const rock = 'Rock, Armor 99, HP 9'
  await openScreen(app, page, 'encounter/fight', oddsCampaign([rock], [[rock, 1]]))
  await expect(forecastOn(page)).toContainText('Stalemate at 30 rounds: 100%', SLOW)
  await page.getByRole('checkbox', { name: /Rock/ }).first().uncheck()
  await expect(page.getByText('No one in the party can fight')).toBeVisible(SLOW)
})

test('the generator keeps a locked line, lands in its difficulty, and is one undo', async ({
  app,
  page,
}) => {
  const campaign = sampleCampaign()
  const sheet = readStatLine('Grunt, Rank 1, Gd d6, Dodge 1, Rifle: Long Arm, Long 6/*/6').profile
  campaign.roster.push({ ...newEntry('grunt', sheet), tags: ['army'] })
  await openScreen(app, page, 'encounter/fight', campaign)
  await page.getByRole('button', { name: 'Keep Old Heron when the generator rerolls' }).click()
  await page.getByRole('tab', { name: 'Generator' }).click()
  const generator = page.getByRole('form', { name: 'Generator' })
  const reroll = generator.getByRole('button', { name: 'Reroll' })

  await generator.getByRole('combobox', { name: 'Shape' }).selectOption('Armor')
  await reroll.click()
  await expect(generator).toContainText(
    'needs ground vehicles, and the roster and garage have none',
  )

  await generator.getByRole('combobox', { name: 'Shape' }).selectOption('Horde')
  await generator.getByRole('combobox', { name: 'Difficulty' }).selectOption('Easy')
  await generator.getByRole('checkbox', { name: 'army' }).check()
  await reroll.press('Enter')
  await expect(generator).toContainText(/Added to the encounter\d+ × Grunt/, SLOW)
  await expectAccessible(page, '.outlook')
  const counts = page.getByRole('textbox', { name: /^Count of/ })
  await expect(counts).toHaveCount(2)
  await expect(page.getByRole('textbox', { name: 'Count of Old Heron' })).toBeVisible()

  await page.getByRole('tab', { name: 'Forecast' }).click()
  await finished(forecastOn(page))
  await expect(forecastOn(page).getByText('Easy', { exact: true })).toBeVisible()
  await page.keyboard.press('Control+z')
  await expect(counts).toHaveCount(6)
})

test('a difficulty out of reach changes nothing, and offers the nearest', async ({ app, page }) => {
  const campaign = sampleCampaign()
  campaign.roster.push(
    newEntry('cadet', readStatLine('Cadet, Rookie, Gun: Handgun, Medium 4/*/4').profile),
  )
  await openScreen(app, page, 'encounter/fight', campaign)
  await page.getByRole('tab', { name: 'Generator' }).click()
  await page.getByRole('combobox', { name: 'Shape' }).selectOption('Elite pair')
  await page.getByRole('button', { name: 'Reroll', exact: true }).click()
  await expect(page.getByText('This roster does not reach Fair as “Elite pair”')).toBeVisible(SLOW)
  await expect(page.getByRole('textbox', { name: /^Count of/ })).toHaveCount(6)
  await page.getByRole('button', { name: 'Use it anyway' }).click()
  await expect(page.getByRole('textbox', { name: 'Count of Cadet' })).toHaveValue('2')
})

test('a live fight is forecast from its open step, and is left as it was', async ({
  app,
  page,
}) => {
  const tracker = await Tracker.sample(page, app)
  await tracker.keys('⏎⏎⏎⏎ ⏎')
  const before = await tracker.wholeText()
  await page.getByRole('button', { name: 'Forecast from here' }).click()
  await expect(forecastOn(page).getByRole('rowheader', { name: 'Juno' })).toBeVisible(SLOW)
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Escape')
  await expect(forecastOn(page)).toBeHidden()
  expect(await tracker.wholeText()).toBe(before)
})

test('simulate prints the same for a seed, on one thread or on all', () => {
  const args = ['--sample', '--trials', '1500', '--seed', '4', '--json']
  const { stdout, stderr, status } = simulate(...args)
  expect([status, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toMatchObject({ trials: 1500, meanRounds: expect.any(Number) })
  expect(simulate(...args, '--threads', '1').stdout).toBe(stdout)
  expect(simulate('--sample', '--trials', '50').stdout).toMatch(/Party wins[^]*Juno[^]*█/)
  expect(simulate('--sample', '--show', '3').stdout).toMatch(/^Round 1\n/)
})

test('simulate reads an exported encounter', () => {
  const file = test.info().outputPath('duel.rangefinder')
  writeFileSync(file, exportText(encounterParcel(duel(), 'fight')))
  const { partyWins } = JSON.parse(simulate(file, '--seed', '1', '--json').stdout)
  expect(Math.abs(partyWins - 8 / 11)).toBeLessThan(0.02)
})

test('simulate reads a line of the prep box against an exported campaign', () => {
  const file = test.info().outputPath('campaign.rangefinder')
  const roster = [newEntry('rival', readStatLine(duellist('Rival', 1)).profile)]
  writeFileSync(file, exportText(campaignParcel({ ...duel(), roster })))
  const run = simulate(file, '--prep', 'one rivl', '--seed', '1', '--json')
  const { partyWins, forces } = JSON.parse(run.stdout)
  expect(Math.abs(partyWins - 8 / 11)).toBeLessThan(0.02)
  expect(forces).toEqual([
    { name: 'Rival', count: 1, range: 'medium', round: 1, hidden: false, ridesIn: null },
  ])
})

test('simulate names the cause of bad input', () => {
  const alone = test.info().outputPath('alone.rangefinder')
  writeFileSync(alone, exportText(encounterParcel(oddsCampaign(['Ana'], []), 'fight')))
  for (const [args, cause] of [
    [[], 'Say what to forecast'],
    [['--sample', alone], 'not both'],
    [['--sample', '--trials', '10000001'], 'from 1 to 10,000,000'],
    [['--sample', '--seed', 'x'], 'A seed is a whole number'],
    [['--sample', '--party', 'rush'], 'no policy “rush”'],
    [['missing.rangefinder'], 'missing.rangefinder'],
    [[CLI], 'not an encounter'],
    [['--prep', '2 tanks'], 'Which is it?'],
    [[CLI, '--prep', 'sentry'], 'not a campaign'],
    [[alone], 'no enemy to fight'],
  ] as const) {
    const { status, stdout, stderr } = simulate(...args, '--json')
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)])
  }
})
