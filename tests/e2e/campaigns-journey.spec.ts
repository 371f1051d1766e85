import { unitLabel } from '@core/fight/combatants'
import { rangeTo } from '@core/systems/run-and-gun/fight/movement/range'
import type { Fight, Unit } from '@core/systems/run-and-gun/fight/schema'
import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { expect, test } from './support/app'
import { button, combatant, endFight, goTo, idInUrl, inRound } from './support/campaign'
import { quickAdd, saved, stored, wound } from './support/campaign'

interface Block {
  name: string
  stats: string
  driver?: Block
}

const sample = JSON.parse(
  readFileSync('resources/run-and-gun/sample-fight.json', 'utf8'),
) as Record<'party' | 'enemies', Block[]>

async function importBlocks(page: Page, blocks: Block[], shelf?: string) {
  await goTo(page, 'Import')
  const text = blocks.map(({ name, stats }) => `${name}\n${stats}`).join('\n\n')
  await page.getByRole('textbox', { name: 'Text to import' }).fill(text)
  for (const { name } of shelf ? blocks : [])
    await page.getByRole('combobox', { name: `Where ${name} goes` }).selectOption(shelf ?? '')
  await page.getByRole('button', { name: /^Import \d/ }).click()
}

/** Counts clicks, choices and keys that type nothing. A run of typed text counts as one. */
const COUNT_INTERACTIONS = `
  window.interactions = 0
  let typing = false
  addEventListener('keydown', ({ key }) => {
    if (key.length > 1 || !typing) interactions++
    typing = key.length === 1
  }, true)
  addEventListener('pointerdown', () => interactions++, true)
  addEventListener('change', ({ target }) => (interactions += target.matches('select') ? 2 : 0), true)`

/** Who is where, with what, apart from the dice. */
function layoutOf(fight: Fight) {
  const first = fight.units[0] as Unit
  return fight.units.map((unit) => ({
    name: unitLabel(unit),
    side: unit.side,
    stats: unit.stats,
    weapons: unit.weapons,
    ride: unit.ride,
    seat: unit.seat,
    squad: unit.squad,
    group: unit.group,
    range: rangeTo(fight, first, unit),
  }))
}

test('from an empty folder to the next mission’s first fight', async ({ page, app }) => {
  test.slow()
  await page.goto(app.url)
  await button(page, 'New campaign').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Cinder War')
  await page.getByRole('checkbox', { name: /starter content/ }).uncheck()
  await button(page, 'Create').click()
  await importBlocks(
    page,
    sample.party.flatMap((block) => [block, ...(block.driver ? [block.driver] : [])]),
    'party',
  )
  await importBlocks(page, sample.enemies)
  await goTo(page, 'Overview')
  await saved(page)
  const campaign = idInUrl(page)
  const { roster, garage } = await stored(app, campaign)

  const prepared = await test.step('prep the reference fight', async () => {
    await expect(quickAdd(page)).toBeFocused()
    await page.evaluate(COUNT_INTERACTIONS)
    await page.keyboard.type(
      '8 pickets, 8 sappers, 4 jumpers, old heron long, gadfly, iron bishop\n',
    )
    await page
      .getByRole('combobox', { name: 'What Marta rides in' })
      .selectOption('Bulldog: Driver')
    await button(page, 'Start the fight').click()
    await inRound(page, 1)
    expect(await page.evaluate('interactions')).toBeLessThan(30)
    return stored<Fight>(app, idInUrl(page), 'fights')
  })

  await test.step('play it', async () => {
    await page.keyboard.type('3\n3\n2\n1\n')
    for (let press = 0; press < 200; press++) {
      if (await page.getByText('Round 1 is over').first().isVisible()) break
      await page.keyboard.press('Enter')
    }
    await wound(page, 'Bulldog', 1)
  })
  await saved(page)
  const played = await stored<Fight>(app, idInUrl(page), 'fights')
  const partyOf = ({ units }: Fight) => units.filter(({ side }) => side === 'party')
  const ammoOf = (fight: Fight) =>
    partyOf(fight).map(({ weapons }) => weapons.map(({ ammo }) => ammo))
  expect(ammoOf(played)).not.toEqual(ammoOf(prepared))

  await test.step('end it and complete the mission', async () => {
    await endFight(page)
    await expect(page.getByRole('region', { name: 'Carried over' })).toContainText('Bulldog')
    await button(page, 'Complete the mission…').click()
    await page.getByRole('textbox', { name: 'Talent points for each character' }).fill('15')
    await expect(page.getByRole('dialog')).toContainText('rises from rookie to soldier')
    await page.keyboard.press('Enter')
  })

  await test.step('start the next fight', async () => {
    await goTo(page, 'Overview')
    await quickAdd(page).fill('4 pickets close')
    await page.keyboard.press('Enter')
    await button(page, 'Start the fight').click()
    await inRound(page, 1)
  })
  const next = await stored<Fight>(app, idInUrl(page), 'fights')
  expect(ammoOf(next)).toEqual(ammoOf(played))
  // People are healed by the mission's end, unless they died. The tank keeps its dents.
  expect(partyOf(next).map(({ damage }) => damage)).toEqual(
    partyOf(played).map(({ chassis, state, damage }) => (chassis || state === 'dead' ? damage : 0)),
  )
  await expect(combatant(page, 'Juno')).toContainText('80/80')
  expect(await stored(app, campaign)).toMatchObject({
    roster,
    garage,
    missions: [{ completed: true }, { completed: false }],
  })

  await test.step('what was prepared is the sample fight', async () => {
    await page.getByRole('link', { name: /first screen/ }).click()
    await button(page, 'Run the sample fight').click()
    await inRound(page, 1)
    expect(layoutOf(prepared)).toEqual(layoutOf(await stored<Fight>(app, idInUrl(page), 'fights')))
  })
})
