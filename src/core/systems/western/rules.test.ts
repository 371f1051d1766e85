import { describe, expect, it } from 'vitest'
import { currentActor } from '../../fight/actors'
import { distanceBetween } from '../../fight/battlefield/battlefield'
import { Scene, type Cast } from '../../testing/scene'
import { engine } from './engine'
import {
  actionsLeft,
  actionsPerTurn,
  coverDice,
  healthLeft,
  isJammed,
  shotsLeft,
} from './fight/state'
import { game } from './game'

const COVER = { name: 'Wall', cover: 3 }
const SHOOTER = 'Gunplay 2, Revolver 1, Shotgun 1, Rifle 1, Revolver, Shotgun, Rifle'
const behind = (stats: string) => ({ stats, terrain: COVER })
const scene = (cast: Cast[], rules = {}) =>
  new Scene(game, engine, cast, rules).do({ type: 'nextRound' })
const own = (type: string) => ({ type, unit: 0 })
const shot = (roll?: number | number[]) => ({ type: 'shoot', unit: 0, target: 1, roll })
const cover = (table) => coverDice(table.fight, table.unit(0))
const health = (table, id = 1) => healthLeft(table.unit(id))

it('plays the worked example', () => {
  const table = scene([
    behind('Gunplay 3, Revolver 2, Revolver'),
    behind('Gunplay 3, Shotgun 1, Shotgun'),
  ])
  table.do(own('aim')).do(shot(), 4, 2, 2).do(own('hunker'))
  expect([health(table), cover(table)]).toEqual([3, 1])
  table.do({ type: 'shoot', unit: 1, target: 0 }, 10, 7, 7).do({ type: 'nextRound' })
  expect([health(table, 0), actionsLeft(table.unit(0))]).toEqual([1, 1])
})

describe('shooting', () => {
  it.each([
    ['Revolver', 8, 6],
    ['Shotgun', 6, 2],
    ['Rifle', 7, 5],
  ])('a %s succeeds on %i and holds %i', (gun, number, shots) => {
    const table = scene([`Gunplay 1, ${gun}`, 'Health 3'])
    expect(health(table.do(shot(), number - 1))).toBe(3)
    expect(health(table.do(shot(), number))).toBe(2)
    expect(shotsLeft(table.fight, table.unit(0))).toBe(shots - 2)
  })

  it.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [6, 3],
    [7, 4],
    [8, 4],
    [9, 5],
  ])('%i successes deal %i', (successes, damage) => {
    expect(health(scene([SHOOTER, 'Health 9']).do(shot(successes)))).toBe(9 - damage)
  })

  it('follows a gun’s own damage map before the house rule’s', () => {
    const rules = { revolverDamage: '2/4' }
    expect(health(scene([SHOOTER, 'Health 9'], rules).do(shot(2)))).toBe(5)
    expect(
      health(scene(['Weapon Big (Revolver, Damage 3/7)', 'Health 9'], rules).do(shot(2))),
    ).toBe(2)
  })

  it('takes typed faces, and warns when they are too few', () => {
    const table = scene([SHOOTER, 'Health 3']).do(shot([8, 7]))
    expect([health(table), table.warnings]).toEqual([2, ['The pool has 3 dice, not 2.']])
  })

  it.each([
    [30, 2],
    [31, 3],
    [100, 3],
  ])('at %i m one success leaves health %i', (metres, left) => {
    expect(health(scene([SHOOTER, { stats: '', range: `${metres}` }]).do(shot(1)))).toBe(left)
  })

  it('lets only some guns reach Extreme, and hinders some at Short', () => {
    expect(scene([SHOOTER, { stats: '', range: '101' }]).do(shot(0)).warnings).toEqual([
      'Revolver reaches no farther than Long range.',
    ])
    const far = scene(['Rifle', { stats: '', range: 'extreme' }]).do(shot(1))
    expect([far.warnings, health(far)]).toEqual([[], 3])
    expect(
      health(
        scene(['Weapon Long Tom (Rifle, Short penalty 1)', { stats: '', range: '10' }]).do(shot(1)),
      ),
    ).toBe(3)
  })

  it('stacks aim across turns, until the next shot', () => {
    const table = scene([SHOOTER, '']).do(own('aim')).do(own('aim')).do({ type: 'nextRound' })
    expect(table.do(shot(), 2, 2, 2, 2, 2).unit(0).aim).toBe(0)
  })

  it('makes a called shot with two dice fewer, for 1 damage, and incapacitates', () => {
    const table = scene(['Gunplay 5, Revolver', '']).do({
      ...own('set'),
      what: '',
      to: { called: true },
    })
    table.do(shot(), 10, 10, 10)
    expect([health(table), table.unit(1).incapacitated]).toEqual([2, true])
  })

  it('warns of an empty gun, and reloads it whole in one action', () => {
    const table = scene(['Shotgun', '']).do(shot(0)).do(shot(0))
    expect(table.do(shot(0)).warnings).toEqual(['Shotgun is empty.'])
    table.do({ type: 'nextRound' }).do(own('reload'))
    expect([shotsLeft(table.fight, table.unit(0)), actionsLeft(table.unit(0))]).toEqual([2, 2])
  })

  it.each([
    [[1, 1, 1, 5], {}, true],
    [[1, 1, 5, 5], {}, false],
    [[1, 1, 1, 8], {}, false],
    [[1, 1, 1, 5], { jams: 'off' }, false],
    [[1, 2, 2, 5], { jamFace: '2' }, true],
  ])('with %j under %j, a jam is %s', (faces, rules, jammed) => {
    const table = scene(['Gunplay 4, Revolver', ''], rules).do(shot(), ...faces)
    expect(isJammed(table.unit(0))).toBe(jammed)
    expect(isJammed(table.do(own('clearJam')).unit(0))).toBe(false)
  })
})

