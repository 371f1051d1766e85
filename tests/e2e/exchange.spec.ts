import AxeBuilder from '@axe-core/playwright'
import type { FightSummary } from '@main/api/contract'
import type { Page } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { appendFile, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ROOT } from '../support/root'
import { expect, test, type App } from './support/app'
import { endFight, saved, wound } from './support/campaign'
import { CLI } from './support/server'

const PASTE = 'Lookout\nGd d6, HP 9, Hardi\n\nBrute\nHP lots\n\nZip Gun\nHandgun, Close 6/*/6'

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name })
const idOf = (page: Page) => /campaign\/([^/]+)/.exec(page.url())?.[1] ?? ''
async function visit(page: Page, path: string) {
  await page.goto(page.url().replace(/#.*/, `#/campaign/${idOf(page)}/${path}`))
  // The last screen stays until this one has loaded.
  const place = path.startsWith('encounter/') ? 'missions' : path
  await page.locator(`nav [aria-current][href$="/${place}"]`).waitFor()
}

async function stateOf(app: App, page: Page) {
  const answer = await app.fetch(`/api/documents/campaigns/${idOf(page)}`)
  return ((await answer.json()) as { doc: { state: Record<string, unknown[]> } }).doc.state
}

async function newCampaign(app: App, page: Page, withStarter: boolean) {
  await page.goto(app.url)
  await button(page, 'New campaign').first().click()
  await page.getByRole('dialog').getByRole('textbox').fill('Ninth')
  await page.getByRole('checkbox', { name: /starter/ }).setChecked(withStarter)
  await button(page, 'Create').click()
  await page.waitForURL(/campaign\//)
}

async function downloaded(page: Page, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()])
  return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) }
}

const choose = (page: Page, file: { name: string; buffer: Buffer }) =>
  page.locator('input[type=file]').setInputFiles({ ...file, mimeType: 'text/plain' })

const pagesOf = async (page: Page) =>
  (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)?.length

test('a paste is previewed with its problems, and imported as one undo step', async ({
  app,
  page,
}) => {
  await newCampaign(app, page, false)
  await visit(page, 'import')
  await page.getByLabel('Text to import').fill(PASTE)
  const preview = page.getByRole('region', { name: 'Preview' })
  await expect(preview).toContainText(/Line 2.*Did you mean “Hardy”/)
  await expect(preview).toContainText(/Line 5.*“Brute” was left out/)
  expect((await new AxeBuilder({ page }).include('.import').analyze()).violations).toEqual([])

  await page.keyboard.press('Control+Enter')
  await expect
    .poll(() => stateOf(app, page))
    .toMatchObject({ roster: [{ notes: 'Hardi' }], armory: [{}] })
  await button(page, 'Undo: Import 2 entries').click()
  await expect.poll(() => stateOf(app, page)).toMatchObject({ roster: [], armory: [] })
})

test('a file from Excel is dropped anywhere, and updates the entry of that name', async ({
  app,
  page,
}) => {
  await newCampaign(app, page, false)
  const drop = async (hp: number) => {
    const bytes = [...Buffer.from(`Name;HP\r\nPe\xf1a \x96 Jr;${hp}\r\n`, 'latin1')]
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(content)], 'enemies.csv'))
      return transfer
    }, bytes)
    await page.dispatchEvent('main', 'drop', { dataTransfer })
  }
  await drop(9)
  await button(page, 'Import 1 entry').click()
  await page.waitForURL(/roster/)
  await drop(12)
  await page.getByLabel('1 differs from yours').selectOption('keep both')
  await expect(page.getByText('Peña – Jr (2)', { exact: true })).toBeVisible()
  await page.getByLabel('What to do with your Peña').selectOption('update')
  await button(page, 'HP: 9 → 12').click()
  await expect(page.getByRole('dialog').getByRole('row', { name: 'HP 9 12' })).toBeVisible()
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Import 1 entry', exact: true }).click()
  await expect
    .poll(() => stateOf(app, page))
    .toMatchObject({ roster: [{ sheet: { name: 'Peña – Jr', listed: { hp: 12 } } }] })
  await button(page, 'Undo: Import 1 entry').click()
  await expect
    .poll(() => stateOf(app, page))
    .toMatchObject({ roster: [{ sheet: { listed: { hp: 9 } } }] })
})

