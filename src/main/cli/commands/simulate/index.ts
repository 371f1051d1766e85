import { LIMITS } from '@core/limits'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import type { Subcommand } from '../subcommand'
import { readSeed, wholeNumber } from '../../text/numbers'

export interface SimulateOptions {
  sample?: boolean
  prep?: string
  system?: string
  trials?: number
  seed?: number
  party?: string
  enemy?: string
  threads?: number
  show?: number
  json?: boolean
}

const MOST_THREADS = 1024

export const simulateCommand: Subcommand = (program) => {
  program
    .command('simulate')
    .description('forecast the sample fight, an exported encounter, or a line of the prep box')
    .argument('[file]', 'a .rangefinder file that holds an encounter, or with --prep a campaign')
    .option('--sample', 'forecast the sample fight')
    .option('--prep <text>', 'forecast these forces, as the prep box reads them')
    .option(
      '--system <id>',
      `whose sample fight or starter content it is (default: ${DEFAULT_SYSTEM.id})`,
    )
    .option(
      '--trials <number>',
      'how many fights to play (default: 10000)',
      wholeNumber('The number of trials', 1, LIMITS.trials),
    )
    .option('--seed <number>', 'the same seed prints the same forecast', readSeed)
    .option('--party <policy>', 'how the party plays: focus (the default), spread or careless')
    .option('--enemy <policy>', 'how the enemy plays, from the same list')
    .option(
      '--threads <number>',
      'the most threads to use (default: one for each core)',
      wholeNumber('The number of threads', 1, MOST_THREADS),
    )
    .option(
      '--show <number>',
      'print the log of this one fight instead',
      wholeNumber('A fight’s number', 1, LIMITS.trials),
    )
    .option('--json', 'print one JSON value')
    .action(async (file: string | undefined, options: SimulateOptions) => {
      await (await import('./simulate')).simulate(file, options)
    })
}
