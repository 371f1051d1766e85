/** One sitting at the screen, in which each thing is done for the first time. */
import { withCommas } from '@core/words'
import type { Page } from '@playwright/test'
import { button, goTo, saved } from '../../tests/e2e/support/campaign'
import type { Size } from './data'
import { DOWNLOADED, shows } from './stopwatch'

export type Timer = (work: string, act: () => Promise<unknown>, until: string) => Promise<void>

const BUILDERS = [
  ['Party', 'character'],
  ['Armory', 'weapon'],
  ['Armory', 'item'],
  ['Garage', 'vehicle'],
  ['Tables', 'table'],
  ['Roster', 'boss'],
  ['Roster', 'character'],
] as const

const ENTRY = '[role=option] b'
const click = (page: Page, name: string | RegExp, role: 'button' | 'menuitem' = 'button') => {
  return () => page.getByRole(role, { name, exact: true }).first().click()
}
const press = (page: Page, key: string) => () => page.keyboard.press(key)
const open = (page: Page, time: Timer, screen: string) =>
  time(`Open ${screen}`, () => goTo(page, screen), shows('main h1', screen))

export async function campaignAndRecaps(page: Page, time: Timer, { fights }: Size) {
  const link = (name: string) => () =>
    page.getByRole('link').getByText(name, { exact: true }).first().click()
  const earlier = `Battle ${fights - 3}`
  await time('Open the campaign', link('Long War'), shows('main h1', 'Long War'))
  await time('Export the campaign', click(page, 'Export the campaign'), DOWNLOADED)
  await time('Open Recaps', () => goTo(page, 'Recaps'), shows('main h1', `Battle ${fights}`))
  await time('Open another recap', link(earlier), shows('main h1', earlier))
}

export async function builders(page: Page, time: Timer) {
  const name = page.getByRole('textbox', { name: 'Name', exact: true })
  for (const [index, [screen, noun]] of BUILDERS.entries()) {
    if (BUILDERS[index - 1]?.[0] !== screen) await open(page, time, screen)
    const what = `${screen}: ${noun}`
    await time(
      `${what}, new`,
      click(page, `New ${noun}`),
      `document.activeElement.matches('input')`,
    )
    await name.first().fill(`Made ${index}`)
    await time(`${what}, edit`, press(page, 'Enter'), shows(ENTRY, `Made ${index}`))
    await saved(page)
  }
  await name.first().blur()
  const last = shows(ENTRY, `Made ${BUILDERS.length - 1}`)
  await time('Undo an edit', press(page, 'Control+z'), `!${last}`)
  await time('Redo it', press(page, 'Control+Shift+z'), last)
}

export async function exportAndPrint(page: Page, time: Timer) {
  for (const format of ['for Rangefinder', 'as CSV']) {
    await button(page, 'Export').click()
    const item = click(page, `Export all ${format}`, 'menuitem')
    await time(`Export the roster ${format}`, item, DOWNLOADED)
  }
  await time('Preview the roster’s cards', click(page, 'Print all'), shows('.print-preview'))
  await page.keyboard.press('Escape')
}

export async function importRoster(page: Page, time: Timer, buffer: Buffer, count: number) {
  const rows = withCommas(count)
  await goTo(page, 'Import')
  const file = page.locator('input[type=file]')
  await file.waitFor({ state: 'attached' })
  const choose = () => file.setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer })
  await time(
    `Preview a CSV of ${rows}`,
    choose,
    shows('footer button:enabled', `Import ${count} entries`),
  )
  await time(`Import those ${rows}`, click(page, /^Import \d/), shows('main h1', 'Roster'))
  await page.getByTestId('save-status').getByText('Saved', { exact: true }).waitFor()
  const undo = click(page, /^Undo: Import/)
  await time(`Undo those ${rows}`, undo, `!${shows('button', 'Undo: Import')}`)
}

export async function restoreAndCopy(page: Page, time: Timer) {
  await open(page, time, 'Backups')
  await click(page, /^Restore ./)()
  await time('Restore a backup', click(page, 'Restore'), shows('.notice', 'is restored'))
  const home = () => page.getByRole('link', { name: /first screen/ }).click()
  await time('Back to the first screen', home, shows('[aria-label="More for Long War"]'))
  await button(page, 'More for Long War').click()
  await time('Duplicate the campaign', click(page, 'Duplicate', 'menuitem'), shows('a', '(copy)'))
  await click(page, 'New campaign')()
  await page.getByRole('textbox', { name: 'Name' }).fill('Fresh')
  await time('Make a starter campaign', click(page, 'Create'), shows('main h1', 'Fresh'))
}

export async function longFight(page: Page, time: Timer) {
  const canRedo = shows('[aria-label^=Redo]:enabled')
  await time('Undo in the fight', press(page, 'Control+z'), canRedo)
  await time('Redo in the fight', press(page, 'Control+Shift+z'), `!${canRedo}`)
  await time('Open the whole log', click(page, 'Whole log'), shows('[aria-label="Whole log"] p'))
}
