import type { Subcommand } from '.'

export const importCommand: Subcommand = () => undefined
