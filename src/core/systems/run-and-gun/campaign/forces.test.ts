import { describe, expect, it } from 'vitest'
import { newMission } from '../../../campaign/create'
import { buildLineup, muster } from '../../../campaign/muster'
import {
  copyOfEncounter,
  editLines,
  place,
  removeLine,
  setGround,
  setRange,
} from '../../../campaign/prep'
import { deleteEntries, findUses } from '../../../campaign/uses'
import { ScriptedDice } from '../../../dice/dice'
import { at } from '../../../lookup'
import { CLOSE, LONG, MEDIUM } from '../bands'
import { rangeTo } from '../fight/movement/range'
import { unitGroup } from '../fight/units'
import type { Shapes } from './schema'
import { catalog, edited, testCampaign, testEncounter, testScene } from './testing'

const BOSS = 'Walker, Fails with Core\nSection Arm, HP 10\nSection Core, HP 30'
const fresh = () =>
  testCampaign(
    ['Ana, HP 60', 'Bo, HP 60', 'Tank, Large, HP 80'],
    ['Mook, HP 1', 'Sniper, Rookie, Gd d12', 'Truck, Large, HP 40', BOSS],
  )

describe('a prepared encounter', () => {
  it('starts with its ranges, hidden units, protected targets and reinforcements', () => {
    const campaign = fresh()
    const scene = testScene(
      campaign,
      testEncounter(campaign, '2 mooks close, sniper long hidden, truck round 3, envoy protected'),
    )
    const from = (name: string) => rangeTo(scene.fight, scene.unit('Ana'), scene.unit(name))
    expect(['Mook 2', 'Sniper', 'Truck'].map(from)).toEqual([CLOSE, LONG, MEDIUM])
    expect(scene.unit('Sniper').hidden).toBe(true)
    expect(scene.unit('Envoy')).toMatchObject({
      side: 'party',
      protected: true,
      group: scene.unit('Ana').group,
    })
    expect(scene.unit('Truck').presence).toBe('waiting')
    scene.do({ type: 'bringIn', group: scene.unit('Truck').group })
    expect(scene.unit('Truck').presence).toBe('present')
  })

  it('rolls a count afresh each time that it is run', () => {
    const campaign = fresh()
    const encounter = testEncounter(campaign, '1d4 mooks')
    const counts = Array.from(
      { length: 60 },
      (_, seed) => testScene(campaign, encounter, seed).fight.units.length - 3,
    )
    expect(new Set(counts)).toEqual(new Set([1, 2, 3, 4]))
  })

  it('gives each pair of groups the range that the grid shows, and each group its terrain', () => {
    const campaign = fresh()
    const encounter = testEncounter(campaign, '2 mooks group Gate long, sniper group gate, truck')
    place(encounter, 'Bo', { group: 'Scouts' })
    place(encounter, 'Tank', { absent: true })
    setRange(encounter, ['0', '1'], 'Scouts', 'close')
    setGround(encounter, 'Scouts', { name: 'Ditch', cover: 4 })
    editLines(encounter, ['0', '1'], { terrain: { name: 'Wall', cover: 5 } })
    expect(catalog.field(campaign, buildLineup(campaign, encounter))).toEqual({
      rows: ['Party', 'Scouts'],
      columns: [
        { name: 'Gate', lines: ['0', '1'], ranges: ['long', 'close'] },
        { name: 'Truck', lines: ['2'], ranges: ['medium', 'medium'] },
      ],
    })
    const scene = testScene(campaign, encounter)
    const [ana, bo, sniper] = [scene.unit('Ana'), scene.unit('Bo'), scene.unit('Sniper')]
    expect([ana, bo].map((unit) => rangeTo(scene.fight, unit, sniper))).toEqual([LONG, CLOSE])
    expect([bo, sniper].map((unit) => unitGroup(scene.fight, unit).terrain.cover)).toEqual([4, 5])
    expect(() => scene.unit('Tank')).toThrow()
  })

  it('seats riders on both sides, one driver each, and leaves them on foot without their vehicle', () => {
    const campaign = fresh()
    at(campaign.party, 0).ride = { vehicle: 'Tank', seat: 'driver' }
    const encounter = testEncounter(campaign, '2 mooks, truck')
    editLines(encounter, ['0'], { ride: { vehicle: '1', seat: 'driver' } })
    const scene = testScene(
      campaign,
      copyOfEncounter(encounter, () => crypto.randomUUID()),
    )
    expect(scene.unit('Ana')).toMatchObject({
      ride: scene.unit('Tank').id,
      seat: 'driver',
      origin: 'Ana',
    })
    expect(scene.unit('Truck').crew.map((id) => at(scene.fight.units, id).seat)).toEqual([
      'driver',
      'gunner',
    ])

    place(encounter, 'Tank', { absent: true })
    removeLine(encounter, '1')
    expect(testScene(campaign, encounter).fight.units.map(({ ride }) => ride)).toEqual([
      null,
      null,
      null,
      null,
    ])
  })

  it('rolls pick-ups on the table that it names, under the campaign’s rules and talents', () => {
    const campaign = testCampaign(['Ana, Rookie, Hardy 2, Accurate strike'], ['Mook'])
    campaign.tables = ['one', 'two'].map((id) => ({
      id,
      name: id,
      use: 'pick-up',
      dice: 'd4',
      rows: [],
    }))
    campaign.rules = { ties: 'party-first' }
    campaign.options = { talents: { off: ['Hardy'], costs: { 'Accurate strike': 3 }, own: [] } }
    const scene = testScene(campaign, { ...testEncounter(campaign, 'mook'), table: 'two' })
    expect(scene.fight.tables[0]?.id).toBe('two')
    expect(scene.fight.rules.ties).toBe('party-first')
    expect(scene.unit('Ana').stats).toMatchObject({ armor: 0, rank: 3 })
  })

  it('refuses more combatants than a fight holds', () => {
    const campaign = fresh()
    expect(() => testScene(campaign, testEncounter(campaign, '4999 mooks'))).toThrow(
      /at most 5,000/,
    )
  })

  it('is named when an entry in it is deleted, and keeps a copy of that entry', () => {
    const campaign = fresh()
    campaign.missions = [
      { ...newMission<Shapes>('m', 'Raid'), encounters: [testEncounter(campaign, 'sniper')] },
    ]
    expect(findUses(campaign, ['Sniper', 'Mook'])).toEqual([
      { id: 'Sniper', where: 'the encounter “Ambush” in “Raid”' },
    ])
    const after = edited(campaign, (draft) => deleteEntries(draft, ['Sniper']))
    expect(after.roster.map(({ id }) => id)).toEqual(['Mook', 'Walker'])
    expect(testScene(after, at(at(after.missions, 0).encounters, 0)).unit('Sniper').stats.gd).toBe(
      12,
    )
  })
})

