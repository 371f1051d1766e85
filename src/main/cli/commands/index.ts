import { simulateCommand } from './simulate'
import { oddsCommand } from './odds'
import { importCommand } from './import'
import { rollCommand } from './roll'
import type { Subcommand } from './subcommand'

export const SUBCOMMANDS: readonly Subcommand[] = [
  rollCommand,
  importCommand,
  oddsCommand,
  simulateCommand,
]
