import type { Subcommand } from '.'

export const oddsCommand: Subcommand = () => undefined
