import type { Page } from '@playwright/test'
import axe from 'axe-core'
import { expect, test } from './support/app'
import { stored } from './support/campaign'
import { starterCampaign, walk } from './support/walk'

test.describe.configure({ timeout: 600_000 })
test.use({ actionTimeout: 20_000 })

/** A theme changes only colours, so the other two are held only to the rules about colour. */
async function violationsOn(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  return page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe
    const found = []
    for (const theme of ['light', 'contrast', 'dark']) {
      document.documentElement.dataset.theme = theme
      const { violations } = await run(document, {
        resultTypes: ['violations'],
        elementRef: true,
        ...(theme === 'dark'
          ? { rules: { 'target-size': { enabled: true } } }
          : { runOnly: ['color-contrast', 'link-in-text-block'] }),
      })
      for (const { id, nodes } of violations)
        for (const { element, html, failureSummary } of nodes) {
          // WCAG allows a small target that has a larger equivalent, and a row's menu is one.
          if (id === 'target-size' && element?.matches('.order button:not(.more)')) continue
          found.push(`${theme} ${id} ${html.slice(0, 120)}: ${failureSummary}`)
        }
    }
    return found
  })
}

test('every screen passes axe in every theme, and asks for nothing outside its origin', async ({
  page,
  context,
  app,
}) => {
  const origins = new Set<string>()
  context.on('request', (request) => origins.add(new URL(request.url()).origin))
  page.on('websocket', (socket) => origins.add(new URL(socket.url()).origin))
  await page.goto(app.url)
  await starterCampaign(page, 'Cinder War')
  await walk(page, async (name, shown) => expect.soft(await violationsOn(shown), name).toEqual([]))
  expect([...origins]).toEqual([new URL(app.url).origin])
})

/** Whatever scrolls sideways or sticks out of the window. Wide tables and diagrams may scroll. */
const MISFITS = `[...document.querySelectorAll('html, body *')].filter((element) => {
  if (element.matches('.frame, .diagram, nav, textarea, pre')) return false
  const scrolls = element.matches('html') || getComputedStyle(element).overflowX === 'auto'
  return element.matches('marquee') || (scrolls && element.scrollWidth > element.clientWidth + 1)
}).map((element) => element.localName + '.' + element.className)`

test('long names, right-to-left text, emoji and markup break no screen at 1024×640', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 1024, height: 640 })
  await page.goto(app.url)
  const state = await stored(app, await starterCampaign(page, 'Plain'))
  const { party, roster, garage, armory, tables, missions } = state
  const sheets = [...party, ...roster, ...garage, ...armory].map(({ sheet }) => sheet)
  const encounters = missions.flatMap((mission) => mission.encounters)
  for (const [index, named] of [state, ...sheets, ...tables, ...missions, ...encounters].entries())
    named.name = `${index % 2 ? 'القناص الأخير' : '🐉👩‍🚀'} <marquee>${'W'.repeat(120)} ${named.name}`
  const put = await app.fetch('/api/documents/campaigns/odd', { method: 'PUT', body: { state } })
  expect(put.ok).toBe(true)
  await page.goto(`${app.url}#/campaign/odd`)
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<marquee>')
  await walk(page, async (name, shown) => {
    expect.soft(await shown.evaluate(MISFITS), name).toEqual([])
  })
})
