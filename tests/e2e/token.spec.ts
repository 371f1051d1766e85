import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, test, type App } from './support/app'
import { Tracker } from './support/tracker'
import { openPlayerScreen, starterCampaign } from './support/walk'
import { goTo } from './support/campaign'

const bare = (app: App) => new URL(app.url).origin
const tokenIn = (url: string) => new URL(url).searchParams.get('token') ?? ''

/** Another program's server on this computer, which records all that it is sent. */
async function neighbour() {
  const heard: string[] = []
  const server = createServer((request, answer) => {
    heard.push([request.url, ...request.rawHeaders].join('\n'))
    answer.writeHead(200, { 'content-type': 'text/html', connection: 'close' }).end('<h1>Wiki</h1>')
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { heard, port: (server.address() as AddressInfo).port, close: () => server.close() }
}

for (const host of ['127.0.0.1', 'localhost']) {
  test(`another port of ${host} never gets the token, and old cookies go`, async ({
    page,
    app,
    context,
  }) => {
    const { heard, port, close } = await neighbour()
    const wiki = `http://${host}:${port}`
    const expires = Date.now() / 1000 + 1e6
    await context.addCookies([
      {
        name: 'rangefinder-17436',
        value: 'leaked',
        url: wiki,
        expires,
        httpOnly: true,
        sameSite: 'Strict',
      },
    ])
    await page.goto(app.url.replace('127.0.0.1', host))
    await starterCampaign(page, 'Cinder War')
    await goTo(page, 'Notes')
    await page.getByLabel('Campaign notes, in Markdown').fill(`[the wiki](${wiki}/note)`)
    const opened = context.waitForEvent('page')
    await page.getByRole('link', { name: 'the wiki' }).click()
    await expect((await opened).getByRole('heading')).toHaveText('Wiki')
    await expect(page.getByTestId('save-status')).toHaveText('Saved')

    await page.evaluate((url) => location.assign(url), `${wiki}/left`)
    await expect(page.getByRole('heading')).toHaveText('Wiki')
    await page.goBack()
    await expect(page.getByTestId('save-status')).toHaveText('Saved')
    close()

    expect(heard.join('\n')).toMatch(/^\/note$.*^\/left$/ms)
    expect(heard.join('\n')).not.toContain(tokenIn(app.url))
    expect(heard.join('\n')).not.toMatch(/cookie|authorization|token=/i)
    expect(await context.cookies()).toEqual([])
  })
}

test('the bare address and an old bookmark work once the full address has been opened', async ({
  page,
  app,
  context,
}) => {
  await Tracker.sample(page, app)
  for (const url of [`${bare(app)}/?token=old`, bare(app)]) {
    const gm = new Tracker(await context.newPage())
    await gm.page.goto(url)
    await gm.page.reload()
    await expect(gm.row('Juno')).toBeVisible()
    await (await openPlayerScreen(gm.page)).close()
  }
})

test('a page with no token or a wrong one says what to open, and follows once that is open', async ({
  page,
  app,
  context,
}) => {
  for (const path of ['/', '/?token=wrong#/campaign/war', '/#/fight/ambush']) {
    await page.goto(bare(app) + path)
    await expect(page.getByRole('heading')).toHaveText('Open Rangefinder’s full address')
  }
  await page.goto(`${bare(app)}/?token=wrong`)
  await (await context.newPage()).goto(app.url)
  await expect(page.getByRole('button', { name: 'Run the sample fight' })).toBeVisible()
})

test('a page whose token has changed keeps its work, and saves it once the new address is open', async ({
  page,
  app,
  context,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('␣')
  await gm.saved()
  const hp = Number(await gm.hp('Juno').innerText())
  rmSync(join(app.dataDir, 'token'))
  await app.restart()
  await gm.keys('{Juno}-5⏎')
  await expect(page.getByRole('alert').first()).toContainText('Keep this tab open')

  const token = readFileSync(join(app.dataDir, 'token'), 'utf8')
  const other = new Tracker(await context.newPage())
  await other.page.goto(`${bare(app)}/?token=${token}`)
  await gm.saved()
  await other.page.reload()
  await expect(other.hp('Juno')).toHaveText(String(hp - 5))
})
