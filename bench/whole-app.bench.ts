/** What the other benchmarks leave out, through the screen, the API and the command line. */
import { withCommas } from '@core/words'
import type { Browser } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, startServer, type App } from '../tests/e2e/support/server'
import { launchBrowser, median } from './support/browser'
import { timeSyncedWrite } from './support/floor'
import { put } from './support/fights'
import { report, type Figure } from './support/report'
import { addLongFight, fillCampaign, rosterFile, type Size } from './whole-app/data'
import * as screens from './whole-app/screens'
import { timedPage, timeWait } from './whole-app/stopwatch'

// The builders add two to the roster, and up to 1,000 cards print at once.
const USUAL: Size = { entries: 99, fights: 20, commands: 1_000 }
const TENFOLD: Size = { entries: 990, fights: 200, commands: 10_000 }
const LONGEST_SILENCE = 100
const CAMPAIGN = 'campaigns/campaign'

async function timed(work: () => unknown): Promise<number> {
  const times = []
  for (let run = 0; run < 3; run++) {
    const start = performance.now()
    await work()
    times.push(performance.now() - start)
  }
  return median(times)
}

const node = (...args: string[]) => execFileSync(process.execPath, args, { stdio: 'ignore' })

async function offScreen(app: App, csv: Buffer): Promise<Figure[]> {
  const get = async (path: string) => (await app.fetch(`/api/${path}`)).json()
  const file = join(app.dataDir, 'roster.csv')
  writeFileSync(file, csv)
  const bare = await timed(() => node('-e', ''))
  const write = await timeSyncedWrite(
    app.dataDir,
    statSync(join(app.dataDir, `${CAMPAIGN}.json`)).size,
  )
  const { doc } = await get(`documents/${CAMPAIGN}`)
  const backUp = () => put(app, `${CAMPAIGN}/backups`, 'POST', { doc, branches: [], pages: [] })
  const backup = await timed(backUp)
  const [{ id }] = await get(`documents/${CAMPAIGN}/backups`)
  const restore = () => put(app, `${CAMPAIGN}/backups/${id}/restore`, 'POST', undefined)
  const start = () => app.restart().then(() => get('start'))
  return [
    {
      work: 'rangefinder import',
      value: await timed(() => node(CLI, 'import', file)),
      floor: bare,
    },
    { work: 'API: back up the campaign', value: backup, floor: write },
    { work: 'API: restore it', value: await timed(restore), floor: write },
    { work: 'API: read it', value: await timed(() => get(`documents/${CAMPAIGN}`)) },
    { work: 'Start the server, to its first answer', value: await timed(start), floor: bare },
  ]
}

async function measure(browser: Browser, app: App, size: Size): Promise<void> {
  await fillCampaign(app, size)
  const csv = await rosterFile(size.entries)
  const figures = await offScreen(app, csv)

  async function visit(work: string, firstDrawn: string) {
    const page = await timedPage(browser, firstDrawn)
    await page.goto(app.url, { waitUntil: 'commit' })
    figures.push({ work, value: await page.evaluate<number>('window.drawn') })
    const time: screens.Timer = async (work, act, until) => {
      const { total, silent } = await timeWait(page, act, until)
      if (total <= LONGEST_SILENCE) figures.push({ work, value: total, target: LONGEST_SILENCE })
      else
        figures.push(
          { work, value: total },
          { work: '  until progress shows', value: silent, target: LONGEST_SILENCE },
        )
    }
    return { page, time }
  }

  const { page, time } = await visit('Load the first screen', '[aria-label="More for Long War"]')
  await screens.campaignAndRecaps(page, time, size)
  await screens.builders(page, time)
  await screens.exportAndPrint(page, time)
  await screens.importRoster(page, time, csv, size.entries)
  if (size === TENFOLD) await screens.importRoster(page, time, await rosterFile(10_000), 10_000)
  await screens.restoreAndCopy(page, time)
  await page.context().close()

  await addLongFight(app, size.commands)
  const fight = await visit('Load the running fight', '[role=listitem][aria-current]')
  await screens.longFight(fight.page, fight.time)
  await fight.page.context().close()

  const [entries, fights, commands] = [size.entries, size.fights, size.commands].map(withCommas)
  console.log(`A roster of ${entries}, ${fights} finished fights, a fight of ${commands} commands`)
  report(figures)
}

export default async function () {
  const browser = await launchBrowser()
  try {
    for (const size of [USUAL, TENFOLD]) {
      const app = await startServer()
      await measure(browser, app, size).finally(() => app.stop())
    }
  } finally {
    await browser.close()
  }
}
