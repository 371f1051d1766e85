import { describe, expect, it } from 'vitest'
import { unitLabel } from '../../../fight/combatants'
import { findWinner } from '../../../fight/victory'
import { Refusal } from '../../../refusal'
import { game } from '../game'
import { driven, duel, enemy, gun, party, Scene } from '../testing'
import { rowName, unitAt } from './units'

const labels = ({ fight }: Scene) =>
  fight.units.filter(({ presence }) => presence === 'present').map(unitLabel)

describe('an impossible set-up is refused, with the reason', () => {
  it.each([
    ['Titan, Fails with all', 'at least one section'],
    ['Titan, Fails with any 3, Section Head', 'has 1 section'],
    ['Titan, Section Head, Super Massive', 'cannot itself be Super Massive'],
    ['Kite, Strafe Length 2, Strike round 3', 'strike round 3 is beyond its strafe of 2 rounds'],
    ['Kite, Strike round 0', 'count from 1'],
  ])('%s', (line, reason) => {
    const add = () => duel('').do({ type: 'add', forces: [enemy(line)] })
    expect(add).toThrow(Refusal)
    expect(add).toThrow(reason)
  })

  it('a vehicle inside itself, however deep', () => {
    const scene = new Scene([party('Bike, Tiny'), party('Truck, Large')])
    const load = (unit: number, vehicle: number) => () =>
      scene.do({ type: 'mount', unit, vehicle, seat: 'passenger', free: true })
    expect(load(0, 0)).toThrow('inside itself')
    load(0, 1)()
    expect(load(1, 0)).toThrow('inside itself')
  })

  it('more than 5,000 combatants', () =>
    expect(() => new Scene([enemy('Mook', { count: 5001 })])).toThrow('5,000'))

  it('a group of both sides', () =>
    expect(() => duel('').do({ type: 'regroup', units: [0, 1], group: null })).toThrow('one side'))
})

describe('a removal mid-round leaves a sound fight, and can be undone', () => {
  function removing(scene: Scene, label: string, check: () => void): void {
    const before = structuredClone(scene.fight)
    scene.do({ type: 'remove', units: [scene.id(label)] })
    expect(scene.undo().fight).toEqual(before)
    scene.do({ type: 'remove', units: [scene.id(label)] })
    check()
  }
  const jeep = () =>
    new Scene([
      driven(party('Jeep, Vehicle, HP 10'), 'Dee, Rank 9, Drive 4, Vehicle Maintainer'),
      enemy(`Foe, ${gun()}`),
    ]).round()

  it('of a driver', () => {
    const scene = jeep().wound('Jeep', 25)
    removing(scene, 'Dee', () =>
      expect([scene.actor, scene.hp('Jeep'), scene.defence('Jeep')]).toEqual(['Foe', 1, 0]),
    )
  })

  it('of a vehicle whose wreck is open', () => {
    const scene = jeep().wound('Jeep', 30)
    removing(scene, 'Jeep', () =>
      expect([scene.step, scene.unit('Dee').ride, scene.actor]).toEqual([undefined, null, 'Dee']),
    )
  })

  it('of a boss’s core', () => {
    const scene = new Scene([
      party('Ana'),
      enemy('Titan, Rank 9, Section Core, Section Arm'),
    ]).round()
    removing(scene, 'Core', () =>
      expect([scene.actor, findWinner(game, scene.wound('Arm', 1).fight)]).toEqual([
        'Arm',
        'party',
      ]),
    )
  })

  it('of the owner of delayed dice', () => {
    const scene = duel('', gun('', 'D')).attack('Foe', 'Ana', 3).land()
    removing(scene, 'Foe', () => expect(scene.round().round().land(11).hp('Ana')).toBe(89))
  })

  it('of the target of an open attack', () => {
    const scene = duel(gun()).attack('Ana', 'Foe', 5)
    removing(scene, 'Foe', () => expect(scene.do({ type: 'apply' }).step).toBeUndefined())
  })
})

describe('numbering', () => {
  it('never gives a number out twice', () => {
    const scene = new Scene([enemy('Mook', { count: 3 })]).do({ type: 'remove', units: [0, 2] })
    scene.do({ type: 'add', forces: [enemy('Mook')] }).do({ type: 'duplicate', units: [1] })
    expect(labels(scene)).toEqual(['Mook 2', 'Mook 4', 'Mook 5'])
  })

  it.each([
    ['Foe', 'Foe'],
    ['FOE', 'FOE'],
    ['Ana', 'Ana 2'],
  ])('renames Foe to %s as %s', (name, label) => {
    expect(labels(duel('').do({ type: 'edit', units: [1], edit: { name } }))).toEqual([
      'Ana',
      label,
    ])
  })
})

