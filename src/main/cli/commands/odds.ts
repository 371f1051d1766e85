import { LIMITS } from '@core/limits'
import { noOddsText, type Odds, type Question } from '@core/odds/odds'
import { Refusal } from '@core/refusal'
import { DEFAULT_SYSTEM, SYSTEMS, systemById } from '@core/systems/registry'
import type { RuleSystem } from '@core/definition/system'
import { listed } from '@core/words'
import { Command, Option } from 'commander'
import type { Subcommand } from './subcommand'
import { wholeNumber } from '../text/numbers'

const DESCRIPTION = 'work out the exact odds of one attack'

const SYSTEM_IDS = SYSTEMS.map(({ id }) => id)

const systemOption = () =>
  new Option('--system <id>', `the rule system: ${listed(SYSTEM_IDS, 'or')}`).default(
    DEFAULT_SYSTEM.id,
  )

/** The command as one system has it: with its own flags, and help in its own words. */
function commandFor({ name }: RuleSystem, odds: Odds): Command {
  const { example, words } = odds
  const exampleOptions = Object.entries(example).map(([option, text]) => `--${option} "${text}"`)
  const command = new Command('rangefinder odds')
    .description(DESCRIPTION)
    .exitOverride()
    .addOption(systemOption())
    .requiredOption('--attacker <text>', 'the attacker’s stat line')
    .requiredOption('--weapon <text>', 'the weapon’s stat line')
    .requiredOption('--target <text>', 'the target’s stat line')
    .requiredOption('--range <range>', words.range)
    .option('--cover <number>', words.cover, wholeNumber('Cover', 0, LIMITS.number))
    .option('--closing', 'the target has closed in')
    .option('--json', 'print the odds as JSON')
    .addHelpText('after', `\nExample:\n  rangefinder odds ${exampleOptions.join(' \\\n    ')}`)
  const own = odds.flags.map((flag) =>
    new Option(`--${flag.name}${flag.value ? ` <${flag.value}>` : ''}`, flag.text).helpGroup(
      `Options for ${name}:`,
    ),
  )
  for (const option of own) command.addOption(option)

  return command.action(async (options: Question & { json?: boolean }) => {
    const flags: Record<string, string | true> = {}
    for (const option of own) {
      const value = command.getOptionValue(option.attributeName())
      if (value !== undefined) flags[option.name()] = value
    }
    const answer = odds.ask({ ...options, flags })
    const { oddsJson, oddsReport } = await import('../text/odds-report')
    console.log(options.json ? oddsJson(answer) : oddsReport(answer))
  })
}

/** Which options there are depends on `--system`, so that one is read first and the rest after. */
export const oddsCommand: Subcommand = (program) => {
  program
    .command('odds')
    .description(DESCRIPTION)
    .addOption(systemOption())
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (options: { system: string }, { args }: Command) => {
      const system = systemById(options.system)
      if (!system.odds) throw new Refusal(noOddsText(system))
      await commandFor(system, await system.odds()).parseAsync(args, { from: 'user' })
    })
}
