import { describe, expect, it } from 'vitest'
import { readTerrain } from '../../../../fight/battlefield/terrain'
import { perform } from '../../../../fight/engine'
import type { RollTable } from '../../../../tables/schema'
import { engine } from '../../engine'
import { readItem } from '../../sheet/item-line'
import type { Gear } from '../../sheet/schema'
import { readWeapon } from '../../sheet/weapon-line'
import { enemy, gun, party, Scene } from '../../testing'
import { DEFAULT_COVER } from '../movement/groups'
import { openStep } from '../rounds/pending'
import { tableResult } from './tables'

const table = (id: string, use: string, ...texts: string[]): RollTable => ({
  id,
  name: id,
  use,
  dice: `d${texts.length}`,
  rows: texts.map((text, index) => ({ from: index + 1, to: index + 1, text })),
})
const item = (name: string, line: string) => readItem(name, line) as Gear
const give = (scene: Scene, line: string) =>
  scene.do({ type: 'give', unit: 0, gear: item('Find', line) })

function field(ana = gun()): Scene {
  return new Scene(
    [party(`Ana, HP 50, BP 1, ${ana}`), party('Bo, FP 1'), enemy('Mook', { count: 2 })],
    {
      tables: [
        table('Crate', 'pick-up', 'Dust', 'A Vest', 'A Bazooka'),
        table('Locker', 'pick-up', 'Socks', 'Boots'),
        table('Luck', 'fate', 'Nothing', 'Roll on [[Locker]]'),
        table('Ground', 'terrain', 'Open field', 'Wall, +4 cover'),
      ],
      armory: [item('Vest', '+3 armor'), readWeapon('Heavy, Long 8/*/10, Ammo 4', 'Bazooka')],
    },
  ).round()
}
const search = { type: 'rollTable', unit: 0, cause: 'search' } as const

describe('a pick-up', () => {
  it('is owed once for a defeated group, to its last killer', () => {
    const scene = field().attack('Ana', 'Mook 1', 2).land()
    expect(scene.fight.pickUps).toEqual([])
    expect(scene.attack('Bo', 'Mook 2', 2).land().fight.pickUps).toEqual([{ unit: 1, group: 1 }])
    expect(scene.do({ type: 'rollTable', unit: 1, cause: 'owed' }, 1).fight.pickUps).toEqual([])
  })

  it('from a search costs the attack', () =>
    expect(field().do(search, 1).unit('Ana').attackedIn).toBe(1))

  it('for a BP comes from a random table', () => {
    const scene = field().do({ type: 'rollTable', unit: 0, cause: 'bp' }, 2, 1)
    expect([scene.step, scene.unit('Ana').bp]).toMatchObject([{ table: 'Locker' }, 0])
  })

  it('is shifted after the roll, within the table, and handed over with Ammo fiend', () => {
    const scene = field('Gatherer 2, Ammo fiend')
      .do(search, 2)
      .do({ type: 'keepResult', shift: 2, to: 0 })
    expect([scene.unit('Ana').weapons, scene.warnings]).toMatchObject([
      [{ weapon: { name: 'Bazooka' }, ammo: 5 }],
      [],
    ])
  })

  it('takes the GM’s modifier, with no warning', () => {
    const scene = field().do({ ...search, total: 3, modifier: -1 })
    scene.do({ type: 'keepResult', shift: 0, to: 0 })
    expect([scene.unit('Ana').stats.armor, scene.warnings]).toEqual([3, []])
  })

  it('logs the count that its card showed', () => {
    const tables = [table('Nest', 'pick-up', '9d1000 ants')]
    const start = new Scene([party('Ana'), enemy('Mook')], { tables }).round().do(search, 1)
    const shown = tableResult(start.fight, openStep(start.fight, 'table'), 0).text
    const { step } = perform(engine, start.fight, { type: 'keepResult', shift: 0, to: null })
    expect(shown).toMatch(/^\d+ ants$/)
    expect(JSON.stringify(step)).toContain(`on Nest: ${shown}`)
  })

  it('takes an ally’s FP', () => {
    const scene = field()
      .do(search, 1)
      .do({ type: 'friendPoint', unit: 1, roll: 'table', index: 0 })
    expect(scene.do({ type: 'keepResult', shift: 0, to: 0 }).unit('Ana').stats.armor).toBe(3)
  })

  it('left lying is collected by not moving, which is no move for a large weapon', () => {
    const scene = field()
      .do({ ...search, cause: 'free' }, 3)
      .do({ type: 'keepResult', shift: 0, to: null })
    scene
      .do({ type: 'collect', unit: 0, loot: 0 })
      .attack('Ana', 'Mook 1', 5, { weapon: { mounted: false, slot: 1 } })
    expect(scene.strike).toMatchObject({ weapon: 'Bazooka', bonus: 0 })
    expect(scene.land().move('closeIn', 'Ana', 'Mook 2').warnings).toContain(
      'Ana gave up this round’s move to pick up gear.',
    )
  })
})

describe('other tables', () => {
  it('roll on the tables that their rows name', () => {
    const scene = field().do({ type: 'rollTable', unit: 0, cause: 'bp', table: 'Luck' }, 2)
    expect(scene.do({ type: 'keepResult', shift: 0, to: null }, 1).step).toMatchObject({
      table: 'Locker',
      total: 1,
    })
  })

  it('give a group its terrain and cover', () => {
    const scene = field().do({ type: 'rollTerrain', group: 0, table: 'Ground' }, 2)
    expect(scene.do({ type: 'takeCover', unit: 0 }).defence('Ana')).toBe(4)
  })

  it.each([
    ['Mud, no cover', 'Mud', 0],
    ['Open field', 'Open field', 0],
    ['Ruins (cover 3)', 'Ruins', 3],
    ['Woods', 'Woods', 2],
  ])('read “%s” as terrain', (text, name, cover) =>
    expect(readTerrain(text, DEFAULT_COVER)).toEqual({ name, cover }),
  )
})

describe('gear', () => {
  it('counts only the best armor, on top of Hardy', () => {
    expect(
      give(give(field('Hardy, Pad (+2 armor)'), '+4 armor'), '+3 armor').unit('Ana').stats.armor,
    ).toBe(9)
  })

  it('keeps a refill until a gun has room for it', () => {
    const scene = give(field(`${gun()}, Ammo 4`), 'refills ammo')
      .attack('Ana', 'Mook 1', 2)
      .land()
    expect(scene.do({ type: 'useItem', unit: 0, item: 0, on: 0 }).unit('Ana')).toMatchObject({
      items: [],
      weapons: [{ ammo: 4 }],
    })
  })

  it('applies Ammo fiend to ammo, loaded or packed', () => {
    expect(
      give(field(`Ammo fiend 2, ${gun()}, Ammo 1`), '+4 ammo').unit('Ana').weapons[0]?.ammo,
    ).toBe(7)
    expect(give(field('Ammo fiend 2'), '+4 ammo').unit('Ana').items).toMatchObject([{ rounds: 6 }])
  })

  it('heals once', () => {
    const scene = field('Kit (heals 2d6+1)')
      .wound('Ana', 20)
      .do({ type: 'useItem', unit: 0, item: 0, on: 0 }, 9)
    expect([scene.hp('Ana'), scene.unit('Ana').items]).toEqual([40, []])
  })
})
