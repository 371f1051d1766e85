import { DEFAULT_SYSTEM, SYSTEMS } from '../../src/core/systems/registry'
import { expect, test } from './support/app'

const MOST_PRESSES = 1500

for (const { name } of SYSTEMS.filter((system) => system !== DEFAULT_SYSTEM)) {
  test(`the sample fight of ${name} is played to its end with the keyboard`, async ({
    page,
    app,
  }) => {
    test.setTimeout(180_000)
    await page.goto(app.url)
    await page.getByRole('button', { name: `Try ${name}` }).press('Enter')
    const card = page.getByRole('region', { name: 'Attack card' })
    await expect(card).toBeVisible()
    const result = card.getByRole('heading', { name: /wins|is beaten/ })
    for (let press = 0; press < MOST_PRESSES && !(await result.isVisible()); press++)
      await page.keyboard.press('Enter')
    await expect(result).toBeVisible()
    await page.keyboard.press('Enter')
    await expect(page.getByText(/(?:won|lost) after \d+ rounds?/).first()).toBeVisible()
  })
}
