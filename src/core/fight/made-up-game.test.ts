/** A game of wagons and castles, which says only which of its sheets have seats or sections. */
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { newCampaign, newEncounter, newLine } from '../campaign/create'
import { lineUpCatalog } from '../campaign/line-up'
import { buildLineup } from '../campaign/muster'
import type { Game } from '../definition/game'
import type { Force } from '../definition/spawning'
import { ScriptedDice } from '../dice/dice'
import { distanceBetween, setDistance } from './battlefield/battlefield'
import { moveBy } from './battlefield/groups'
import { unitLabel } from './combatants'
import { referenceCheck } from './links'
import { idsInSight } from './players/disclosure'
import { beginRound } from './rounds'
import * as shared from './schema'
import { createFight, spawn } from './spawn'
import { Log } from './context'
import { unitGroup } from './units'
import { board, getOut, takeOffField } from './vehicles/boarding'
import { atControls } from './vehicles/riders'
import { collapseIfFailed } from './vehicles/sections'
import { findWinner } from './victory'

interface Sheet {
  name: string
  seats?: boolean
  sections?: Sheet[]
  fails?: shared.Failure
}

const unit = shared.combatant.extend({ sheet: z.custom<Sheet>(), dead: z.boolean() })
const schema = shared.fight.extend({ units: z.array(unit) })
type Fight = z.infer<typeof schema>
type Unit = z.infer<typeof unit>

const game: Game<Fight, Unit, Sheet> = {
  id: 'wagons',
  rulings: {},
  figures: [],
  scale: () => ({ unit: 'm', usual: 50, bands: [{ id: 'any', label: 'Any', upTo: 999, at: 50 }] }),
  newFight: (fight) => fight,
  newUnit: (fresh) => ({ ...fresh, dead: false }),
  gauges: () => [],
  isOut: ({ dead }) => dead,
  death: { isDead: ({ dead }) => dead, kill: (one) => (one.dead = true) },
  hasSeats: ({ seats = false }) => seats,
  isVehicle: ({ sheet }) => sheet.seats ?? false,
  inSections: ({ sections, fails }) => sections && fails && { sections, fails },
}

const WAGON = { name: 'Wagon', seats: true }
const castle = (fails: shared.Failure): Sheet => ({
  name: 'Castle',
  seats: true,
  fails,
  sections: ['Gate', 'Keep', 'Tower'].map((name) => ({ name, seats: true })),
})
const ANN: Force<Sheet> = { side: 'party', sheet: { name: 'Ann' } }
const driver = [{ sheet: { name: 'Carter' }, seat: 'driver' as const }]
const foe = (sheet: Sheet, more = {}): Force<Sheet> => ({ side: 'enemy', sheet, ...more })
const references = referenceCheck(schema, [], game)

function setUp(...forces: Force<Sheet>[]) {
  const fight = createFight(game, { name: '', campaign: '', seed: 1, forces })
  const ctx = { dice: new ScriptedDice([]), log: new Log() }
  const named = (name: string) => fight.units.find((one) => unitLabel(one) === name) as Unit
  const gap = (one: string, other: string) => distanceBetween(fight, named(one), named(other))
  return { fight, ctx, named, gap }
}

