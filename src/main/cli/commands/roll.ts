import type { Subcommand } from '.'

export const rollCommand: Subcommand = () => undefined
