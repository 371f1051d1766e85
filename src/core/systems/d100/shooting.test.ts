import { describe, expect, it } from 'vitest'
import { distanceBetween } from '../../fight/battlefield/battlefield'
import { planAttack } from './fight/plan'
import { skillRoll } from './fight/rolls'
import { ammoLeft, armorLeft, isStunned } from './fight/state'
import { Shootout } from './testing'

const duel = (gun, stats = 'Strength 50', range = 20, rules = {}, cover = 0) =>
  new Shootout(
    [`Firearms 60, ${gun}`, { stats, range: String(range), terrain: { name: '', cover } }],
    rules,
  )
const auto = { 0: { auto: true } }
const skill = (scene) =>
  planAttack(scene.fight, scene.unit(0), scene.unit(1), { act: 'attack', slot: 0, auto: false })
    .skill
const armor = (scene) => armorLeft(scene.fight, scene.unit(1))

it('plays the worked example, in which the fallen target still fires', () => {
  const scene = new Shootout([
    'Firearms 60, Strength 60, Armor Medium, Assault Rifle',
    { stats: 'Firearms 45, Strength 50, Armor Light, SMG', range: '40' },
  ])
  scene.declare({ 0: { auto: true }, 1: { auto: true } }).play(45, 2, 3, 2)
  expect(scene.unit(1)).toMatchObject({ strength: 0, dead: false, worn: 0 })
  expect(ammoLeft(scene.fight, scene.unit(0), 0)).toBe(26)
  scene.finish(28, 5, 3)
  expect(scene.unit(0)).toMatchObject({ strength: 30, worn: 4 })
})

describe('the roll', () => {
  it.each([
    [59, 60, 'at', 'success'],
    [60, 60, 'at', 'critical'],
    [61, 60, 'at', 'failure'],
    [60, 60, 'strictly', 'failure'],
    [100, 150, 'at', 'failure'],
    [70, 60, 'at', 'failure'],
  ])('of %i against %i, read %s, is a %s', (roll, value, under, result) => {
    expect(skillRoll(value, { under }).outcome(roll)).toBe(result)
  })

  it('is halved once for cover and long range, or by house rule for each', () => {
    expect(skill(duel('Pistol', undefined, 30))).toBe(60)
    expect(skill(duel('Pistol', undefined, 31))).toBe(30)
    expect(skill(duel('Pistol', undefined, 30, {}, 1))).toBe(30)
    expect(skill(duel('Pistol', undefined, 31, {}, 1))).toBe(30)
    expect(skill(duel('Pistol', undefined, 31, { halving: 'each' }, 1))).toBe(15)
  })

  it('is halved again for an RPG at anything smaller than a car', () => {
    expect(skill(duel('RPG', 'Car-sized', 200))).toBe(60)
    expect(skill(duel('RPG', undefined, 200, {}, 1))).toBe(15)
  })

  it('warns of a target past the longest range, and lets the shot stand', () => {
    const scene = duel('Pistol', undefined, 101)
    scene.do({ type: 'declare', order: { act: 'attack', target: 1, slot: 0, auto: false } })
    expect(scene.warnings).toEqual(['Unit B is out of the Pistol’s range.'])
    expect(scene.declare().finish(5, 1).unit(1).strength).toBe(40)
  })
})

describe('a wound', () => {
  it.each([
    ['Pistol', 4, 10, false],
    ['Pistol', 5, 0, false],
    ['Pistol', 6, 0, true],
    ['Rifle', 2, 20, false],
    ['Rifle', 5, 0, true],
    ['Weapon Dart (Pistol, Wound mod -1)', 1, 50, false],
  ])('from a %s on a %i leaves Strength %i', (gun, die, strength, dead) => {
    expect(duel(gun).declare().finish(45, die).unit(1)).toMatchObject({ strength, dead })
  })

  it('to a limb incapacitates it only if the GM agrees', () => {
    expect(duel('Pistol').declare().finish(10, { place: 'leg' }, 1, {}).unit(1)).toMatchObject({
      legs: 1,
      strength: 40,
    })
    expect(
      duel('Pistol').declare().finish(10, { place: 'arm' }, 1, { disabled: false }).unit(1).arms,
    ).toBe(0)
  })
})

describe('armor', () => {
  it.each([
    ['Light', 3, 'last'],
    ['Medium', 4, 'last'],
    ['Heavy', 5, 'last'],
    ['Light', 4, 'next'],
  ])('that is %s stops %i hits (%s)', (kind, hits, wear) => {
    const scene = duel('SMG', `Armor ${kind}`, 20, { wear })
      .declare(auto)
      .finish(45, hits + 1, 1)
    expect([armor(scene), scene.unit(1).strength]).toEqual([0, 40])
  })

  it('is penetrated by its own class, but not at long range', () => {
    expect(duel('Heavy Pistol', 'Armor Light', 40).declare().finish(5, 1).unit(1)).toMatchObject({
      strength: 40,
      worn: 0,
    })
    expect(armor(duel('Heavy Pistol', 'Armor Light', 41).declare().finish(5))).toBe(2)
    expect(duel('Pistol', undefined, 90).declare().finish(5, 1).unit(1).strength).toBe(40)
  })

  it('lets a headshot by, but a heavy suit makes the first a wound', () => {
    expect(duel('Pistol', 'Armor Medium').declare().finish(10, {}).unit(1).dead).toBe(true)
    const scene = duel('Pistol', 'Armor Heavy').declare().finish(10, {}, 2)
    expect(scene.unit(1).strength).toBe(30)
    expect(scene.declare().finish(10, {}).unit(1).dead).toBe(true)
  })

  it('of a vehicle never wears, and stops a headshot that does not penetrate', () => {
    expect(duel('SMG', 'Armor Vehicle').declare(auto).finish(10, 6, {}).unit(1)).toMatchObject({
      strength: 50,
      worn: 0,
    })
    expect(duel('Sniper Rifle', 'Armor Vehicle').declare().finish(10, {}).unit(1).dead).toBe(true)
  })
})

