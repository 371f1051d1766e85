/** Typing in the quick-add box as the roster grows, and prep's screens with long lists. */
import { newEncounter, newLine, newMission } from '@core/campaign/create'
import { completionsFor, readQuickAdd } from '@core/campaign/quick-add'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import type { Browser } from '@playwright/test'
import { box, goTo, quickAdd } from '../tests/e2e/support/campaign'
import { largeCampaign } from '../tests/e2e/support/large-campaign'
import { startServer, type App } from '../tests/e2e/support/server'
import { freshPage, keyWork, launchBrowser, median, timeKey } from './support/browser'
import { report, type Figure } from './support/report'
import { shows, timedPage, timeWait } from './whole-app/stopwatch'

const LINE = '8 canyon marksman 18 at long and two dune scuots, elite harbor med'
const FRAME_MS = 1000 / 60

/** Processor time, which a busy machine does not add to. */
function processorTime(run: () => unknown): number {
  const start = process.cpuUsage()
  run()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

/** Reading alone, with a roster of 10,000. The time for each character must not grow with the text. */
async function reading(): Promise<Figure[]> {
  const catalog = await DEFAULT_SYSTEM.catalog()
  const { party } = await (await DEFAULT_SYSTEM.reader()).starter('Reading')
  const campaign = { ...largeCampaign(10_000), party }
  const read = (text: string) => [
    readQuickAdd(catalog, campaign, text),
    completionsFor(catalog, campaign, text),
  ]
  const figures: Figure[] = [
    { work: 'Index 10,000 names, once', value: processorTime(() => read('a')) },
  ]
  const texts = {
    forces: (index: number) => `two ${campaign.roster[index]?.sheet.name} at long in round 2 and `,
    'stat lines': (index: number) => `"Guard ${index}", Gd d6, HP ${index + 1}, Dodge 2+d4; `,
    'unknown words': (index: number) => `zo${(index * 7919).toString(26).replace(/\d/g, 'u')}ng `,
  }
  for (const [kind, piece] of Object.entries(texts)) {
    const text = Array.from({ length: 1_000 }, (_, index) => piece(index)).join('')
    read(text.slice(0, 5_000))
    for (const length of [500, 5_000]) {
      const times = Array.from({ length: 9 }, () =>
        processorTime(() => read(text.slice(0, length))),
      )
      const value = (1000 * median(times)) / length
      figures.push({ work: `Each of ${length} characters of ${kind}`, value, unit: 'µs' })
    }
  }
  return figures
}

/** 200 encounters in 40 missions. The first has 1,000 lines. */
async function longLists(browser: Browser, app: App): Promise<Figure[]> {
  const starter = await (await DEFAULT_SYSTEM.reader()).starter('Lists')
  const { roster } = largeCampaign(1_000)
  const lines = roster.map(({ id }) => newLine(id, { entry: id }))
  const missions = Array.from({ length: 40 }, (_, mission) => ({
    ...newMission(`${mission}`, `Raid ${mission}`),
    encounters: Array.from({ length: 5 }, (_, n) => ({
      ...newEncounter(`${mission}-${n}`, `Gate ${mission}-${n}`),
      lines: mission + n === 0 ? lines : lines.slice(0, 5),
    })),
  }))
  const body = { state: { ...starter, roster, missions } }
  await app.fetch('/api/documents/campaigns/lists', { method: 'PUT', body })
  const page = await timedPage(browser, 'main h1')
  await page.goto(`${app.url}#/campaign/lists`)
  await quickAdd(page).waitFor()

  const figures: Figure[] = []
  async function time(work: string, act: () => Promise<unknown>, until: string) {
    figures.push({ work, value: (await timeWait(page, act, until)).total })
  }
  await time('Open 40 missions', () => goTo(page, 'Missions'), shows('main h1', 'Missions'))
  const open = () => page.getByRole('link', { name: 'Gate 0-0' }).click()
  await time('Open an encounter of 1,000 lines', open, shows('main h1', 'Gate 0-0'))
  const edits = []
  for (let count = 2; count < 9; count++) {
    await box(page, 'Count of Dune Rifleman 1').fill(`${count}`)
    edits.push(await timeKey(page, 'Enter'))
  }
  await page.context().close()
  return [...figures, { work: 'An edit to one of them', value: median(edits) }]
}

export default async function bench(): Promise<void> {
  const figures = await reading()
  const browser = await launchBrowser()
  const app = await startServer()
  try {
    for (const size of [100, 1_000, 10_000]) {
      const body = { state: largeCampaign(size) }
      await app.fetch(`/api/documents/campaigns/of-${size}`, { method: 'PUT', body })
      const page = await freshPage(browser)
      await page.goto(`${app.url}#/campaign/of-${size}`)
      await quickAdd(page).focus()
      const workFor = await keyWork(page)
      const [typed, idle]: [number[], number[]] = [[], []]
      for (const key of LINE) {
        typed.push(await workFor(key))
        idle.push(await workFor('Shift'))
      }
      const work = `Processor time of a key in the box, roster of ${size}`
      figures.push(
        { work, value: median(typed), floor: median(idle), target: FRAME_MS },
        { work: 'The slowest of those keys', value: Math.max(...typed) },
      )
      await page.context().close()
    }
    figures.push(...(await longLists(browser, app)))
  } finally {
    await Promise.all([browser.close(), app.stop()])
  }
  report(figures)
}