test('an exported campaign imports as an equal one, and its CSV holds nothing new', async ({
  app,
  page,
}) => {
  await newCampaign(app, page, true)
  const before = await stateOf(app, page)
  const file = await downloaded(page, () => button(page, 'Export the campaign').click())
  expect(file.name).toBe('Ninth.rangefinder')

  await visit(page, 'roster')
  await button(page, 'Export').click()
  const csv = await downloaded(page, () => page.getByRole('menuitem', { name: /CSV/ }).click())
  await visit(page, 'import')
  await choose(page, csv)
  await expect(page.getByText(`${before.roster?.length} entries read`)).toBeVisible()
  await expect(button(page, 'Nothing to import')).toBeDisabled()

  await page.goto(page.url().replace(/#.*/, '#/import'))
  await expect(page.getByRole('navigation')).toBeHidden()
  await choose(page, file)
  await button(page, 'Import as a new campaign').click()
  await page.waitForURL(/campaign\//)
  expect(await stateOf(app, page)).toEqual({ ...before, name: 'Ninth (imported)' })
})

test('a campaign’s fights come along with their logs, and no result counts twice', async ({
  app,
  page,
}) => {
  async function startAndWound(damage: number) {
    await visit(page, 'encounter/starter-end-of-the-line')
    await button(page, /^Start/).click()
    await wound(page, 'Dot Calloway', damage)
    // The round opens with dodge dice.
    await page.keyboard.press('Space')
    await saved(page)
  }
  async function wholeLog() {
    await button(page, 'Whole log').click()
    const log = page.getByRole('log', { name: 'Whole log' })
    await expect(log).toContainText('Dot Calloway')
    const text = await log.innerText()
    await page.keyboard.press('Escape')
    return text
  }
  await newCampaign(app, page, true)
  const overview = page.url()
  await startAndWound(7)
  await endFight(page)
  await page.waitForURL(/recaps/)
  await page.getByRole('link', { name: 'Open the fight' }).click()
  const finishedLog = await wholeLog()
  await page.goto(overview)
  await startAndWound(3)
  const pausedLog = await wholeLog()
  await page.goto(overview)
  const file = await downloaded(page, () => button(page, 'Export the campaign').click())
  const before = await stateOf(app, page)

  await page.goto(overview.replace(/#.*/, '#/import'))
  await expect(page.getByRole('navigation')).toBeHidden()
  await choose(page, file)
  await expect(page.getByText('with 2 fights')).toBeVisible()
  await button(page, 'Import as a new campaign').click()
  await page.waitForURL(/campaign\//)
  const copy = idOf(page)
  await visit(page, 'recaps')
  expect(await stateOf(app, page)).toMatchObject({ party: before.party, recaps: [{}] })
  await page.getByRole('link', { name: 'Open the fight' }).click()
  expect(await wholeLog()).toBe(finishedLog)

  const fights = (await (await app.fetch('/api/fights')).json()) as FightSummary[]
  const [paused, ...older] = fights.filter(({ campaign }) => campaign === copy)
  expect([paused, ...older]).toMatchObject([{ ended: null }, { ended: 'party' }])
  await page.goto(overview.replace(/#.*/, `#/campaign/${copy}`))
  await button(page, 'Export the campaign').waitFor()
  await page.goto(overview.replace(/#.*/, `#/fight/${paused?.id}`))
  expect(await wholeLog()).toBe(pausedLog)
})

test('a file that is chosen while a long one is being read takes its place', async ({
  app,
  page,
}) => {
  await newCampaign(app, page, false)
  await visit(page, 'import')
  await choose(page, { name: 'horde.txt', buffer: Buffer.from('Mook\nHP 5\n\n'.repeat(90_000)) })
  await choose(page, { name: 'pair.csv', buffer: Buffer.from('Name,HP\nAna,3\nBo,4') })
  await button(page, 'Import 2 entries').click()
  await expect.poll(() => stateOf(app, page)).toMatchObject({ roster: [{}, {}] })
})

test('a file of 64 MB is read on screen, and one a byte longer is refused', async ({
  app,
  page,
}) => {
  const path = test.info().outputPath('salvage.txt')
  await writeFile(
    path,
    'Salvage (d2)\n1. Nothing\n2. Gold\n'.padEnd(2 ** 26, `${' '.repeat(99)}\n`),
  )
  await newCampaign(app, page, false)
  await visit(page, 'import')
  await page.locator('input[type=file]').setInputFiles(path)
  await button(page, 'Import 1 entry').waitFor()
  await appendFile(path, ' ')
  await page.locator('input[type=file]').setInputFiles(path)
  await expect(page.getByRole('alert').filter({ hasText: 'limit of 64 MB' })).toBeVisible()
  await rm(path)
})

test('the party prints a sheet each, and an encounter one page', async ({ app, page }) => {
  await newCampaign(app, page, true)
  await button(page, /Print the party/).click()
  await expect(page.getByRole('dialog', { name: 'Print' })).toContainText('Dot Calloway')
  expect(await pagesOf(page)).toBe((await stateOf(app, page)).party?.length)
  await page.keyboard.press('Escape')

  await visit(page, 'encounter/starter-end-of-the-line')
  await button(page, 'Print the encounter').click()
  await expect(page.getByRole('dialog', { name: 'Print' })).toContainText('The Toll Collector')
  expect(await pagesOf(page)).toBe(1)
})

test('`rangefinder import` prints records, or exits 2 with the cause', async () => {
  const path = test.info().outputPath('paste.txt')
  const run = async (text: string, ...flags: string[]) => {
    await writeFile(path, text)
    return spawnSync(process.execPath, [CLI, 'import', path, ...flags], { encoding: 'utf8' })
  }
  const good = await run(PASTE, '--json')
  expect(good.status).toBe(0)
  expect(JSON.parse(good.stdout)).toMatchObject({
    records: [
      { kind: 'character', text: 'Gd d6, HP 9' },
      { kind: 'weapon', name: 'Zip Gun' },
    ],
    problems: [{ line: 2 }, { line: 5 }],
  })
  expect(await run('Brute\nHP: lots')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Line 2'),
  })
  expect(await run(PASTE, '--system', 'chess')).toMatchObject({ status: 2, stdout: '' })
})

test('an export with wrong references is named in both previews, and the rest imports', async ({
  app,
  page,
}) => {
  const stored = async (name: string) =>
    JSON.parse(await readFile(join(ROOT, 'tests/fixtures/format-1/run-and-gun', name), 'utf8'))
      .state
  const [campaign, fight] = [
    await stored('campaigns/starter.json'),
    await stored('fights/running.json'),
  ]
  const [first, second] = campaign.missions[0].encounters
  second.id = first.id
  const fights = [
    fight,
    { ...fight, name: 'Loop', units: fight.units.with(0, { ...fight.units[0], ride: 0 }) },
  ]
  const path = test.info().outputPath('wrong.rangefinder')
  const file = {
    format: 'rangefinder',
    formatVersion: 1,
    holds: 'campaign',
    campaign,
    fights,
  }
  await writeFile(path, JSON.stringify(file))

  const { stdout } = spawnSync(process.execPath, [CLI, 'import', path], { encoding: 'utf8' })
  await page.goto(app.url)
  await page.getByRole('link', { name: 'Import' }).click()
  await page.locator('input[type=file]').setInputFiles(path)
  for (const words of [
    /Fight 2, “Loop”, was left out: .* rides in itself/,
    /The encounter .* was left out/,
  ]) {
    expect(stdout).toMatch(words)
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText(words)
  }
  await button(page, /new campaign/).click()
  await page.waitForURL(/campaign\//)
  expect(await (await app.fetch('/api/fights')).json()).toMatchObject([{ name: fight.name }])
})
