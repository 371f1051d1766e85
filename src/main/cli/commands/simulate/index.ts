import { InvalidArgumentError } from 'commander'
import type { Subcommand } from '..'

export interface SimulateOptions {
  sample?: boolean
  system?: string
  trials?: number
  seed?: number
  party?: string
  enemy?: string
  threads?: number
  show?: number
  json?: boolean
}

function wholeNumber(text: string): number {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text)
  throw new InvalidArgumentError('It must be a whole number.')
}

function fromOne(text: string): number {
  if (wholeNumber(text) >= 1) return Number(text)
  throw new InvalidArgumentError('It must be 1 or more.')
}

export const simulateCommand: Subcommand = (program) => {
  program
    .command('simulate')
    .description('forecast the sample fight, or an exported encounter')
    .argument('[file]', 'a .rangefinder file that holds an encounter')
    .option('--sample', 'forecast the sample fight')
    .option('--system <id>', 'whose sample fight it is (default: run-and-gun)')
    .option('--trials <number>', 'how many fights to play (default: 10000)', fromOne)
    .option('--seed <number>', 'the same seed prints the same forecast', wholeNumber)
    .option('--party <policy>', 'how the party plays: focus (the default), spread or careless')
    .option('--enemy <policy>', 'how the enemy plays, from the same list')
    .option('--threads <number>', 'the most threads to use (default: one for each core)', fromOne)
    .option('--show <number>', 'print the log of this one fight instead', fromOne)
    .option('--json', 'print one JSON value')
    .action(async (file: string | undefined, options: SimulateOptions) => {
      await (await import('./simulate')).simulate(file, options)
    })
}
