import { describe, expect, it } from 'vitest'
import { party } from '../testing'
import { derive } from './derive'
import type { Character } from './schema'
import { TALENTS } from './talents'

const sheet = (line: string) => derive(party(`Ana, ${line}`).sheet as Character)

describe('levels', () => {
  it.each([
    ['fodder', 1, 0],
    ['rookie', 20, 1],
    ['soldier', 40, 2],
    ['veteran', 60, 4],
    ['super soldier', 80, 7],
    ['legend', 100, 13],
  ])('start a %s with %i HP and %i of each point', (level, hp, points) => {
    expect(sheet(level).stats).toMatchObject({
      hp,
      bp: points,
      fp: points,
      gd: 4,
      bd: 4,
      dodge: 0,
      drive: 0,
      armor: 0,
    })
  })

  it.each([
    [14, 'fodder'],
    [15, 'rookie'],
    [44, 'soldier'],
    [45, 'veteran'],
    [200, 'legend'],
  ])('make rank %i a %s', (rank, level) => {
    expect(sheet(`Dodge upgrade ${rank}`).level).toBe(level)
  })

  it('never fall below the starting level', () =>
    expect(sheet('veteran, Rank 3').level).toBe('veteran'))

  it('count no rank for a granted talent', () => {
    expect(sheet('Hardy 2 (granted), Fated').stats).toMatchObject({ rank: 1, armor: 10 })
  })
})

describe('talents on the sheet', () => {
  it('number 24', () => expect(new Set(TALENTS.map(({ name }) => name)).size).toBe(24))

  it.each([
    ['Gunner Die upgrade', 'gd', [6, 8, 10, 12, 20, 20]],
    ['Beater Die upgrade', 'bd', [6, 8, 10, 12, 20, 20]],
    ['Great Dodger', 'dodgeDie', [4, 6, 8, 10, 12, 12]],
    ['Great Driver', 'driveDie', [4, 6, 8, 10, 12, 12]],
    ['Dodge upgrade', 'dodge', [1, 2, 3, 4, 5, 6]],
    ['Drive upgrade', 'drive', [1, 2, 3, 4, 5, 6]],
    ['Hardy', 'armor', [5, 10, 15, 20, 25, 30]],
    ['More Hitpoints', 'hp', [40, 60, 80, 100, 120, 140]],
    ['True friend', 'fp', [2, 3, 4, 5, 6, 6]],
  ] as const)('%s takes a rookie’s %s through %j', (talent, stat, values) => {
    expect(
      [1, 2, 3, 4, 5, 6].map((rank) => sheet(`rookie, ${talent} ${rank}`).stats[stat]),
    ).toEqual(values)
  })

  it('leave a listed number as it stands', () =>
    expect(sheet('HP 60, More Hitpoints 2').stats.hp).toBe(60))

  it('of an implied crew help the hull only where they are about vehicles', () => {
    expect(sheet('Vehicle, Hardy, More Hitpoints, Vehicle Lover 3').stats).toMatchObject({
      armor: 6,
      hp: 1,
    })
  })
})
