/** The simulator and the generator on one thread. It runs as one script, as the app’s workers do. */
import { newEncounter } from '@core/campaign/create'
import { allEncounters } from '@core/campaign/uses'
import { SeededDice, seedState } from '@core/dice/dice'
import type { Fight } from '@core/fight/schema'
import { loadForecaster } from '@core/forecast/forecaster'
import { generate } from '@core/forecast/generator'
import { encounterSubject, fightSubject, type Subject } from '@core/forecast/job'
import { Pool } from '@core/forecast/pool'
import { Simulator } from '@core/forecast/simulator'
import { systemById } from '@core/systems/registry'
import { playTrial } from '@core/forecast/trial'
import { runAndGun } from '@core/systems/run-and-gun'
import { randomFight } from '@core/systems/run-and-gun/forecast/testing'
import { starterCampaign } from '@core/systems/run-and-gun/import/starter'
import { sampleFight } from '@core/systems/run-and-gun/sample'
import type { Figure } from '../support/report'
import { ARMIES } from './armies'

const TRIALS = 10_000
const simulator = new Simulator(systemById)
const figures: Figure[] = []

async function timed<T>(
  work: () => T | Promise<T>,
): Promise<{ ms: number; cpu: number; result: T }> {
  const [start, used] = [performance.now(), process.cpuUsage()]
  const result = await work()
  const { user, system } = process.cpuUsage(used)
  return { ms: performance.now() - start, cpu: (user + system) / 1000, result }
}

const load = (subject: Subject) => simulator.load({ ...subject, seed: 1 })

function play(subject: Subject, trials: number) {
  return timed(async () => {
    await load(subject)
    return simulator.play(0, trials).attacks
  })
}

/** The rolls that the fights make, and nothing else. */
async function diceAlone(): Promise<number> {
  const forecaster = await loadForecaster(runAndGun)
  const rolls: number[] = []
  const dice = new SeededDice(seedState(1))
  const noting = {
    roll: (count: number, sides: number) => (rolls.push(count, sides), dice.roll(count, sides)),
  }
  const run: typeof forecaster.run = (fight, command) =>
    forecaster.run(fight, command, { dice: noting, log: undefined })
  const study = forecaster.study(sampleFight('', 0), { party: 'focus', enemy: 'focus' })
  for (let trial = 0; trial < TRIALS; trial++) playTrial({ run }, study, 1, trial)
  const { cpu } = await timed(() => {
    for (let roll = 0; roll < rolls.length; roll += 2)
      dice.roll(rolls[roll] ?? 0, rolls[roll + 1] ?? 1)
  })
  return cpu
}

async function perAttack(work: string, subjects: Subject[], trials: number): Promise<void> {
  let cpu = 0
  let attacks = 0
  // The first pass compiles whatever is new in these fights.
  for (const subject of subjects) await play(subject, trials)
  for (const subject of subjects) {
    await load(subject)
    const run = await timed(() => simulator.play(0, trials).attacks)
    cpu += run.cpu
    attacks += run.result
  }
  figures.push({ work: `An attack: ${work}`, value: (cpu * 1000) / attacks, unit: 'µs' })
}

/** A process has one system's armies, as a worker has one system's fights. */
async function growth(name: string, armies: (size: number) => Fight): Promise<void> {
  for (const size of [50, 500, 5000])
    await perAttack(`${name}, ${size} in all`, [fightSubject(armies(size))], 100_000 / size)
  const crowd = fightSubject(armies(5000))
  figures.push({ work: `Loading: ${name}, 5000`, value: (await timed(() => load(crowd))).cpu })
}

async function generator(): Promise<void> {
  const forecaster = await loadForecaster(runAndGun)
  const campaign = starterCampaign('Bench')
  const workshop = {
    forecaster,
    pool: new Pool(() => simulator, 1),
    pause: async () => undefined,
  }
  const times: number[] = []
  let missed = 0
  for (const shape of forecaster.shapes) {
    for (const difficulty of ['easy', 'fair', 'hard', 'deadly'] as const) {
      const request = { shape, difficulty, tags: [], seed: times.length }
      const { cpu, result } = await timed(() =>
        generate(workshop, campaign, newEncounter('', ''), request),
      )
      times.push(cpu)
      if (result?.miss) missed++
    }
  }
  times.sort((one, other) => one - other)
  const work = `Generator, ${times.length} requests (${missed} not met)`
  figures.push(
    { work: `${work}: median`, value: times[times.length >> 1] ?? NaN, target: 2000 },
    { work: `${work}: slowest`, value: times.at(-1) ?? NaN, target: 2000 },
  )
}

async function main(): Promise<void> {
  const reference = fightSubject(sampleFight('', 0))
  const cold = await play(reference, TRIALS)
  const warm = await play(reference, TRIALS)
  const starter = starterCampaign('Bench')
  const mission = allEncounters(starter).map(({ encounter }) =>
    encounterSubject(starter, encounter),
  )
  await perAttack('the reference fight', [reference], 3000)
  await perAttack('the starter mission', mission, 1000)
  await perAttack(
    '100 random fights',
    Array.from({ length: 100 }, (_, seed) => fightSubject(randomFight(seed))),
    200,
  )
  await generator()
  // Last, since its dice of another kind would slow the rules for the rest.
  const floor = await diceAlone()
  figures.unshift(
    { work: '10,000 reference fights, cold', value: cold.ms, floor, target: 2300 },
    { work: '… CPU, with the compiler’s threads', value: cold.cpu, floor },
    { work: '10,000 reference fights, warm, CPU', value: warm.cpu, floor },
  )
}

const [name = ''] = process.argv.slice(2)
const armies = ARMIES[name]
void (armies ? growth(name, armies) : main()).then(() => console.log(JSON.stringify(figures)))
