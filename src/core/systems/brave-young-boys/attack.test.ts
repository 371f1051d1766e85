import { describe, expect, it } from 'vitest'
import { advise } from './fight/advice'
import { planAttack } from './fight/attack'
import { readyKillstreaks } from './fight/killstreaks'
import { actionsLeft } from './fight/order'
import {
  bracketTo,
  gunInHand,
  healthLeft,
  isEmpty,
  isOut,
  breakLimit,
  healthStep,
} from './fight/state'
import { odds } from './odds'
import { sheets, TRACK } from './sheet'
import { nextRound, scene, shot } from './testing'

const HERO = 'Combat 7, Power 5, Appeal 3, Assault Rifle, Pistol'
const FOE = 'Combat 6, Power 5, Appeal 4, Assault Rifle'
const own = (type, more = {}) => ({ type, unit: 0, ...more })
const FORWARD = own('move', { target: 1, away: false })
const plan = (play, unit = 0) =>
  planAttack(play.fight, play.unit(unit), gunInHand(play.unit(unit)), play.unit(1 - unit))
const taken = (play, id = 1) => play.unit(id).damage
const left = (play) => actionsLeft(play.fight, play.unit(0)).length

describe('an attack', () => {
  it('rolls Combat + accuracy − Appeal − body armor, and misses with no dice', () => {
    expect(plan(scene([HERO, `${FOE}, Body armor 1`])).count).toBe(3)
    expect(taken(scene([HERO, 'Appeal 9']).do(shot()))).toBe(0)
  })

  it('uses aimed accuracy until aiming ends', () => {
    const play = scene([HERO, FOE]).do(own('aim', { on: true }))
    expect(plan(play.do(shot(0))).count).toBe(6)
    expect(plan(play.do(own('aim', { on: false }))).count).toBe(4)
  })

  it('loses the cover bonus both ways', () => {
    const play = scene([HERO, FOE]).do(own('cover', { bonus: 2 }))
    expect([plan(play).count, plan(play, 1).count]).toEqual([2, 2])
  })

  it('can be rolled on d6s', () => {
    expect(taken(scene([HERO, FOE], { die: 'd6' }).do(shot(), 4, 5, 6, 1))).toBe(4)
  })

  it('can lose successes to armor instead', () => {
    const play = scene([HERO, FOE], { armor: 'successes' })
    expect([plan(play).count, taken(play.do(shot(5)))]).toEqual([8, 2])
  })

  it('can take a second roll, of Combat + successes − armor', () => {
    const play = scene([HERO, FOE], { armor: 'two-rolls' }).do(shot(2))
    expect(taken(play.do({ type: 'resolve' }, 7, 8, 9, 1, 1))).toBe(6)
  })

  it('empties a magazine, which Enter then reloads', () => {
    const play = scene(['Combat 9, Rocket Launcher', FOE]).do(shot(0))
    const next = advise(play.fight, play.unit(0), play.unit(1))
    expect([isEmpty(play.unit(0)), isEmpty(play.do(next).unit(0))]).toEqual([true, false])
  })

  it('deals ×4 with a knife, and warns beyond the nearest bracket', () => {
    const play = scene([HERO, FOE]).do({ ...shot(2), knife: true })
    expect([taken(play), play.warnings]).toEqual([8, [expect.stringMatching(/Knife reaches no/)]])
  })
})

describe('health', () => {
  it('falls a step for each Power of damage, and the remainder carries', () => {
    const play = scene([HERO, FOE])
    const steps = [1, 2, 3, 4].map(() => TRACK[healthStep(play.do(shot(2)).unit(1))])
    expect(steps).toEqual(['OK', 'Bruised', 'Wounded', 'Dead'])
  })

  it('is gone at any damage for a mook', () => {
    expect(isOut(scene([HERO, 'Power 9, Type Mook']).do(shot(1)).unit(1))).toBe(true)
  })

  it('has 1 more armor and a save behind it for an elite', () => {
    const play = scene([HERO, 'Appeal 3, Type Elite mook'])
    expect(plan(play).count).toBe(4)
    expect(healthLeft(play.do(shot(3)).do({ type: 'resolve' }, 7).unit(1))).toBe(1)
    expect(healthLeft(play.do(shot(1)).do({ type: 'resolve' }, 6).unit(1))).toBe(0)
  })
})

