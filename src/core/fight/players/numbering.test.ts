import { describe, expect, it } from 'vitest'
import { SYSTEMS } from '../../systems/registry'
import { runAndGun as runAndGunSystem } from '../../systems/run-and-gun'
import { Gm } from '../../testing/gm'
import { unitName } from '../combatants'
import { playerView } from './player-view'

const runAndGun = await runAndGunSystem.tracker()

const HIDDEN = { hidden: true }

describe.each(SYSTEMS)('numbers on the player screen, in $name', async (system) => {
  const tracker = await system.tracker()
  // Run & Gun's mooks share a row, and are tested below.
  const GUARD = tracker === runAndGun ? 'Guard, Rookie' : 'Guard'
  function ambush() {
    const gm = new Gm(tracker).removeEnemies()
    return { gm, seen: gm.add(`2 ${GUARD}`), hidden: gm.add(`3 ${GUARD}`, HIDDEN) }
  }
  const THREE = ['Guard 1', 'Guard 2', 'Guard 3']

  it('skip no hidden enemy when one is added', () => {
    const { gm, hidden } = ambush()
    gm.add(GUARD)
    expect(gm.enemiesShown).toEqual(THREE)
    expect(hidden.map((id) => unitName(gm.fight, id))).toEqual(['Guard 4', 'Guard 5', 'Guard 6'])
  })

  it('skip none when one is duplicated, or renamed', () => {
    const { gm, seen } = ambush()
    expect(gm.take('Duplicate', seen[0]).enemiesShown).toEqual(THREE)
    const [cook] = gm.add(GUARD.replace('Guard', 'Cook'))
    gm.take('Edit or rename', cook, { name: 'Guard' })
    expect(gm.enemiesShown).toEqual([...THREE, 'Guard 4'])
  })

  it('skip none when the last is revealed first, and one undo takes that back', () => {
    const { gm, hidden } = ambush()
    const before = gm.fight
    expect(gm.take('Reveal', hidden[2]).enemiesShown).toEqual(THREE)
    expect(gm.past.at(-1).lines.at(-1).detail).toBe(
      'Guard 5 → Guard 3, Guard 3 → Guard 4, Guard 4 → Guard 5',
    )
    expect(gm.undo().fight).toEqual(before)
  })

  it('skip none who were removed unseen', () => {
    const { gm, hidden } = ambush()
    for (const id of hidden) gm.take('Remove', id)
    gm.add(GUARD)
    expect(gm.enemiesShown).toEqual(THREE)
  })

  it('skip no reinforcements, whichever come first', () => {
    const { gm } = ambush()
    gm.add(`2 ${GUARD}`, { arrives: 3 })
    const [last] = gm.add(GUARD, { arrives: 4 })
    expect(gm.take('Bring in now', last).enemiesShown).toEqual(THREE)
  })

  it('do not call the first of several Guard 1 while it is alone', () => {
    const gm = new Gm(tracker).removeEnemies()
    const hidden = gm.add(`3 ${GUARD}`, HIDDEN)
    expect(gm.take('Reveal', hidden[1]).enemiesShown).toEqual(['Guard'])
    expect(gm.take('Reveal', hidden[2]).enemiesShown).toEqual(['Guard', 'Guard 2'])
  })

  it('never change for someone who stays in sight', () => {
    const { gm, seen, hidden } = ambush()
    expect(gm.take('Hide', seen[0]).enemiesShown).toEqual(['Guard 2'])
    expect(gm.take('Reveal', seen[0]).enemiesShown).toEqual(['Guard 1', 'Guard 2'])
    gm.take('Remove', seen[0]).take('Reveal', hidden[2])
    expect(gm.enemiesShown).toEqual(['Guard 2', 'Guard 3'])
  })

  it('skip none as the hidden give themselves away by acting', () => {
    const gm = new Gm(tracker).removeEnemies()
    const armed = { 'run-and-gun': 'Long Arm, Long 6/*/6', western: 'Revolver', d100: 'SMG' }
    gm.add(`4 ${GUARD}, ${armed[system.id] ?? 'Assault Rifle'}`, HIDDEN)
    for (let press = 0; press < 300 && gm.enemiesShown.length < 2; press++) {
      gm.walk(gm.tracker.card(gm.fight).ask)
      if (gm.enemiesShown.length === 1) expect(gm.enemiesShown).toEqual(['Guard'])
    }
    expect(gm.enemiesShown).toEqual(['Guard', 'Guard 2'])
  })
})

describe('in Run & Gun', () => {
  it('a squad is not known by the numbers of a hidden one', () => {
    const gm = new Gm(runAndGun).removeEnemies()
    const [hidden] = gm.add('4 Raider', HIDDEN)
    gm.add('3 Raider')
    expect(gm.enemiesShown).toEqual(['Raider ×3'])
    expect(gm.take('Reveal', hidden).enemiesShown).toEqual(['Raider 4–7 ×4', 'Raider ×3'])
  })

  it('a boss and its sections are not numbered after a hidden one', () => {
    const gm = new Gm(runAndGun).removeEnemies()
    const BOSS = 'Crawler, Section Head, HP 20, Section Tail, HP 10'
    const [hidden] = gm.add(BOSS, HIDDEN)
    gm.add(BOSS)
    const bosses = () =>
      playerView(gm.tracker, gm.fight)
        .rows.filter(({ side }) => side === 'enemy')
        .map(({ name, sections }) => [name, ...sections.map((one) => one.name)].join())
        .sort()
    expect(bosses()).toEqual(['Crawler,Head,Tail'])
    gm.take('Reveal all of Crawler 2', hidden)
    expect(bosses()).toEqual(['Crawler 2,Head 2,Tail 2', 'Crawler,Head,Tail'])
  })
})