describe('cover', () => {
  it('loses a die for each action that leaves it, until the next turn begins', () => {
    const table = scene([behind(SHOOTER), ''])
      .do(shot(0))
      .do(own('reload'))
      .do(own('aim'))
    expect(cover(table.do({ type: 'endTurn' }))).toBe(1)
    expect(cover(table.do({ type: 'nextRound' }))).toBe(3)
  })

  it('misses without a roll when it takes the whole pool', () => {
    expect(health(scene([SHOOTER, behind('')]).do(shot()))).toBe(3)
  })

  it('gives the prone two more dice, none in the open, and no shot', () => {
    const table = scene([behind(SHOOTER), '']).do(own('goProne'))
    expect(cover(table)).toBe(5)
    expect(table.do(shot(0)).warnings).toEqual(['No one can shoot while prone behind cover.'])
    expect(cover(scene([SHOOTER, '']).do(own('goProne')))).toBe(0)
  })

  it('can cancel successes instead', () => {
    expect(
      health(
        scene(['Gunplay 4, Revolver', behind('')], { cover: 'successes' }).do(shot(), 9, 9, 9, 9),
      ),
    ).toBe(2)
  })

  it('can be a budget for the round instead', () => {
    const table = scene(['Gunplay 2, Revolver', behind('')], { cover: 'budget' })
    expect(health(table.do(shot()).do(shot(), 2).do(shot(), 2, 9))).toBe(2)
  })
})

describe('health and the order', () => {
  it.each([
    [0, 0, 3, 3],
    [1, 1, 2, 2],
    [2, 1, 3, 3],
    [4, 4, 1, 1],
  ])('Endurance %i less %i leaves health %i and %i actions', (endurance, damage, left, actions) => {
    const unit = { ...scene([`Endurance ${endurance}`]).unit(0), damage }
    expect([healthLeft(unit), actionsPerTurn(unit)]).toEqual([left, actions])
  })

  it('passes over whoever is out', () => {
    const table = scene([SHOOTER, 'Health 1', '']).do(shot(1)).do({ type: 'endTurn' })
    expect(currentActor(table.fight).id).toBe(2)
  })

  it('keeps the order that the GM sets', () => {
    const table = scene(['', '', ''])
      .do({ type: 'reorder', unit: 2, place: 1 })
      .do({ type: 'nextRound' })
    expect(table.fight.order.map((id) => table.fight.turns[id].actors[0])).toEqual([2, 0, 1])
  })

  it('brings reinforcements in on their round', () => {
    const table = scene(['', { stats: '', arrives: 2 }])
    expect(table.fight.turns).toHaveLength(1)
    expect(table.do({ type: 'nextRound' }).fight.turns).toHaveLength(2)
  })
})

describe('running', () => {
  const move = (actions: number) => ({ type: 'move', unit: 0, target: 1, away: false, actions })
  const gap = (table, id = 0) => distanceBetween(table.fight, table.unit(id), table.unit(1))

  it('covers Running + 1 metres an action, and leaves friends where they are', () => {
    const table = scene(['Running 2', '', { stats: '', side: 'party' }]).do(move(2))
    expect([gap(table), gap(table, 2), actionsLeft(table.unit(0))]).toEqual([14, 20, 1])
  })

  it.each(['prone', 'incapacitated'])('takes every action for one move when %s', (state) => {
    const table = scene(['Running 2', '']).do({ ...own('set'), what: '', to: { [state]: true } })
    expect([gap(table.do(move(1))), actionsLeft(table.unit(0))]).toEqual([17, 0])
  })
})

describe('grappling', () => {
  const pair = (rules = {}) =>
    scene(['Athletics 2, Grappling 1', { stats: 'Revolver', range: '1' }], rules)
  const tussle = (mine?: number, theirs?: number, escape = false) => ({
    type: 'grapple',
    unit: 0,
    target: 1,
    mine,
    theirs,
    escape,
  })

  it('rolls Athletics + Grappling at 6+, and a win disarms', () => {
    const table = pair().do(tussle(), 6, 5, 5, 5)
    expect(table.unit(1)).toMatchObject({ held: null, grappling: 0, damage: 0 })
    expect(table.do({ type: 'pickUp', unit: 1 }).unit(1).held).toBe(0)
  })

  it('can roll the skill alone', () => {
    expect(pair({ grapple: 'skill' }).do(tussle(), 6).unit(1).held).toBeNull()
  })

  it('gives a tie to the defender', () => {
    expect(pair().do(tussle(1, 1)).unit(1)).toMatchObject({ held: 0, grappling: null })
  })

  it.each([
    [3, 0, 3, 2],
    [2, 0, 3, 3],
    [0, 3, 2, 3],
  ])('%i against %i leaves health %i and %i', (mine, theirs, ...left) => {
    const table = pair().do(tussle(mine, theirs))
    expect([health(table, 0), health(table)]).toEqual(left)
  })

  it('deals 1 for each later win, or breaks free', () => {
    const table = pair()
      .do(tussle(1, 0))
      .do(tussle(1, 0))
      .do(tussle(1, 0, true))
    expect([health(table), table.unit(1).grappling]).toEqual([2, null])
  })
})
