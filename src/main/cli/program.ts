import { Refusal } from '@core/refusal'
import { quoted } from '@core/words'
import { Command, CommanderError, InvalidArgumentError } from 'commander'
import { description, version } from '../../../package.json'
import { importCommand } from './commands/import'
import { oddsCommand } from './commands/odds'
import { rollCommand } from './commands/roll'
import { simulateCommand } from './commands/simulate'
import type { LaunchOptions } from './launch'

const BAD_INPUT = 2

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text)
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.')
}

function folder(text: string): string {
  if (text.trim()) return text
  throw new InvalidArgumentError('The folder has no name.')
}

/** Runs a command line, and gives the exit status. */
export async function run(
  args: readonly string[],
  launch: (options: LaunchOptions) => Promise<number>,
  subcommands = [rollCommand, importCommand, oddsCommand, simulateCommand],
): Promise<number> {
  let status = 0
  const program = new Command('rangefinder')
    .description(description)
    .version(version)
    .exitOverride()
    .enablePositionalOptions()
    .option('--browser', 'serve the app to your browser instead of opening a window')
    .option('--port <number>', 'the port for the browser; 0 picks a free one', port)
    .option('--data-dir <folder>', 'where campaigns and fights are kept', folder)
    .option('--no-open', 'print the address without opening the browser')
  for (const add of subcommands) add(program)

  // Set last, since a subcommand inherits it.
  program.allowExcessArguments().action(async (options: LaunchOptions) => {
    const [word] = program.args
    if (word !== undefined) {
      throw new Refusal(`There is no command ${quoted(word)}. See rangefinder --help.`)
    }
    status = await launch(options)
  })

  try {
    await program.parseAsync(args, { from: 'user' })
    return status
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT
    if (!(error instanceof Refusal)) throw error
    console.error(error.message)
    return BAD_INPUT
  }
}
