import { describe, expect, it } from 'vitest'
import { Gm } from '../../testing/gm'
import { TESTED_SYSTEMS } from '../../testing/systems'

describe.each(TESTED_SYSTEMS)('the GM in $name', async (system) => {
  const tracker = await system.tracker()
  const schemas = await system.schemas()

  /** Round 1, with three raiders in one group as the only enemies. */
  function raid() {
    const gm = new Gm(tracker).removeEnemies().do(tracker.nextRound)
    const raiders = gm.add('3 Raider')
    const each = (read) => {
      expect(schemas.references(schemas.fight.parse(gm.fight))).toBeUndefined()
      return raiders.map((id) => read(gm.fight.units[id]))
    }
    return { gm, raiders, two: raiders.slice(0, 2), each }
  }

  it('damages and heals several in one step', () => {
    const { gm, two, each } = raid()
    const left = () => each((unit) => tracker.engine.gauges(gm.fight, unit)[0].get(unit))
    const [full] = left()
    gm.do({ type: 'adjust', units: two, amount: -1 })
    expect(left()).toEqual([full - 1, full - 1, full])
    gm.do({ type: 'adjust', units: two, amount: 99 })
    expect(left()).toEqual([full, full, full])
    gm.undo()
    expect(left()).toEqual([full - 1, full - 1, full])
  })

  it('drops someone by emptying their first gauge', () => {
    const { gm, raiders, each } = raid()
    gm.do({ type: 'setGauge', unit: raiders[0], gauge: 0, value: -5 })
    expect(each(tracker.engine.game.isOut)).toEqual([true, false, false])
  })

  it('edits several in one step, and refuses an empty name', () => {
    const { gm, two, each } = raid()
    gm.do({ type: 'edit', units: two, edit: { name: 'Scout', notes: 'Lame', protected: true } })
    expect(each((unit) => [unit.name, unit.copy, unit.notes, unit.protected])).toEqual([
      ['Scout', 1, 'Lame', true],
      ['Scout', 2, 'Lame', true],
      ['Raider', 3, '', false],
    ])
    expect(() => gm.do({ type: 'edit', units: two, edit: { name: ' ' } })).toThrow('empty')
  })

  it('duplicates and removes several in one step', () => {
    const { gm, two, each } = raid()
    gm.do({ type: 'duplicate', units: two }).do({ type: 'remove', units: two })
    expect(each((unit) => unit.presence)).toEqual(['removed', 'removed', 'present'])
    expect(gm.fight.units.slice(-2).map(({ copy }) => copy)).toEqual([4, 5])
  })

  it('splits some off, gives them a range and terrain of their own, and joins them again', () => {
    const { gm, raiders, two, each } = raid()
    const [home] = each((unit) => unit.group)
    gm.do({ type: 'regroup', units: two, group: null })
    const [apart] = each((unit) => unit.group)
    expect(tracker.grid(gm.fight).columns).toEqual([home, apart])

    const [party] = tracker.grid(gm.fight).rows
    const cell = (group) => tracker.grid(gm.fight).cell(party, group)
    const { lane } = cell(home)
    const other = lane === 0 ? 1 : 0
    gm.do(cell(apart).moveTo(other)).take('Set the terrain', two[0], { name: 'Rocks', cover: 3 })
    expect([cell(home).lane, cell(apart).lane]).toEqual([lane, other])
    expect(gm.fight.groups[apart].terrain).toEqual({ name: 'Rocks', cover: 3 })
    expect(gm.fight.groups[home].terrain.name).toBe('')

    gm.take('Join another group', raiders[2])
    expect(each((unit) => unit.group)).toEqual([apart, apart, apart])
    expect(() => gm.do({ type: 'regroup', units: two, group: party })).toThrow('one side')
  })

  it('gives a group the cover of new terrain, as if it had started there', () => {
    const { gm, raiders, each } = raid()
    const inTheOpen = each((unit) => structuredClone(unit))
    const [sheltered] = gm.add('Raider', { cover: 2 })
    const cover = (unit) => [unit.cover, unit.inCover]
    gm.take('Set the terrain', raiders[0], { name: 'Rocks', cover: 2 })
    expect(each(cover)).toEqual(raiders.map(() => cover(gm.fight.units[sheltered])))
    gm.take('Set the terrain', raiders[0], { name: '', cover: 0 })
    expect(each(cover)).toEqual(inTheOpen.map(cover))
  })

  it('gives someone who joins a group the cover of its terrain', () => {
    const { gm, raiders, each } = raid()
    const [sheltered] = gm.add('Raider', { cover: 2 })
    const cover = (unit) => [unit.cover, unit.inCover]
    gm.do({ type: 'regroup', units: raiders, group: gm.fight.units[sheltered].group })
    expect(each(cover)).toEqual(raiders.map(() => cover(gm.fight.units[sheltered])))
  })

  it('brings reinforcements in from the tray', () => {
    const { gm } = raid()
    const [late] = gm.add('Straggler', { arrives: 5 })
    const item = () =>
      tracker.tray(gm.fight).find(({ text }) => text === 'Straggler: reinforcements')
    expect(item().label).toBe('Round 5')
    expect(gm.walk(item().flow()).fight.units[late].presence).toBe('present')
    expect(item()).toBeUndefined()
  })
})
