import type { Command } from 'commander'

/**
 * Adds one subcommand with `program.command(…)`. Its action loads what it needs with `import()`,
 * so that no command pays for another, and throws a `Refusal` for bad input.
 */
export type Subcommand = (program: Command) => void
