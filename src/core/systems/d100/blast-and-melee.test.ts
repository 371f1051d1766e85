import { describe, expect, it } from 'vitest'
import { Shootout } from './testing'

const strengths = ({ fight }) => fight.units.map(({ strength }) => strength)

describe('an explosive', () => {
  /** By house rule, one of the two targets is in the close area and one in the far. */
  const thrown = (weapon = 'Grenade', stats = 'Explosives 50', count = 2) =>
    new Shootout([`Explosives 60, Firearms 80, ${weapon}`, { stats, count, range: '60' }], {
      closeCatch: '1',
      farCatch: '1',
    }).declare()
  const nothing = { reaction: 'nothing' }

  it('deals 2d4 wounds up close and 1 further out, and a critical allows no reaction', () => {
    expect(strengths(thrown().finish(10, {}, 3, 1, 1, 1, 2))).toEqual([50, 20, 30])
  })

  it.each([
    ['RPG', [1, 2]],
    ['Grenade', [1]],
  ])('catches someone behind a wall only with a cone (%s)', (weapon, close) => {
    const scene = new Shootout([
      `Explosives 90, Firearms 90, ${weapon}`,
      { stats: 'Melee 1', count: 2 },
    ])
    scene
      .do({ type: 'set', unit: 2, what: 'cover', to: { cover: 'full' } })
      .declare()
      .play(1)
    expect(scene.fight.blast.close).toEqual(close)
  })

  it('scatters onto some targets, nothing, or someone else', () => {
    expect(strengths(thrown().finish(61, 1, {}, nothing, 2, 1, 1))).toEqual([50, 30, 50])
    expect(strengths(thrown().finish(61, 2))).toEqual([50, 50, 50])
    expect(
      strengths(thrown('Grenade', 'Explosives 50', 3).finish(61, 3, {}, nothing, 2, 1, 1)),
    ).toEqual([50, 50, 50, 30])
  })

  it('catches whomever the GM says', () => {
    const scene = thrown().play(10).do({ type: 'zone', unit: 1 }).do({ type: 'zone', unit: 2 })
    expect(strengths(scene.finish({}, 1))).toEqual([50, 40, 50])
  })

  it('can be kicked away', () => {
    expect(strengths(thrown().finish(45, {}, { reaction: 'kick' }, 50))).toEqual([50, 50, 50])
  })

  it('can be thrown back, and goes off in the face half the time', () => {
    const back = () => thrown().play(45, {}, { reaction: 'return' }, 50)
    expect(strengths(back().finish(51, {}, 2, 1, 1))).toEqual([30, 50, 50])
    expect(strengths(back().finish(50, 2, 1, 1, 1))).toEqual([50, 30, 40])
  })

  it('can be jumped on, for twice the wounds and none to others', () => {
    expect(
      strengths(thrown().finish(45, {}, nothing, { reaction: 'jump' }, 50, 2, 1, 1, 1, 1)),
    ).toEqual([50, 50, 10])
  })

  it('is one zone weaker for those who reach cover', () => {
    expect(
      strengths(thrown().finish(45, {}, { reaction: 'cover' }, 50, { reaction: 'cover' }, 50, 1)),
    ).toEqual([50, 40, 50])
  })

  it('is a dud one time in ten if it is improvised, after all reactions', () => {
    const landed = () => thrown('Improvised').play(45, {}, { reaction: 'kick' }, 51, nothing)
    expect(strengths(landed().finish(10))).toEqual([50, 50, 50])
    expect(strengths(landed().finish(11, 2, 1, 1, 1))).toEqual([50, 30, 40])
  })

  it('that stuns has one zone and no wounds', () => {
    expect(
      thrown('Stun', 'Armor Heavy')
        .finish(10, {}, 51)
        .fight.units.map(({ stunned }) => stunned),
    ).toEqual([0, 2, 0])
  })

  it('beats heavy armor if thrown, vehicle armor if launched, and a tank with a cone', () => {
    expect(strengths(thrown('Grenade', 'Armor Heavy').finish(10, {}, 2, 1, 1, 1))).toEqual([
      50, 30, 40,
    ])
    expect(strengths(thrown('Grenade', 'Armor Vehicle').finish(10, {}, 2))).toEqual([50, 50, 50])
    expect(
      strengths(thrown('Grenade Launcher', 'Armor Vehicle').finish(75, {}, 2, 1, 1, 1)),
    ).toEqual([50, 30, 40])
    expect(strengths(thrown('RPG', 'Armor Tank, Car-sized').finish(75, {}, 2, 1, 1))).toEqual([
      50, 30, 50,
    ])
  })
})

describe('a melee', () => {
  const brawl = (weapon = 'Knife', stats = 'Melee 50, Pistol', count = 1) =>
    new Shootout([`Melee 60, ${weapon}`, { stats, count, range: '5' }]).declare({
      0: {},
      1: {},
      2: { act: 'melee' },
    })

  it('turns a shot into a blow with the pommel, and both hits land', () => {
    const scene = brawl().finish(55, 45, {}, {}, 5, 3)
    expect(strengths(scene)).toEqual([30, 0])
    expect(scene.unit(1).spent).toEqual([0])
  })

  it('lets a success block one opponent, and a critical all', () => {
    expect(
      strengths(
        brawl('Knife', 'Melee 50, Knife', 2).finish(
          55,
          45,
          45,
          { act: 'block', foe: 2 },
          {},
          {},
          1,
        ),
      ),
    ).toEqual([40, 50, 50])
    expect(
      strengths(
        brawl('Knife', 'Melee 50, Knife', 2).finish(50, 45, 45, { act: 'blockAll' }, {}, {}),
      ),
    ).toEqual([50, 50, 50])
  })

  it('lets a success flee, but not from a hit', () => {
    expect(brawl().finish(55, 45, {}, { act: 'flee' }, 1).unit(1)).toMatchObject({
      strength: 40,
      foes: [],
    })
  })

  it('kills with a headshot only at a wound mod of 0 or more', () => {
    expect(brawl().finish(10, 99, {}, {}).unit(1).dead).toBe(true)
    expect(brawl('Club').finish(10, 99, {}, {}, 6).unit(1)).toMatchObject({
      strength: 0,
      dead: false,
    })
  })

  it('wears armor as guns do, and a taser stuns', () => {
    expect(brawl('Knife', 'Armor Medium').finish(55, 99, {}).unit(1).worn).toBe(1)
    expect(brawl('Taser').finish(55, 99, {}, 51).unit(1)).toMatchObject({
      stunned: 2,
      strength: 50,
    })
  })
})
