import { describe, expect, it } from 'vitest'
import { newEncounter, newLine } from '../campaign/create'
import type { Campaign, Line } from '../campaign/schema'
import { at } from '../lookup'
import { systemById } from '../systems/registry'
import { runAndGun } from '../systems/run-and-gun'
import { starterCampaign } from '../systems/run-and-gun/import/starter'
import { keptLines } from './casting'
import { DIFFICULTIES, difficultyRank, type DifficultyId } from './difficulty'
import { generate, generatedLines, type EncounterRequest } from './generator'
import { encounterSubject } from './job'
import { Pool } from './pool'
import { Simulator } from './simulator'

const forecaster = await runAndGun.forecaster()

const starter: Campaign = starterCampaign('Test')
const pool = new Pool(() => new Simulator(systemById), 1)
const idOf = (name: string) => starter.roster.find(({ sheet }) => sheet.name === name)?.id
const testEncounter = (lines: Line[]) => ({ ...newEncounter('one', 'Test'), lines })

function ask(
  shapeId: string,
  difficulty: DifficultyId,
  more: Partial<EncounterRequest> & {
    lines?: Line[]
    campaign?: Campaign
    signal?: AbortSignal
  } = {},
) {
  const shape = forecaster.shapes.find(({ id }) => id === shapeId) ?? forecaster.shapes[0]
  const tools = { forecaster, pool, signal: more.signal, pause: async () => undefined }
  const request = { shape, difficulty, tags: [], seed: 1, ...more }
  return generate(tools, more.campaign ?? starter, testEncounter(more.lines ?? []), request)
}

describe('the generator', () => {
  it.each([
    ['horde', 'easy'],
    ['squad', 'hard'],
    ['elite-pair', 'deadly'],
    ['armor', 'fair'],
    ['air-raid', 'hard'],
    ['boss', 'deadly'],
  ] as const)('builds a %s that a fresh forecast also finds %s', async (shape, difficulty) => {
    const found = await ask(shape, difficulty)
    expect(found?.miss).toBeUndefined()
    let made = 0
    const encounter = testEncounter(generatedLines(found?.picks ?? [], () => `${made++}`))
    const check = await pool.forecast({ ...encounterSubject(starter, encounter), seed: 99 }, 800)
    expect(check?.difficulty).toBe(difficulty)
  })

  it('draws only entries that have one of the tags', async () => {
    const found = await ask('squad', 'easy', { tags: ['Fire', 'sniper'] })
    expect(found?.picks.length).toBeGreaterThan(0)
    for (const { entry } of found?.picks ?? []) expect(entry.tags.join()).toMatch(/fire|sniper/)
  })

  it('counts a locked line towards the shape', async () => {
    const lines = [newLine('kept', { entry: idOf('Marksman'), locked: true })]
    const found = await ask('elite-pair', 'easy', { lines })
    expect(found?.picks.map(({ count }) => count)).toEqual([1])
  })

  it('counts a locked line towards the difficulty', async () => {
    const lines = [newLine('kept', { entry: idOf('The Brass Regent'), count: '3', locked: true })]
    expect((await ask('horde', 'easy', { lines }))?.miss).toMatch(
      /nearest is Hopeless.*unlock a line/,
    )
  })

  it('gives the same for a seed, and something else for another', async () => {
    const first = await ask('squad', 'trivial')
    expect(await ask('squad', 'trivial')).toEqual(first)
    expect((await ask('squad', 'trivial', { seed: 2 }))?.picks).not.toEqual(first?.picks)
  })

  it('says so when the roster cannot reach the difficulty', async () => {
    const campaign = {
      ...starter,
      roster: starter.roster.filter(({ id }) => id === idOf('Firebug')),
    }
    const found = await ask('elite-pair', 'deadly', { campaign })
    expect(found?.miss).toMatch(/does not reach Deadly.*add stronger enemies/)
  })

  it('names the role that the roster lacks', async () => {
    await expect(ask('boss', 'fair', { tags: ['sniper'] })).rejects.toThrow(
      '“Boss with escort” needs bosses, and the roster and garage have none tagged “sniper”.',
    )
  })

  it('needs a party', async () => {
    await expect(ask('squad', 'fair', { campaign: { ...starter, party: [] } })).rejects.toThrow(
      'No one in the party',
    )
  })

  it('gives nothing once it is cancelled', async () => {
    expect(await ask('squad', 'fair', { signal: AbortSignal.abort() })).toBeUndefined()
  })
})

it('keeps allies, locked lines, and the vehicles and crews that go with them', () => {
  const seat = (vehicle: string) => ({ ride: { vehicle, seat: 'driver' } })
  const lines = [
    newLine('ally', { side: 'party' }),
    newLine('tank', {}),
    newLine('ace', { locked: true, ...seat('tank') }),
    newLine('gunner', seat('tank')),
    newLine('truck', {}),
    newLine('trucker', seat('truck')),
  ]
  expect(keptLines(testEncounter(lines)).map(({ id }) => id)).toEqual([
    'ally',
    'tank',
    'ace',
    'gunner',
  ])
})

it.each([
  [1, 0.09, 'trivial'],
  [1, 0.1, 'easy'],
  [0.95, 0.49, 'easy'],
  [1, 0.5, 'fair'],
  [0.85, 1, 'fair'],
  [0.6, 1, 'hard'],
  [0.25, 1, 'deadly'],
  [0.24, 1, 'hopeless'],
])('calls a fight won %d of the time, with someone down %d, %s', (wins, down, id) => {
  expect(at(DIFFICULTIES, difficultyRank(wins, down)).id).toBe(id)
})
