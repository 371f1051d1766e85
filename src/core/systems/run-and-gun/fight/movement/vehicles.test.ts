import { describe, expect, it } from 'vitest'
import { INTIMATE } from '../../bands'
import { driven, duel, enemy, gun, party, Scene } from '../../testing'
import { targetsWithin } from '../attack/targets'

const DEE = 'Dee, HP 40, Armor 2, BP 1, Rank 9, Dodge 1'

function ride(vehicle: string, driver = DEE, ...faces: number[]): Scene {
  return new Scene([
    driven(party(`Car, HP 30, ${vehicle}`), driver),
    party('Bo, FP 2'),
    enemy(`Foe, Rank 1, ${gun('', 'F')}`),
  ]).round(...faces)
}

describe('Mobility', () => {
  it.each([
    ['Crappy', [], 2],
    ['Mobile', [], 5],
    ['Very Mobile', [], 5],
    ['Super Mobile', [3], 9],
    ['Ultra Mobile', [3], 10],
  ])('%s turns Drive 5+d6 with a die of %j into %i', (mobility, faces, defence) => {
    expect(ride(mobility, 'Dee, Drive 5+d6', ...faces).defence('Car')).toBe(defence)
  })

  it('None has defence 0, and the weapon’s die shows its highest face', () => {
    const scene = ride('Mobility None, Massive', 'Dee, Drive 5').do(
      { type: 'attack', unit: 3, targets: [0] },
      3,
    )
    expect(scene.strike).toMatchObject({ defence: 0, hits: 23 })
    expect(scene.land(23).rulings).toContain('stationary')
  })

  it('counts for nothing without a driver', () => {
    expect(ride('Ultra Mobile', 'Dee, Drive 5').do({ type: 'leave', unit: 1 }).defence('Car')).toBe(
      0,
    )
  })

  it('is added before closing in halves Drive', () => {
    expect(ride('Ultra Mobile', 'Dee, Drive 6').move('closeIn', 'Dee', 'Foe').defence('Car')).toBe(
      4,
    )
  })
})

describe('Bulk', () => {
  it.each([
    ['Form fitting', [4], 5],
    ['Tiny', [4], 11],
    ['Compact', [], 7],
    ['Medium', [], 7],
    ['Large', [], 5],
    ['Massive', [], 2],
  ])('%s turns Drive 7 and Dodge 1+d6 with a die of %j into %i', (bulk, faces, defence) => {
    expect(ride(bulk, 'Dee, Drive 7, Dodge 1+d6', ...faces).defence('Car')).toBe(defence)
  })

  it('Tiny keeps the drive die where that is the better one', () => {
    expect(ride('Tiny, Super Mobile', 'Dee, Drive d12, Dodge d4', 12).defence('Car')).toBe(13)
  })

  it('Super Massive must come in sections', () => {
    expect(() => ride('Super Massive')).toThrow('needs at least one section')
  })
})

