import { Refusal } from '@core/refusal'
import { quoted } from '@core/words'
import type { Subcommand } from './subcommand'
import { readSeed } from '../text/numbers'

export const rollCommand: Subcommand = (program) => {
  program
    .command('roll')
    .description('roll dice')
    .argument('<dice...>', 'such as 3d6+2, d%, 1d10x10, 4d6kh3, 4dF or "5d10>=8"')
    .option('--seed <number>', 'the same seed rolls the same dice', readSeed)
    .option('--json', 'print the roll as JSON')
    // Dice can start with a minus, as in -d4+10.
    .allowUnknownOption()
    .action(async (words: string[], options: { seed?: number; json?: boolean }) => {
      const unknown = words.find((word) => word.startsWith('--'))
      if (unknown)
        throw new Refusal(`There is no option ${quoted(unknown)}. See rangefinder roll --help.`)
      const { rollReport } = await import('../text/roll-report')
      console.log(rollReport(words.join(' '), options))
    })
}
