/** The forecast and the generator: through the library, the command line and the screen. */
import { DEFAULT_SYSTEM, SYSTEMS } from '@core/systems/registry'
import { execFileSync } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { alias } from '../aliases'
import { workerParts } from '../scripts/worker-parts'
import { ONE_SCRIPT } from '../scripts/worker-script'
import { CLI } from '../tests/e2e/support/server'
import { ARMIES } from './forecast/armies'
import { screenFigures } from './forecast/screen'
import { median } from './support/browser'
import { report, type Figure } from './support/report'

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: 'utf8' })

async function libraryFigures(): Promise<Figure[]> {
  const outDir = await mkdtemp(join(tmpdir(), 'forecast-'))
  try {
    await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias },
      plugins: [workerParts()],
      ssr: { noExternal: true },
      build: {
        ssr: fileURLToPath(new URL('forecast/library.ts', import.meta.url)),
        outDir,
        rolldownOptions: {
          output: { ...ONE_SCRIPT, entryFileNames: '[name].cjs' },
        },
      },
    })
    const gunFigures = (...args: string[]) =>
      JSON.parse(node(join(outDir, 'library.cjs'), ...args)) as Figure[]
    return [...gunFigures(), ...Object.keys(ARMIES).flatMap((name) => gunFigures(name))]
  } finally {
    await rm(outDir, { recursive: true })
  }
}

function simulate(runs: number, trials: number, threads: number, system = DEFAULT_SYSTEM): number {
  const options = { system: system.id, seed: 1, trials, threads }
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`])
  const times = Array.from({ length: runs }, () => {
    const start = performance.now()
    node(CLI, 'simulate', '--sample', '--json', ...args)
    return performance.now() - start
  })
  return median(times)
}

export default async function (): Promise<void> {
  const cores = availableParallelism()
  report([
    ...(await libraryFigures()),
    { work: 'Command line: 1 fight', value: simulate(3, 1, 1) },
    { work: 'Command line: 10,000 on one thread', value: simulate(3, 10_000, 1), target: 2300 },
    { work: `Command line: 10,000 on ${cores}`, value: simulate(3, 10_000, cores), target: 2300 },
    { work: 'Command line: 100,000 on one thread', value: simulate(1, 100_000, 1) },
    { work: `Command line: 100,000 on ${cores}`, value: simulate(1, 100_000, cores) },
    ...SYSTEMS.filter((system) => system !== DEFAULT_SYSTEM).map((system) => ({
      work: `Command line: 10,000 on one thread, ${system.name}`,
      value: simulate(3, 10_000, 1, system),
      target: 2300,
    })),
    ...(await screenFigures()),
  ])
}
