import { describe, expect, it } from 'vitest'
import { systemById, SYSTEMS } from '../../systems/registry'
import { runAndGun as runAndGunSystem } from '../../systems/run-and-gun'
import { Gm } from '../../testing/gm'
import { drawAll } from '../../testing/play'

const runAndGun = await runAndGunSystem.tracker()

describe.each(SYSTEMS)('in $name', async (system) => {
  const tracker = await system.tracker()
  const schemas = await system.schemas()
  const press = (gm) => gm.walk(gm.tracker.card(gm.fight).ask)

  // A shot of the Western's is one command, so no roll is ever open.
  it.skipIf(system.id === 'western')(
    'a fight ends over any open roll, and undo comes back to it',
    () => {
      const gm = new Gm(tracker)
      let open = 0
      for (let presses = 0; presses < 80 && press(gm).fight.ended === null; presses++) {
        const before = gm.fight
        if (!tracker.engine.isWaiting(before)) continue
        open++
        expect(gm.menuItem('End the fight').flow().prompt).toMatch(/roll is open/)
        const { fight } = gm.take('End the fight')
        expect(fight.ended).not.toBeNull()
        expect({ ...fight, ended: null }).toEqual(before)
        expect(gm.past.at(-1).lines.at(-1).text).toBe('The open roll is dropped')
        schemas.fight.parse(fight)
        drawAll(gm.tracker, fight)
        expect(gm.undo().fight).toEqual(before)
      }
      expect(open).toBeGreaterThan(0)
    },
  )

  it('no one aims at a hidden enemy unless the GM does', () => {
    const gm = new Gm(tracker).removeEnemies()
    const [lurker] = gm.add('Lurker', { hidden: true })
    gm.do({
      type: 'disclose',
      disclosure: { enemies: 'word', units: {}, revealOnActing: false },
    })
    const card = () => gm.tracker.card(gm.fight)
    const isPartys = () => gm.fight.units[card().actor]?.side === 'party'
    let asked = 0
    for (let presses = 0; presses < 100 && asked < 8; presses++) {
      press(gm)
      if (isPartys()) expect(card().targets).not.toContain(lurker)
      if (isPartys() && card().ask.prompt === 'No enemy is in sight') asked++
    }
    expect(asked).toBe(8)
    gm.do(gm.tracker.target(gm.fight, lurker))
    expect(card().targets).toEqual([lurker])
  })
})

it('renames a boss from the menu of any of its sections', () => {
  const gm = new Gm(runAndGun).removeEnemies()
  const [, tail] = gm.add('Crawler, Section Head, HP 20, Section Tail, HP 10')
  expect(() => gm.take('Rename Crawler', tail, { name: ' ' })).toThrow('cannot be empty')
  expect(gm.take('Rename Crawler', tail, { name: 'Old Bess ' }).enemiesShown).toEqual(['Old Bess'])
  expect(gm.undo().enemiesShown).toEqual(['Crawler'])
  expect(() => gm.menuItem('Rename Party', 0)).toThrow('not offered')
})

it('shows no odds, and draws the rest, when a bonus is too large for them', async () => {
  const gm = new Gm(await systemById('brave-young-boys').tracker())
  for (let presses = 0; presses < 20 && !gm.tracker.odds(gm.fight); presses++)
    gm.walk(gm.tracker.card(gm.fight).ask)
  expect(gm.tracker.odds(gm.fight)).toBeDefined()
  const byHand = { dice: 0, damage: 1_000_000, armor: 0, limit: 0 }
  gm.do({ type: 'set', unit: gm.tracker.card(gm.fight).actor, what: 'damage', to: { byHand } })
  expect(drawAll(gm.tracker, gm.fight).odds).toBeUndefined()
})

it('offers no next round in Run & Gun while a roll is open', () => {
  const gm = new Gm(runAndGun)
  const offersIt = () => runAndGun.menu(gm.fight).some(({ role }) => role === 'next-round')
  while (!runAndGun.engine.isWaiting(gm.fight)) gm.walk(runAndGun.card(gm.fight).ask)
  expect(offersIt()).toBe(false)
  while (runAndGun.engine.isWaiting(gm.fight)) gm.walk(runAndGun.card(gm.fight).ask)
  expect(offersIt()).toBe(true)
})
