import type { Subcommand } from '.'

export const simulateCommand: Subcommand = () => undefined