describe('in the middle of a fight', () => {
  it('adds from the roster', () => {
    const campaign = fresh()
    const scene = testScene(campaign, testEncounter(campaign, 'sniper'))
    const { lines } = testEncounter(campaign, '1d4 mooks close')
    scene.do(catalog.reinforce(muster(campaign, lines, new ScriptedDice([3]))))
    expect(rangeTo(scene.fight, scene.unit('Ana'), scene.unit('Mook 3'))).toBe(CLOSE)
  })

  it('copies a combatant with the GM’s edits and without its wounds, and a boss whole', () => {
    const campaign = fresh()
    const scene = testScene(campaign, testEncounter(campaign, 'sniper, walker'))
    const { id } = scene.unit('Sniper')
    scene
      .do({ type: 'edit', units: [id], edit: { stats: { armor: 7 } } })
      .do({ type: 'adjust', units: [id], amount: -5 })
    expect(catalog.sheetOf(scene.fight, id)).toMatchObject({
      name: 'Sniper',
      listed: { armor: 7, hp: 20 },
    })
    expect(catalog.sheetOf(scene.fight, scene.unit('Arm').id)).toMatchObject({
      name: 'Walker',
      sections: [{ name: 'Arm' }, { name: 'Core' }],
      fails: { when: 'core', section: 1 },
    })
  })
})
