import type { Command } from 'commander'
import { simulateCommand } from './simulate'
import { oddsCommand } from './odds'
import { importCommand } from './import'
import { rollCommand } from './roll'

/**
 * Adds one subcommand with `program.command(…)`. Its action loads what it needs with `import()`,
 * so that no command pays for another, and throws a `Refusal` for bad input.
 */
export type Subcommand = (program: Command) => void

export const SUBCOMMANDS: readonly Subcommand[] = [
  rollCommand,
  importCommand,
  oddsCommand,
  simulateCommand,
]