describe('moving', () => {
  it('takes an action a bracket', () => {
    const play = scene([HERO, FOE]).do(FORWARD)
    expect([bracketTo(play.fight, play.unit(0), play.unit(1)), left(play)]).toEqual([1, 4])
  })

  it('comes after leaving cover and ending aim', () => {
    const play = scene([HERO, FOE]).do(own('cover', { bonus: 1 }))
    expect(play.do(own('aim', { on: true })).do(FORWARD).warnings).toHaveLength(2)
  })

  it('takes two actions while aiming a Lightweight gun', () => {
    const play = scene(['Pistol', FOE]).do(own('aim', { on: true }))
    expect([left(play.do(FORWARD)), play.unit(0).aiming, play.warnings]).toEqual([2, true, []])
  })
})

describe('perks', () => {
  const cost = (perk, ...actions) =>
    5 - left(actions.reduce((play, action) => play.do(action), scene([`${HERO}, ${perk}`, FOE])))
  const [reload, swap] = [own('reload'), own('switch', { slot: 1 })]

  it('Stopping Power adds its level to the multiplier', () => {
    expect(taken(scene([`${HERO}, Stopping Power Lv. 3`, FOE]).do(shot(2)))).toBe(10)
  })

  it('Sleight of Hand frees one reload, and Pro two reloads or switches', () => {
    expect(cost('Sleight of Hand', swap, reload, reload)).toBe(2)
    expect(cost('Sleight of Hand Pro', swap, reload)).toBe(0)
    expect(cost('Sleight of Hand Pro', swap, reload, reload)).toBe(1)
  })

  it('Sleight of Hand comes back each round', () => {
    const play = scene([`${HERO}, Sleight of Hand`, FOE]).do(reload)
    nextRound(play)
    expect(left(play.do(reload))).toBe(4)
  })

  it('Fast Mover Pro frees one step into or out of cover', () => {
    const steps = [own('cover', { bonus: 2 }), own('cover', { bonus: 0 })]
    expect([cost('Fast Mover', ...steps), cost('Fast Mover 2', ...steps)]).toEqual([2, 1])
  })

  it.each([
    ['Combat 7, Power 5, Appeal 3, LMG, Shotgun', 1],
    ['Combat 7, Power 5, Appeal 3, LMG, Shotgun, Overkill', 0],
    ['Combat 7, Power 5, Appeal 3, LMG, Pistol, SMG', 1],
    ['Combat 5, Power 5, Appeal 5', 1],
    ['Combat 10, Power 4, Appeal 3', 2],
  ])('%s gets %i warnings', (stats, count) => {
    expect(sheets.character.warnings(scene([stats]).unit(0).sheet)).toHaveLength(count)
  })

  it('a custom perk’s numbers take effect', () => {
    const perks = 'Custom perks Steady: +2 dice +1 limit / Linguist / Light Load: -1 armor'
    const play = scene([`${HERO}, ${perks}`, FOE])
    expect([plan(play).count, breakLimit(play.unit(0)), plan(play, 1).count]).toEqual([6, 6, 5])
  })
})

it('earns killstreaks by kills, and calls each in once without an action', () => {
  const streaks = 'Killstreaks 1 Airstrike: 3 damage / 3 Drone: +1 dice'
  const play = scene([`${HERO}, ${streaks}`, FOE, { stats: 'Type Mook', count: 3 }])
  const ready = () => readyKillstreaks(play.unit(0))
  expect(ready()).toEqual([])
  play.do(shot(1, 0, 2))
  expect(ready()).toEqual([0])
  play.do(own('killstreak', { index: 0, target: 3 }))
  expect([play.unit(0).kills, taken(play), ready()]).toEqual([3, 0, [1]])
  expect([plan(play.do(own('killstreak', { index: 1 }))).count, left(play)]).toEqual([5, 4])
})

describe('odds', () => {
  it('are those of three dice at 40% for the example', () => {
    const { hitChance, meanDamage, dropChance } = odds.ask(odds.example)
    expect(hitChance).toBeCloseTo(1 - 0.6 ** 3, 12)
    expect(meanDamage).toBeCloseTo(3 * 0.4 * 2, 12)
    expect(dropChance).toBe(0)
  })

  it('count aim, cover and an elite’s save', () => {
    const question = { ...odds.example, target: 'Appeal 3, Type Elite mook', cover: 3 }
    const { dropChance } = odds.ask({ ...question, flags: { aimed: true } })
    expect(dropChance).toBeCloseTo((1 - 0.6 ** 2) * 0.6, 12)
  })

  it('refuse a target out of range, and cover past 3', () => {
    expect(() => odds.ask({ ...odds.example, weapon: 'Pistol', range: '3' })).toThrow(
      /out of range/,
    )
    expect(() => odds.ask({ ...odds.example, cover: 4 })).toThrow(/at most \+3/)
  })
})
