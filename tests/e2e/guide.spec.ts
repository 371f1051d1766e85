import type { Page } from '@playwright/test'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { button, goTo, inRound } from './support/campaign'
import { largeCampaign } from './support/large-campaign'
import { Tracker } from './support/tracker'

const tour = (page: Page) => page.getByRole('complementary', { name: 'Tour' })
const rule = (page: Page, name: string) => page.getByRole('article', { name, exact: true })

async function find(page: Page, words: string) {
  await page.keyboard.press('Control+k')
  await page.keyboard.type(`${words}\n`)
}

test('the tour is followed on the keyboard, scrolls nothing, and can be skipped and restarted', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  async function reaches(lesson: number) {
    await expect(tour(page)).toContainText(`${lesson} of 7`)
    await expect(page.locator('#roll-field')).toBeFocused()
    const overflows = await page
      .locator('html, .side, .order .scroller, .coach')
      .evaluateAll((parts) => parts.map((part) => part.scrollHeight > part.clientHeight))
    expect(overflows).toEqual([false, false, false, false])
  }
  await reaches(1)
  await expectAccessible(page, '.side')
  await gm.keys('3⏎ ⏎⏎⏎')
  await reaches(2)
  await expect(tour(page)).toContainText('to aim at Brick')
  await gm.keys('{Brick}')
  await reaches(3)
  await gm.keys('12⏎ 20⏎')
  await reaches(4)
  await page.keyboard.press('Control+z')
  await reaches(5)
  // Undo took the aim back with the attack.
  await expect(tour(page)).toContainText('to hurt Juno')
  await gm.keys('-1⏎')
  await reaches(6)
  await expect(gm.hp('Juno')).toHaveText('59')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('range')
  await expect(page.getByRole('option', { name: /Run & Gun: The round/ }).first()).toBeAttached()
  await expect(page.getByRole('option').first()).toContainText('Set the range to')
  await page.keyboard.press('Escape')
  await reaches(7)
  await button(page, 'Finish the tour').click()
  await gm.saved()
  await page.reload()
  await expect(gm.card.getByRole('note').first()).toBeVisible()
  await expect(tour(page)).toHaveCount(0)

  await find(page, 'take the tour')
  await reaches(1)
  await expect(gm.hp('Juno')).toHaveText('60')
  await button(page, 'Skip the tour').click()
  await expect(tour(page)).toHaveCount(0)
  await expect(page.locator('#roll-field')).toBeFocused()
})

test('mid-fight, rules and talents explain themselves and the attack stays open', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('3⏎ 3⏎ 2⏎ 1⏎ {Brick}12⏎')
  const talent = gm.card.getByRole('note').filter({ hasText: 'Bodyguard 2' })
  await talent.focus()
  await expect(page.getByRole('tooltip')).toContainText('When taking the hit')
  await gm.card.getByRole('note').filter({ hasText: 'Tight Blast' }).hover()
  await expect(page.getByRole('tooltip')).toContainText('up to three targets')

  await find(page, 'strafing')
  await expect(rule(page, 'Strafing')).toBeInViewport()
  await expect(rule(page, 'Strafing')).toContainText('★ Our ruling')
  await page.keyboard.type('homing')
  await expect(page.getByRole('article').first()).toContainText('Homing (H)')
  await expectAccessible(page, '[role=dialog]')
  await page.keyboard.press('Escape')
  // 12 − 5 is 7 hits, and 25 on them is 15 through armor 10.
  await gm.keys('25⏎')
  await expect(gm.hp('Brick')).toHaveText('45')
  await gm.keys('?')
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Rules reference')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await find(page, 'yard dog')
  await expect(page.getByRole('textbox', { name: 'Who joins' })).toHaveValue('Yard Dog')
  await page.keyboard.press('Enter')
  await expect(gm.row('Yard Dog')).toBeVisible()
})

test('a dialog that has just closed takes no key from the palette, however late timers run', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys('?')
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible()
  // A busy browser puts keys ahead of timers.
  const releaseTimers = await page.evaluateHandle(() => {
    const { setTimeout } = window
    const held: Parameters<typeof setTimeout>[] = []
    Object.assign(window, { setTimeout: (...timer: (typeof held)[0]) => -held.push(timer) })
    return () => {
      Object.assign(window, { setTimeout })
      for (const timer of held) setTimeout(...timer)
      return new Promise((resolve) => setTimeout(resolve))
    }
  })
  await page.keyboard.press('Escape')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('yard')
  await releaseTimers.evaluate((release) => release())
  await page.keyboard.type(' dog')
  await expect(page.getByRole('combobox', { name: 'Search the commands' })).toHaveValue('yard dog')
  await page.keyboard.press('Escape')
  await expect(page.locator('#roll-field')).toBeFocused()
})

test('keys typed before the palette has loaded are kept, and it finds one entry in 10,000', async ({
  page,
  app,
}) => {
  const body = { ...largeCampaign(10_000), rules: { ties: 'party-first' } }
  await app.fetch('/api/documents/campaigns/long-war', { method: 'PUT', body: { state: body } })
  let resolve = () => {}
  const typed = new Promise<void>((done) => (resolve = done))
  await page.route('**/OverlayDialogs*.js', (route) => typed.then(() => route.continue()))
  await page.goto(app.url)
  await expect(page.getByRole('link', { name: 'Long War' })).toBeVisible()
  await find(page, 'rifleman 9993')
  resolve()
  await expect(page).toHaveURL(/roster\/entry-9993$/)
  await expect(page.getByRole('heading', { name: 'Roster', level: 1 })).toBeVisible()

  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Duplicate')
  await page.keyboard.press('F1')
  await page.keyboard.type('ties in')
  await expect(rule(page, 'Ties in the order')).toContainText(
    '★ House ruleHouse rulesThe party goes first',
  )
  await page.keyboard.press('Control+k')
  await page.keyboard.type('dune')
  await expect(page.getByRole('option').first()).toContainText('Dune Rifleman 1')
  await expectAccessible(page, '[role=dialog]')
})

test('the first screen has every system’s rules, and the palette takes a GM through a mission', async ({
  page,
  app,
}) => {
  await page.goto(app.url)
  await button(page, 'Rules').click()
  await expect(rule(page, 'Hardy')).toContainText('+5 armor a rank')
  await page.getByRole('combobox', { name: 'Rule system' }).selectOption('d10 Western')
  await expect(page.getByRole('dialog')).toContainText('The rules of d10 Western')
  await expect(rule(page, 'Prone').first()).toBeVisible()
  await page.keyboard.press('Escape')

  await find(page, 'new campaign')
  await page.getByRole('dialog').getByRole('textbox').fill('Harvest')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Three talent points is a fair award')).toBeVisible()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('prepare a fight')
  await page.keyboard.press('Escape')
  await goTo(page, 'Missions')
  await find(page, 'wet boots')
  await expect(button(page, 'Start the fight')).toBeVisible()
  await expect(page.getByText('The guards are holding plates')).toBeInViewport()
  await find(page, 'start the fight')
  await inRound(page, 1)
  await find(page, 'encounter notes')
  await expect(page.getByRole('dialog')).toContainText('The guards are holding plates')
  await expect(tour(page)).toHaveCount(0)
})
