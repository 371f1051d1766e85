import { expect, test } from './support/app'
import { Tracker } from './support/tracker'

/** Defences are then Juno 3+3, Brick 2+3, Wick 3+2 and the Bulldog 5+1+1−2. */
const DODGE_DICE = '3⏎ 3⏎ 2⏎ 1⏎'

/** A mook's best is 3 hits on the Bulldog, and 3d4 cannot get through armor 14. */
async function volleyAtTheTank(gm) {
  await gm.keys('{Bulldog}⏎')
  await gm.keys('⏎')
}

test('three rounds on the keyboard, with an interruption and undo across a round’s edge', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys(DODGE_DICE)

  await gm.keys('{Juno}13⏎')
  await expect(gm.card).toContainText('13 − 6 = 7 hits → 7d6')
  // Brick takes 2 + 2 dice, of which Bodyguard removes 2.
  await gm.keys('t{Brick}2⏎')
  await expect(gm.card).toContainText('takes 2d6')
  await gm.keys('12⏎ 11⏎')
  await expect(gm.hp('Juno')).toHaveText('53')
  await expect(gm.hp('Brick')).toHaveText('59')

  await gm.keys('␣ {Wick}12⏎ 23⏎ ␣')
  await expect(gm.hp('Wick')).toHaveText('42')
  await gm.keys('{Picket}13⏎ ⏎ ␣ {Core}9⏎ ⏎')
  await expect(gm.row('Picket')).toContainText('Picket ×4')
  await expect(gm.tray).toContainText('Wick’s 12d10 at Core')
  await gm.keys('{Mortar}19⏎ 107⏎')
  await expect(gm.row('Mortar')).toContainText('Destroyed')
  for (let squad = 0; squad < 3; squad++) await volleyAtTheTank(gm)
  await gm.keys('␣ ⏎')
  await expect(gm.title).toHaveText('Round 1 is over')

  await gm.keys('n 10⏎ ⏎⏎⏎⏎')
  await expect(page.getByRole('heading', { name: 'Round 2', exact: true })).toBeVisible()
  await expect(gm.hp('Wick')).toHaveText('37')
  await page.keyboard.press('Control+z')
  await expect(gm.title).toHaveText('Round 1 is over')
  await expect(gm.hp('Wick')).toHaveText('42')
  await page.keyboard.press('Control+z')
  await expect(gm.title).toHaveText('Gadfly’s turn')
  await page.keyboard.press('Control+Shift+z')
  await page.keyboard.press('Control+Shift+z')
  await expect(gm.hp('Wick')).toHaveText('37')

  // Marta's 18 hits join Wick's delayed dice: 85 + 72 − 10.
  await gm.keys('.{Marta} {Core}15⏎ d 85⏎ 72⏎')
  await expect(gm.hp('Core')).toHaveText('3')

  await gm.keys('n 6⏎')
  await expect(gm.title).toHaveText('Jumper: landing')
  await gm.keys('3⏎ ␣')
  await expect(page.getByRole('heading', { name: 'Round 3', exact: true })).toBeVisible()
  await expect(gm.hp('Wick')).toHaveText('36')
  await expect(gm.title).toHaveText('Juno’s turn')
  await expect(gm.row('Juno')).toContainText('Intimate: Jumper')
  await gm.keys('{Jumper}7⏎')
  await expect(gm.card).toContainText('6 − 1 = 5 hits')
  await gm.keys('⏎')
  await expect(gm.row('Jumper')).toContainText('Jumper ×0')
  while ((await gm.title.innerText()) !== 'Round 3 is over') await gm.keys('␣')
  await expect(gm.hp('Bulldog')).toHaveText('120')
})

test('the reference fight is played to its end, and a busy round takes under 100 keys', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys(DODGE_DICE)
  // Everyone acts, with a hit taken, an FP, a reroll, a heal, a move and a dive.
  await gm.keys('{Juno}13⏎ t{Brick}2⏎ f{Brick} ⏎⏎')
  await gm.keys('{Bulldog}⏎⏎ {Bulldog}9⏎⏎⏎ ⏎␣')
  await gm.keys('{Picket}13⏎⏎ h{Wick}{Juno}2⏎ {Arm}14⏎ 40⏎ {Core}9⏎⏎')
  await gm.keys('{Mortar}4⏎ b19⏎ 107⏎')
  for (let squad = 0; squad < 3; squad++) await volleyAtTheTank(gm)
  await gm.keys('{Bulldog}⏎⏎')
  if ((await gm.title.innerText()) === 'Old Heron attacks') await gm.keys('⏎')
  await gm.keys('⏎')
  await expect(gm.title).toHaveText('Round 1 is over')
  expect(gm.pressed + 1).toBeLessThan(100)

  // Enter alone plays on, whatever the dice. The enemy passes, so the party must win.
  for (let keys = 0; !page.url().includes('recap'); keys++) {
    expect(keys).toBeLessThan(1500)
    const title = await gm.title.innerText({ timeout: 1000 }).catch(() => '')
    const enemyPasses = /^(Picket|Sapper|Jumper|Old Heron|Gadfly|Core|Mortar|Arm|Legs)’s turn/.test(
      title,
    )
    if (title) await gm.keys(enemyPasses ? '␣' : '⏎')
  }
  await expect(page.getByText(/party w(on|ins)|victory/i).first()).toBeVisible()
})

test('a killed server reopens on the same step of the same attack, and undo still works', async ({
  page,
  context,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys(`${DODGE_DICE} {Wick}-12⏎ {Juno}13⏎`)
  await gm.saved()
  const shown = await gm.wholeText()
  await app.kill()
  await page.close()
  await app.restart()

  const again = new Tracker(await context.newPage())
  await again.page.goto(app.url)
  await expect(again.card).toContainText('Payload: 7d6')
  expect(await again.wholeText()).toBe(shown)
  await again.keys('20⏎')
  await expect(again.hp('Juno')).toHaveText('45')
  await again.page.keyboard.press('Control+z')
  await again.page.keyboard.press('Control+z')
  await expect(again.hp('Juno')).toHaveText('60')
  await expect(again.hp('Wick')).toHaveText('60')
})

test('play goes on while the server is down, and is saved when it is back', async ({
  page,
  app,
}) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys(DODGE_DICE)
  await gm.saved()
  await app.kill()
  await gm.keys('{Wick}-12⏎')
  await expect(page.getByTestId('save-status')).toHaveText('Not saved')
  await app.restart()
  await gm.saved()
  await page.reload()
  await expect(gm.hp('Wick')).toHaveText('48')
})

test('the reference fight fits 1366×768 without scrolling', async ({ page, app }) => {
  const gm = await Tracker.sample(page, app)
  await gm.keys(`${DODGE_DICE} {Old Heron}-20⏎ n␣`)
  await expect(page.locator('[role=listitem][aria-current]')).toHaveCount(15)
  await expect(gm.row('Old Heron')).toBeInViewport({ ratio: 1 })
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.order .scroller, .side')].map(
      (box) => box.scrollHeight - box.clientHeight,
    ),
  )
  expect(overflow).toEqual([0, 0, 0])
})