describe('reinforcements', () => {
  const staged = () => new Scene([party('Ana'), enemy('Wave', { arrives: 3 })]).round()

  it('stay out of the order, and keep the fight open, until their round', () => {
    const scene = staged()
    expect([
      scene.order,
      findWinner(game, scene.fight),
      scene.round().order,
      scene.round().order,
    ]).toEqual([['Ana'], null, ['Ana'], ['Ana', 'Wave']])
  })

  it('can be brought in early, and act that round', () => {
    expect(staged().do({ type: 'bringIn', group: 1 }).do({ type: 'endTurn' }).actor).toBe('Wave')
  })

  it('are not announced once removed', () => {
    const { log } = staged()
      .do({ type: 'remove', units: [1] })
      .round()
      .round()
    expect(log.filter(({ text }) => text.startsWith('Reinforcements'))).toEqual([])
  })
})

describe('a squad', () => {
  it.each([
    { type: 'setState', units: [1], state: 'up' },
    { type: 'adjust', units: [1], amount: 1 },
    { type: 'edit', units: [1], edit: { hp: 1 } },
    { type: 'duplicate', units: [1] },
  ])('does not take back a mook that $type stands up in another group', (command) => {
    const scene = new Scene([
      party('Ana'),
      enemy('Mook', { count: 3, group: 'Gate' }),
      enemy('Captain', { group: 'Gate' }),
    ]).round()
    scene.do({ type: 'setState', units: [1], state: 'dead' })
    scene.do({ type: 'retreat', unit: 2, group: 0 }).do(command)
    const { units, turns } = scene.fight
    const raised = units.findLast(({ name, group }) => name === 'Mook' && group === units[1].group)
    expect(raised).toMatchObject({ state: 'up', squad: null })
    expect(units[2].group).not.toBe(raised.group)
    expect(units[2].squad).toBe(units[3].squad)
    expect(turns[raised.turn].actors).toEqual([raised.id])
    expect(turns[units[2].turn].actors).toEqual(expect.arrayContaining([2, 3]))
  })

  it('lets each member, the last too, split off with one turn', () => {
    const scene = new Scene([party('Ana'), enemy('Mook', { count: 2 })]).round()
    for (const unit of [1, 2]) scene.do({ type: 'regroup', units: [unit], group: null })
    expect(scene.fight.units.map(({ squad }) => squad)).toEqual([null, null, null])
    expect(scene.order.toSorted()).toEqual(['Ana', 'Mook 1', 'Mook 2'])
  })
})

describe('a squad’s row', () => {
  const conscripts = (group?: string) => enemy('Conscript', { count: 3, group })
  const findRow = (scene: Scene, label: string) =>
    rowName(scene.fight, unitAt(scene.fight, scene.id(label)))

  it('keeps its name when others leave its group, or join it', () => {
    const scene = new Scene([
      party('Ana'),
      conscripts('Square'),
      enemy('Sergeant', { group: 'Square' }),
    ])
    const units = [scene.id('Sergeant')]
    const { group } = unitAt(scene.fight, scene.id('Sergeant'))
    expect(findRow(scene, 'Conscript 1')).toBe('Conscript')
    scene.do({ type: 'regroup', units, group: null })
    expect(findRow(scene, 'Conscript 1')).toBe('Conscript')
    scene.do({ type: 'regroup', units, group })
    expect(findRow(scene, 'Conscript 1')).toBe('Conscript')
  })

  it.each([undefined, 'Square'])('is told from another of its name, in the group %s', (group) => {
    const scene = new Scene([party('Ana'), conscripts(group), conscripts(group)])
    expect(findRow(scene, 'Conscript 2')).toBe('Conscript')
    expect(findRow(scene, 'Conscript 5')).toBe('Conscript 4–6')
    const units = [scene.id('Conscript 2'), scene.id('Conscript 3')]
    scene.do({ type: 'regroup', units, group: null })
    expect(['Conscript 1', 'Conscript 2', 'Conscript 5'].map((one) => findRow(scene, one))).toEqual(
      ['Conscript', 'Conscript 2–3', 'Conscript 4–6'],
    )
  })
})
