import { describe, expect, it } from 'vitest'
import { newCampaign, newEncounter, newLine, newMember } from '../campaign/create'
import { Refusal } from '../refusal'
import { systemById } from '../systems/registry'
import { catalog } from '../systems/run-and-gun/campaign/testing'
import type { Force } from '../systems/run-and-gun/fight/spawn'
import { sampleFight } from '../systems/run-and-gun/sample'
import { enemy, party, Scene } from '../systems/run-and-gun/testing'
import { encounterSubject, fightSubject, type Job } from './job'
import { Pool, type Thread } from './pool'
import { Simulator } from './simulator'
import { canStop, interval, isCloseEnough, marginOfError } from './summary'

const successPool = (size: number) => new Pool(() => new Simulator(systemById), size)
const jobOf = (forces: Force[]): Job => ({ ...fightSubject(new Scene(forces).fight), seed: 1 })
const sample = (seed = 1): Job => ({ ...fightSubject(sampleFight('test', 1)), seed })

/** Each hits the other on a d4 + d4 over 4, which is 10 throws in 16, and any hit is the end. */
const duellist = (rank: number) =>
  `Duellist, Rank ${rank}, Dodge 4, HP 1, BP 0, FP 0, Pistol: Handgun, Medium 4/*/4`
const HIT = 10 / 16
const SOMEONE_HITS = 1 - (1 - HIT) ** 2

describe('a forecast', () => {
  it('finds the odds of a duel in which the party shoots first', async () => {
    const forecast = await successPool(1).forecast(
      jobOf([party(duellist(2)), enemy(duellist(1))]),
      20_000,
    )
    // Four standard errors.
    expect(Math.abs(Number(forecast?.partyWins) - HIT / SOMEONE_HITS)).toBeLessThan(0.013)
    expect(Math.abs(Number(forecast?.meanRounds) - 1 / SOMEONE_HITS)).toBeLessThan(0.013)
    expect(forecast?.party[0]?.down).toBe(forecast?.partyLoses)
    expect(forecast?.difficulty).toBe('hard')
  })

  it('counts a draw when both fall in a tie', async () => {
    const forecast = await successPool(1).forecast(
      jobOf([party(duellist(1)), enemy(duellist(1))]),
      20_000,
    )
    expect(Math.abs(Number(forecast?.draws) - HIT ** 2 / SOMEONE_HITS)).toBeLessThan(0.015)
  })

  it('reports a stalemate as one', async () => {
    const rock = 'Rock, Armor 99, HP 9'
    expect(await successPool(1).forecast(jobOf([party(rock), enemy(rock)]), 10)).toMatchObject({
      partyWins: 0,
      stalemates: 1,
      meanRounds: 30,
      difficulty: 'stalemate',
    })
  })

  it('rolls a count in dice afresh for each fight', async () => {
    const campaign = newCampaign(catalog, 'Test')
    const ace = party('Ace, Rank 9, HP 900, Gun: Long Arm, Long 12/*/12').sheet
    campaign.party.push(newMember('ace', ace))
    const line = newLine('line', { sheet: enemy('Mook, Rank 1').sheet, count: '1d4' })
    const encounter = { ...newEncounter('one', 'Test'), lines: [line] }
    const forecast = await successPool(1).forecast(
      { ...encounterSubject(campaign, encounter), seed: 1 },
      4000,
    )
    // Ace drops one mook a round.
    expect(
      forecast?.rounds.map(({ rounds, win }) => [rounds, Math.round(win * 10) / 10 >= 0.2]),
    ).toEqual([1, 2, 3, 4].map((rounds) => [rounds, true]))
    expect(forecast?.meanRounds).toBeCloseTo(2.5, 1)
  })

  it('is the same for a seed on any number of threads, and differs for another seed', async () => {
    let threads = 0
    const several = new Pool(() => (threads++, new Simulator(systemById)), 3)
    const alone = await successPool(1).forecast(sample(), 1600)
    expect(await several.forecast(sample(), 1600)).toEqual(alone)
    expect(threads).toBe(3)
    expect(await successPool(1).forecast(sample(2), 50)).not.toEqual(
      await successPool(1).forecast(sample(), 50),
    )
  })

  it('stops within a point, at the same trial however its threads keep pace', async () => {
    const job = jobOf([party(duellist(2)), enemy(duellist(1), { count: 12 })])
    let threads = 0
    const uneven = new Pool(() => {
      const simulator = new Simulator(systemById)
      const lag = 60 * (threads++ % 2)
      const play = async (from: number, count: number) => {
        for (let tick = 0; tick < lag; tick++) await Promise.resolve()
        return simulator.play(from, count)
      }
      return { load: (loaded: Job) => simulator.load(loaded), play } as Thread
    }, 3)
    const alone = await successPool(1).forecast(job, 100_000, { enough: isCloseEnough })
    expect(alone?.marginOfError).toBeLessThanOrEqual(0.01)
    // The party hardly ever wins, so it takes far fewer than the 9,604 trials of an even fight.
    expect(alone?.trials).toBeLessThan(3000)
    expect(await uneven.forecast(job, 100_000, { enough: isCloseEnough })).toEqual(alone)
    expect(threads).toBe(3)
  })

  it('plays a system that is built at run time, and refuses one without a forecaster', async () => {
    const job = { ...sample(), system: 'house' }
    const { catalog: loadCatalog, forecaster } = systemById(sample().system)
    const house = { name: 'House', catalog: loadCatalog }
    const play = (system: object) =>
      new Pool(() => new Simulator(() => ({ ...house, ...system })), 1).forecast(job, 20)
    expect(await play({ forecaster })).toEqual(await successPool(1).forecast(sample(), 20))
    await expect(play({})).rejects.toThrow('House has no tactics to play a fight by')
  })

  it('does not depend on the dice that a live fight has coming', async () => {
    const of = (seed: number) =>
      successPool(1).forecast({ ...fightSubject(sampleFight('test', seed)), seed: 1 }, 50)
    expect(await of(1)).toEqual(await of(2))
  })

  it('streams estimates, and stops when it is cancelled', async () => {
    const stop = new AbortController()
    const seen: number[] = []
    const forecast = await successPool(1).forecast(sample(), 1_000_000, {
      signal: stop.signal,
      onProgress: (_, estimate) => seen.push(estimate().trials) === 3 && stop.abort(),
    })
    expect(seen).toHaveLength(3)
    expect(seen[0]).toBeLessThan(50)
    expect(forecast?.trials).toBe(seen[2])
  })

  it('keeps two forecasts on one pool apart', async () => {
    const pool = successPool(2)
    const jobs = [sample(), jobOf([party(duellist(2)), enemy(duellist(1))])]
    const together = await Promise.all(jobs.map((job) => pool.forecast(job, 200)))
    expect(together).toEqual(
      await Promise.all(jobs.map((job) => successPool(1).forecast(job, 200))),
    )
  })

  it('fails when its thread dies, and starts another for the next', async () => {
    let spawned = 0
    const pool = new Pool((crashed) => {
      if (spawned++ > 0) return new Simulator(systemById)
      const load = () => new Promise(() => crashed(new Error('Out of memory')))
      return { load } as unknown as Thread
    }, 1)
    await expect(pool.forecast(sample(), 5)).rejects.toThrow('Out of memory')
    expect((await pool.forecast(sample(), 5))?.trials).toBe(5)
  })

  it.each([
    [() => jobOf([party('Ana')]), 5, 'There is no enemy to fight'],
    [() => jobOf([enemy('Mook')]), 5, 'No one in the party can fight'],
    [() => jobOf([party('Envoy', { protected: true }), enemy('Mook')]), 5, 'No one in the party'],
    [() => jobOf([]), 5, 'needs a party and some enemies'],
    [() => ({ ...sample(), policies: { enemy: 'rush' } }), 5, 'There is no policy “rush”'],
    [sample, 10_000_001, 'from 1 to 10,000,000 fights'],
  ])('refuses what cannot be played: %#', async (job, trials, message) => {
    const forecast = successPool(1).forecast(job(), trials)
    await expect(forecast).rejects.toThrow(message)
    await expect(forecast).rejects.toBeInstanceOf(Refusal)
  })
})

