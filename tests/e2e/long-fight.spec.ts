import { newCampaign } from '@core/campaign/create'
import { DEFAULT_SYSTEM, systemById } from '@core/systems/registry'
import { addFight, put, readyCrowd } from '../../bench/support/fights'
import { expect, test } from './support/app'
import { Tracker } from './support/tracker'

test.beforeEach(async ({ app }) => {
  const state = newCampaign(await DEFAULT_SYSTEM.catalog(), 'Crowded')
  await put(app, 'campaigns/campaign', 'PUT', { state })
})

/** How many pixels of the list's view no row or heading covers. */
const uncovered = (page) =>
  page.locator('.order .scroller').evaluate((scroller) => {
    const view = scroller.getBoundingClientRect()
    return [...scroller.querySelectorAll('.item')].reduce((left, item) => {
      const { top, bottom } = item.getBoundingClientRect()
      return left - Math.max(0, Math.min(bottom, view.bottom) - Math.max(top, view.top))
    }, view.height)
  })

test('a long order follows the actor, opens on them, and has no gap wherever it is scrolled', async ({
  page,
  app,
}) => {
  await addFight(app, DEFAULT_SYSTEM, 200, 300)
  await page.goto(app.url)
  const actor = page.locator('.row[aria-current=true]')
  const scroller = page.locator('.order .scroller')
  const offset = () => scroller.evaluate(({ scrollTop }) => scrollTop)
  await expect(actor).toBeInViewport({ ratio: 1 })
  const opened = await offset()
  expect(opened).toBeGreaterThan(768)
  expect(await uncovered(page)).toBeLessThan(1)

  for (let turn = 0; turn < 25; turn++) {
    await page.keyboard.press('Space')
    await expect(actor).toBeInViewport({ ratio: 1 })
  }
  expect(await offset()).toBeGreaterThan(opened)

  for (const top of [0, 1234, 1e6]) {
    await scroller.evaluate((box, top) => box.scrollTo({ top }), top)
    await expect.poll(() => uncovered(page)).toBeLessThan(1)
    // A 768 px window holds 22 rows of 36 px. The rest are the edges and the headings.
    expect(await page.locator('.order .item').count()).toBeLessThan(30)
  }
  await page.setViewportSize({ width: 1366, height: 1400 })
  await expect.poll(() => uncovered(page)).toBeLessThan(1)
  await page.keyboard.press('Space')
  await expect(actor).toBeInViewport({ ratio: 1 })
})

test('a fight that brought its log along shows it, and the whole log opens at its end', async ({
  page,
  app,
}) => {
  const log = Array.from({ length: 500 }, (_, n) => ({ kind: 'event', text: `Line ${n + 1}` }))
  await put(app, 'fights/fight', 'PUT', { state: await readyCrowd(DEFAULT_SYSTEM, 20), log })
  await page.goto(app.url)
  const gm = new Tracker(page)
  await expect(gm.log.locator('p').last()).toHaveText('Line 500')
  await gm.keys('-3⏎')
  await expect(gm.log.locator('p').nth(-2)).toHaveText('Line 500')
  const latest = await gm.log.locator('p').last().innerText()

  await page.getByRole('button', { name: 'Whole log' }).click()
  const whole = page.getByRole('log', { name: 'Whole log' })
  await expect(whole.getByText('Line 500')).toBeInViewport()
  await expect(whole.locator('p').last()).toHaveText(latest, { useInnerText: true })
  await expect(whole.locator('p').last()).toBeInViewport()
  await whole.press('Home')
  await expect(whole.getByText('Line 1', { exact: true })).toBeInViewport()
  await whole.press('End')
  await expect(whole.getByText('Line 500')).toBeInViewport()
})

test('the page fetches the rules of the running fight, and no others', async ({ page, app }) => {
  const rules = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /\/rules-(.+)-[\w-]{8}\.js$/.exec(name)?.[1] ?? [])
        .sort(),
    )
  await addFight(app, systemById('western'), 10, 0)
  await page.goto(app.url)
  await page.getByRole('button', { name: 'Whole log' }).click()
  await expect(page.getByRole('log', { name: 'Whole log' })).toBeVisible()
  expect(await rules()).toEqual(['western'])
})
