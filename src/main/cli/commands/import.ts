import { DEFAULT_SYSTEM } from '@core/systems/registry'
import type { Subcommand } from './subcommand'

export const importCommand: Subcommand = (program) =>
  void program
    .command('import')
    .description('show what an import would read, and store nothing')
    .argument('<file>', 'stat blocks, a CSV roster, a roll table or a Rangefinder export')
    .option('--system <id>', `the rule system (default: ${DEFAULT_SYSTEM.id})`)
    .option('--json', 'print { records, problems } as JSON')
    .action(async (file: string, options: { system?: string; json?: boolean }) => {
      await (await import('../show-import')).showImport(file, options)
    })
