import type { Page } from '@playwright/test'
import { expect, type App } from './app'

const NAMED_KEYS = { '⏎': 'Enter', '␣': 'Space' }

/** The tracker, as a GM at the keyboard sees it. It counts the keys that it presses. */
export class Tracker {
  pressed = 0

  constructor(readonly page: Page) {}

  static async sample(page: Page, app: App): Promise<Tracker> {
    await page.goto(app.url)
    await page.getByRole('button', { name: 'Run the sample fight' }).press('Enter')
    await expect(page.getByRole('heading', { name: 'Round 1', exact: true })).toBeVisible()
    return new Tracker(page)
  }

  get card() {
    return this.page.getByRole('region', { name: 'Attack card' })
  }

  get title() {
    return this.card.getByRole('heading')
  }

  get tray() {
    return this.page.getByRole('region', { name: 'Pending' })
  }

  get log() {
    return this.page.getByRole('log')
  }

  row(name: string) {
    const escaped = name.replace(/[^\w ]/g, '\\$&')
    return this.page.getByRole('listitem', { name: new RegExp(`^${escaped}( ×\\d+)?$`) })
  }

  hp(name: string) {
    return this.row(name).locator('.health b')
  }

  /** Presses keys: `{Juno}13⏎` is Juno's badge, 1, 3 and Enter. `␣` is Space. */
  async keys(text: string) {
    for (const [token, name] of text.matchAll(/\{([^}]+)\}|\S/g)) {
      const badge = name && (await this.row(name).locator('kbd').innerText())
      await this.page.keyboard.press(
        badge ? badge.toLowerCase().replace('⇧', 'Shift+') : (NAMED_KEYS[token as '⏎'] ?? token),
      )
      this.pressed++
    }
  }

  async command(words: string) {
    await this.page.keyboard.press('Control+k')
    await this.page.getByRole('combobox', { name: 'Search the commands' }).fill(words)
    await this.page.keyboard.press('Enter')
  }

  /** All that the sample shows, once the parts that load after the fight have come. */
  async wholeText() {
    await expect(this.card.getByRole('note').first()).toBeVisible()
    await expect(this.page.getByRole('complementary', { name: 'Tour' })).toBeVisible()
    // What is read aloud is only the latest news, which a new page has none of.
    await this.page.addStyleTag({ content: '[data-testid=announcer] { display: none }' })
    return this.page.getByRole('main').innerText()
  }

  async saved() {
    await expect(this.page.getByTestId('save-status')).toHaveText('Saved')
  }
}
