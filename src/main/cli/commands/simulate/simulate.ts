import { loadForecaster } from '@core/forecast/forecaster'
import { encounterSubject, fightSubject, type Subject } from '@core/forecast/job'
import { DEFAULT_TRIALS } from '@core/forecast/pool'
import { Refusal } from '@core/refusal'
import { DEFAULT_SYSTEM, systemById } from '@core/systems/registry'
import { randomInt } from 'node:crypto'
import type { SimulateOptions } from '.'
import { withThreads } from './threads'

interface Named extends Subject {
  name: string
  /** How a line of the prep box was read, as data and in words. */
  forces?: object[]
  preview?: string[]
}

async function readSubject(file: string, system: string | undefined): Promise<Named> {
  const { text } = await (await import('../../read-file')).readTextFile(file)
  const { readEncounterExport } = await import('@core/import/read-export')
  const { campaign, encounter } = await readEncounterExport(text)
  if (system !== undefined && systemById(system).id !== campaign.system)
    throw new Refusal(`This encounter is for ${campaign.system}, not ${system}.`)
  return { name: encounter.name, ...encounterSubject(campaign, encounter) }
}

async function chooseSubject(file: string | undefined, options: SimulateOptions): Promise<Named> {
  if (options.sample && file !== undefined) throw new Refusal('Give --sample or a file, not both.')
  if (options.sample && options.prep !== undefined)
    throw new Refusal('Give --sample or --prep, not both.')
  if (options.prep !== undefined)
    return (await import('./prep')).prepSubject(options.prep, file, options.system)
  if (file !== undefined) return readSubject(file, options.system)
  if (!options.sample)
    throw new Refusal(
      'Say what to forecast: --sample, --prep, or the file of an exported encounter.',
    )
  const system = options.system === undefined ? DEFAULT_SYSTEM : systemById(options.system)
  const fight = (await loadForecaster(system)).sample()
  return { name: fight.name, ...fightSubject(fight) }
}

/** A bar on standard error, and only where that is a terminal. */
async function progressBar(trials: number) {
  if (!process.stderr.isTTY) return undefined
  const { default: progress } = await import('cli-progress')
  const format = '{bar} {percentage}%  {value} of {total} fights'
  const bar = new progress.SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  )
  bar.start(trials, 0)
  return bar
}

export async function simulate(file: string | undefined, options: SimulateOptions): Promise<void> {
  const { trials = DEFAULT_TRIALS, seed = randomInt(1_000_000), party, enemy, show } = options
  const print = async (value: object, text: (report: typeof import('./report')) => string) =>
    console.log(options.json ? JSON.stringify(value) : text(await import('./report')))

  await withThreads(options.threads, async (pool) => {
    pool.prepare()
    const { name, forces, preview, ...subject } = await chooseSubject(file, options)
    if (preview && !options.json) console.log(`${preview.join('\n')}\n`)
    const job = { ...subject, seed, policies: { party, enemy } }
    if (show !== undefined) {
      const story = await pool.story(job, show - 1, show)
      if (story)
        await print({ ...story, trial: show, seed, forces }, ({ storyText }) => storyText(story))
      return
    }
    const bar = await progressBar(trials)
    const forecast = await pool
      .forecast(job, trials, { onProgress: (done) => bar?.update(done) })
      .finally(() => bar?.stop())
    if (!forecast) return
    const { policies } = await loadForecaster(systemById(job.system))
    await print({ ...forecast, seed, forces }, ({ reportText }) =>
      reportText(name, seed, forecast, policies),
    )
  })
}