describe('riders', () => {
  it('are spawned with each copy of their vehicle, which they steer', () => {
    const { fight, named } = setUp(ANN, foe(WAGON, { count: 2, crew: driver }))
    expect(fight.units.map(unitLabel)).toEqual(['Ann', 'Wagon 1', 'Carter', 'Wagon 2', 'Carter 2'])
    expect(atControls(fight, named('Wagon 2'), () => true)).toBe(named('Carter 2'))
    expect(references(schema.parse(fight))).toBeUndefined()
  })

  it('move and hide with their vehicle, and leave others behind', () => {
    const { fight, named, gap } = setUp(ANN, foe(WAGON, { count: 2, crew: driver }))
    moveBy(fight, named('Carter'), named('Ann'), -20)
    const gaps = ['Wagon 1', 'Carter', 'Wagon 2'].map((name) => gap('Ann', name))
    expect(gaps).toEqual([30, 30, 50])
    named('Wagon 1').hidden = true
    expect([...idsInSight(fight)]).toEqual([0, 3, 4])
    expect(references(fight)).toBeUndefined()
  })

  it('board, take over the controls and get out', () => {
    const { fight, named } = setUp(ANN, { side: 'party', sheet: WAGON, crew: driver }, foe(WAGON))
    board(game, fight, named('Ann'), named('Wagon'), 'driver')
    expect([named('Ann').seat, named('Carter').seat]).toEqual(['driver', 'gunner'])
    getOut(game, fight, named('Ann'))
    expect(atControls(fight, named('Wagon'), () => true)).toBeUndefined()
    expect(() => board(game, fight, named('Ann'), named('Carter'), 'gunner')).toThrow(
      'Carter is not a vehicle.',
    )
    expect(() => board(game, fight, named('Ann'), named('Wagon 2'), 'gunner')).toThrow(
      'Wagon 2 belongs to the other side.',
    )
  })

  it('keep their side in the fight, which an empty vehicle does only with an implied crew', () => {
    const driven = setUp(ANN, foe(WAGON, { crew: driver }))
    driven.named('Carter').dead = true
    expect(findWinner(game, driven.fight)).toBe('party')
    expect(findWinner(game, setUp(ANN, foe(WAGON)).fight)).toBeNull()
  })

  it('are seated from prep, and stay hidden if their line is', () => {
    const catalog = lineUpCatalog(game)
    const campaign = newCampaign({ system: game.id, newOptions: () => ({}) }, 'Road')
    const ride = { vehicle: 'wagon', seat: 'driver' }
    const lines = [
      newLine('wagon', { sheet: WAGON }),
      newLine('thief', { sheet: { name: 'Thief' }, ride, hidden: true }),
    ]
    const lineup = buildLineup(campaign, { ...newEncounter('road', 'Road'), lines })
    expect(catalog.createFight(campaign, lineup, { campaign: '', seed: 1 }).units).toMatchObject([
      { name: 'Wagon', crew: [1], hidden: false },
      { name: 'Thief', ride: 0, seat: 'driver', hidden: true },
    ])
  })

  it('are checked against their vehicle when a fight is opened', () => {
    const { fight, named } = setUp(ANN, foe(WAGON, { crew: driver }))
    named('Wagon').crew = []
    expect(references(fight)).toBe('“Carter” rides in “Wagon”, but is missing from its crew')
  })
})

describe('a thing of sections', () => {
  it.each<[shared.Failure, string[], string[]]>([
    [{ when: 'core', section: 1 }, ['Gate', 'Tower'], []],
    [{ when: 'core', section: 1 }, ['Keep'], ['Gate', 'Tower']],
    [{ when: 'any', count: 2 }, ['Gate'], []],
    [{ when: 'any', count: 2 }, ['Gate', 'Keep'], ['Tower']],
    [{ when: 'all' }, ['Gate', 'Keep'], []],
  ])('that fails with %j, on losing %j, brings down %j', (fails, lost, falling) => {
    const { fight, ctx, named } = setUp(ANN, foe(castle(fails)))
    for (const name of lost) named(name).dead = true
    const whole = unitGroup(fight, named('Gate'))
    expect(collapseIfFailed(game, fight, whole, ctx).map(unitLabel)).toEqual(falling)
    expect(findWinner(game, fight)).toBe(falling.length > 0 ? 'party' : null)
  })

  it('moves as one, and leaves behind a crew that has got out', () => {
    const { fight, named, gap } = setUp(ANN, foe(castle({ when: 'all' }), { crew: driver }))
    getOut(game, fight, named('Carter'))
    moveBy(fight, named('Gate'), named('Ann'), 10)
    expect(['Gate', 'Tower', 'Carter'].map((name) => gap('Ann', name))).toEqual([60, 60, 50])
    expect(references(fight)).toBeUndefined()
  })

  it('needs all its sections destroyed once its core is removed', () => {
    const { fight, ctx, named } = setUp(ANN, foe(castle({ when: 'core', section: 1 })))
    takeOffField(game, fight, named('Keep'), ctx)
    expect(unitGroup(fight, named('Gate')).fails).toEqual({ when: 'all' })
    expect(references(fight)).toBeUndefined()
  })
})

describe('latecomers', () => {
  it('arrive in their round, and keep the fight open until then', () => {
    const { fight, ctx, named } = setUp(ANN, foe({ name: 'Thief' }, { arrives: 2 }))
    beginRound(fight, ctx)
    expect([named('Thief').presence, findWinner(game, fight)]).toEqual(['waiting', null])
    beginRound(fight, ctx)
    expect(named('Thief').presence).toBe('present')
  })

  it('join the party where it now stands, unless they bring cover of their own', () => {
    const { fight, ctx, named, gap } = setUp(ANN, foe({ name: 'Thief' }, { range: 80 }))
    beginRound(fight, ctx)
    setDistance(fight, unitGroup(fight, named('Ann')), unitGroup(fight, named('Thief')), 5)
    spawn(game, fight, [
      { side: 'party', sheet: { name: 'Bob' } },
      { side: 'party', sheet: { name: 'Cy' }, terrain: { name: 'Ditch', cover: 2 } },
    ])
    expect([gap('Bob', 'Thief'), gap('Cy', 'Thief')]).toEqual([5, 80])
    expect(unitGroup(fight, named('Cy')).terrain.cover).toBe(2)
  })
})