describe('Survivability', () => {
  const wreck = (kind: string) => ride(kind).attack('Foe', 'Car', 10).land(42)

  it('Quick Escape lets the crew out unharmed', () => {
    const scene = wreck('Quick Escape').do({ type: 'escape', how: 'climb-out' })
    expect([scene.hp('Dee'), scene.defence('Dee'), scene.unit('Dee').ride, scene.warnings]).toEqual(
      [40, 1, null, []],
    )
  })

  it('Stable deals the overflow less own armor, and leaves no Dodge for two moves', () => {
    const crawl = { type: 'crawl', unit: 1 } as const
    const scene = wreck('Stable').do({ type: 'escape', how: 'climb-out' })
    expect([scene.hp('Dee'), scene.defence('Dee'), scene.do(crawl).defence('Dee')]).toEqual([
      30, 0, 0,
    ])
    expect(scene.round().do(crawl).defence('Dee')).toBe(1)
  })

  it('Stable can give cover, and a BP is not its way out', () => {
    expect(wreck('Stable').do({ type: 'escape', how: 'into-cover' }).defence('Dee')).toBe(2)
    expect(wreck('Stable').do({ type: 'escape', how: 'bp' }).warnings).toEqual([
      'Car is not a Deathtrap.',
    ])
  })

  it('Deathtrap kills whoever no point is spent for', () => {
    const scene = wreck('Deathtrap').do({ type: 'escape', how: 'none' })
    expect([scene.unit('Dee').state, scene.unit('Foe').kills, scene.warnings]).toEqual([
      'dead',
      2,
      [],
    ])
    expect(wreck('Deathtrap').do({ type: 'escape', how: 'climb-out' }).warnings[0]).toContain(
      'Deathtrap',
    )
  })

  it('Deathtrap lets one out for an ally’s FP and that ally’s next attack', () => {
    const scene = wreck('Deathtrap').do({ type: 'escape', how: 'fp', friend: 2 })
    expect([scene.hp('Dee'), scene.unit('Bo').fp]).toEqual([40, 1])
    expect(scene.attack('Bo', 'Foe', 2).warnings).toContain('Bo has given up this attack.')
  })

  it('Deathtrap costs one attack, not two, when it burns out as a round starts', () => {
    const scene = ride('Deathtrap')
      .attack('Foe', 'Car', 10)
      .land(29)
      .round()
      .land(5)
      .do({ type: 'escape', how: 'bp' })
    expect(scene.unit('Dee')).toMatchObject({
      bp: 0,
      effects: [{ kind: 'no-attack', ends: { round: 2 } }],
    })
  })

  it('Deathtrap costs an attack for each one saved', () => {
    const crew = [{ sheet: party('Gus').sheet, seat: 'gunner' as const }]
    const scene = new Scene([
      party('Bo, FP 2'),
      driven(party('Car, Deathtrap', { crew }), 'Dee'),
      enemy('Foe'),
    ]).round()
    const save = { type: 'escape', how: 'fp', friend: 0 } as const
    expect(scene.wound('Car', 1).do(save).do(save).unit('Bo').effects).toMatchObject([
      { ends: { round: 2 } },
    ])
  })

  it('waits for a crew’s simultaneous turn', () => {
    const scene = ride(`Stable, ${gun()}`, 'Dee, Rank 1, HP 40').attack('Foe', 'Car', 10).land(30)
    expect(scene.step).toBeUndefined()
    expect(scene.attack('Dee', 'Foe', 2).land().step?.kind).toBe('wreck')
  })
})

describe('a crew', () => {
  it('keeps a gunner’s simultaneous turn after the implied driver’s', () => {
    const crew = [{ sheet: enemy('Gus').sheet, seat: 'gunner' as const }]
    const scene = new Scene([party(`Ana, ${gun()}`), enemy('Jeep, Vehicle', { crew })]).round()
    scene.attack('Ana', 'Jeep', 2).land(12).do({ type: 'endTurn' })
    expect([scene.actor, scene.step, scene.do({ type: 'endTurn' }).step?.kind]).toEqual([
      'Gus',
      undefined,
      'wreck',
    ])
  })

  it('can be shot at only in an open vehicle', () => {
    const inSight = (scene: Scene) =>
      targetsWithin(scene.fight, scene.unit('Foe'), 3).map(({ name }) => name)
    expect([inSight(ride('Stable')), inSight(ride('Open'))]).toEqual([
      ['Car', 'Bo'],
      ['Car', 'Dee', 'Bo'],
    ])
  })

  it('fires a mounted gun with its own Gd and no size penalty', () => {
    const scene = ride('Stable, Heavy, Long 6/*/6', 'Dee, Gd d12').place('Dee', 'Foe', INTIMATE)
    expect(scene.do({ type: 'attack', unit: 1 }, 12, 6).strike.hits).toBe(18)
  })

  it('is implied for an enemy vehicle', () => {
    const scene = duel('', `Mobile, Drive 3, ${gun()}`).attack('Foe', 'Ana', 2).land(9)
    expect([scene.hp('Ana'), scene.defence('Foe'), scene.warnings]).toEqual([91, 3, []])
  })

  it('boards with a move, and a new driver makes the old one a gunner', () => {
    const scene = ride('Stable').do({ type: 'mount', unit: 2, vehicle: 0, seat: 'driver' })
    expect([scene.unit('Bo').movedIn, scene.unit('Dee').seat]).toEqual([1, 'gunner'])
  })

  it('can capture an enemy vehicle once it is empty', () => {
    const scene = new Scene([
      party('Ana, Drive 2'),
      driven(enemy('Jeep, Vehicle', { range: INTIMATE }), 'Foe'),
    ]).round()
    const board = { type: 'mount', unit: 0, vehicle: 1, seat: 'driver' } as const
    expect(() => scene.do(board)).toThrow('other side')
    scene.do({ type: 'leave', unit: 2 }).do(board)
    expect([scene.unit('Jeep').side, scene.defence('Jeep'), scene.warnings]).toEqual([
      'party',
      2,
      [],
    ])
  })

  it('cannot board a vehicle that has been removed', () => {
    const scene = ride('Stable').do({ type: 'remove', units: [0] })
    expect(() => scene.do({ type: 'mount', unit: 2, vehicle: 0, seat: 'driver' })).toThrow(
      'out of the fight',
    )
  })
})