it('tells one of the forecast’s own fights, with the ending that is asked for', async () => {
  const job = jobOf([party(duellist(2)), enemy(duellist(1))])
  const pool = successPool(1)
  const story = await pool.story(job, 0, 100, 'loss')
  const trials = Number(story?.trial) + 1
  expect(story?.lines.at(-1)?.text).toBe('The party is beaten')
  expect((await pool.forecast(job, trials))?.partyLoses).toBe(1 / trials)
  expect(await pool.story(job, 0, 100, 'stalemate')).toBeUndefined()
})

it('gives Wilson’s interval', () => {
  // With no failure in n trials, the lower end is n / (n + z²).
  expect(interval(1, 100)[0]).toBeCloseTo(100 / (100 + 1.96 ** 2), 12)
  expect(interval(0.5, 100).map((end) => end.toFixed(4))).toEqual(['0.4038', '0.5962'])
})

it.each([
  // Trivial ends where someone goes down in 10%, and Easy at 50%. With 640 fights, two standard
  // errors are 2.4 points at the first edge and 4 at the second. With 10,000 they are 0.6 and 1.
  [0.09, 640, false],
  [0.52, 640, false],
  [0.03, 640, true],
  [0.3, 640, true],
  [0.09, 10_000, true],
  [0.52, 10_000, true],
  [0.3, 100, false],
])('a sure win with %d down after %d fights can stop: %s', (someoneDown, trials, stops) => {
  const forecast = { partyWins: 1, someoneDown, trials, marginOfError: marginOfError(1, trials) }
  expect(canStop(forecast)).toBe(stops)
})

it.each([0.0101, 0.03, 0.1])('stops within a point of a true %d, 19 times in 20', (chance) => {
  // The exact chance of each number of wins, among forecasts that have not stopped yet.
  let going = new Map([[0, 1]])
  let withinAPoint = 0
  for (let trials = 1; going.size > 0; trials++) {
    const before = going
    going = new Map()
    for (let wins = Math.min(...before.keys()); before.has(wins) || before.has(wins - 1); wins++) {
      const share = wins / trials
      const mass = (before.get(wins) ?? 0) * (1 - chance) + (before.get(wins - 1) ?? 0) * chance
      if (isCloseEnough({ marginOfError: marginOfError(share, trials) }))
        withinAPoint += Math.abs(share - chance) <= 0.01 ? mass : 0
      else if (mass > 1e-8) going.set(wins, mass)
    }
  }
  expect(withinAPoint).toBeGreaterThan(0.95)
})