describe('a burst', () => {
  it('hits with no more bullets than were left, and a reload takes the next round', () => {
    const scene = duel('Weapon Stub (SMG, Ammo 2)').declare(auto).finish(45, 6, 1, 1)
    expect(scene.unit(1).strength).toBe(30)
    expect(ammoLeft(scene.fight, scene.unit(0), 0)).toBe(0)
    expect(ammoLeft(scene.declare().finish().fight, scene.unit(0), 0)).toBe(2)
  })

  it('has one bullet placed by a critical', () => {
    expect(duel('SMG', 'Armor Heavy').declare(auto).finish(10, 3, {}, 1).unit(1)).toMatchObject({
      strength: 40,
      worn: 2,
    })
  })

  it('from a shotgun is 1d4 for each shell up close, and one wound further off', () => {
    expect(
      duel('Combat Shotgun', 'Armor Heavy').declare(auto).finish(45, 2, 7, 1, 1).unit(1).strength,
    ).toBe(30)
    expect(duel('Shotgun', undefined, 31).declare().finish(5, 1).unit(1).strength).toBe(40)
  })
})

describe('a stun gun', () => {
  it('costs the next round on a roll over Strength, and this one still happens', () => {
    const scene = duel('Stun Gun', 'Pistol', 5).declare({ 0: {}, 1: {} }).finish(45, 51, 99)
    expect(scene.unit(1)).toMatchObject({ strength: 50, attacks: 1 })
    scene.declare({ 1: {} }).finish()
    expect(isStunned(scene.do({ type: 'nextRound' }).fight, scene.unit(1))).toBe(false)
  })

  it('is resisted under Strength, and stopped by armor', () => {
    expect(duel('Stun Gun', undefined, 5).declare().finish(45, 50).unit(1).stunned).toBe(0)
    expect(armor(duel('Stun Gun', 'Armor Light', 5).declare().finish(45))).toBe(2)
  })
})

describe('a round', () => {
  const quickdraw = () =>
    duel('Pistol', 'Firearms 40, Pistol').do({ type: 'quickdraw' }).declare({ 0: {}, 1: {} })

  it('goes to the better margin in a quickdraw, and the fallen lose their shot', () => {
    expect(quickdraw().finish(50, 29, 5, 6).unit(0)).toMatchObject({ dead: true, attacks: 0 })
  })

  it('is simultaneous after a tied quickdraw', () => {
    expect(
      quickdraw()
        .finish(50, 30, 5, 6, 5, 6)
        .fight.units.map(({ dead }) => dead),
    ).toEqual([true, true])
  })

  it('has moves and cover count only after its shots', () => {
    const scene = duel('Pistol', undefined, 30)
      .declare({ 0: {}, 1: { act: 'retreat' } })
      .finish(55, 1)
    expect(distanceBetween(scene.fight, scene.unit(0), scene.unit(1))).toBe(60)
    const ducking = duel('Pistol')
      .declare({ 0: {}, 1: { act: 'cover' } })
      .finish(55, 1)
    expect(ducking.unit(1).cover).toBe('partial')
  })

  it('spreads those who have no target over the nearest group', () => {
    const scene = new Shootout([
      'SMG',
      { stats: 'Pistol', side: 'party' },
      { stats: 'Pistol', count: 2 },
    ])
    scene.do({ type: 'repeat', everyone: true })
    expect(scene.fight.units.map(({ order }) => order.target)).toEqual([2, 3, 0, 1])
  })

  it('repeats a side’s orders with one command, and finds new targets for the fallen', () => {
    const scene = new Shootout([
      'SMG',
      { stats: 'Pistol', side: 'party' },
      { stats: 'Pistol', count: 2 },
    ])
    scene
      .declare({ 0: { target: 3, auto: true } })
      .finish(99)
      .do({ type: 'nextRound' })
    scene.do({ type: 'repeat', everyone: false })
    expect(scene.fight.units.map(({ ordered }) => ordered)).toEqual([2, 2, 1, 1])
    expect([scene.unit(0).order, scene.unit(1).order.act]).toEqual([
      { act: 'attack', target: 3, slot: 0, auto: true },
      'hold',
    ])
    scene
      .declare({})
      .finish(5, 1, 6)
      .do({ type: 'nextRound' })
      .do({ type: 'repeat', everyone: false })
    expect(scene.unit(0).order.target).toBe(2)
  })
})
