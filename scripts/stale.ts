import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

const OUTPUTS = ['out/main/cli.js', 'out/main/desktop.js', 'out/renderer/index.html']
const INPUTS = [
  'src',
  'resources',
  'scripts',
  'aliases.ts',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]

/** When a file, or anything in a folder, last changed. 0 if it is not there. */
function changedAt(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))))
}

export function needsBuild(root: string): boolean {
  const times = (paths: string[]) => paths.map((path) => changedAt(join(root, path)))
  return Math.min(...times(OUTPUTS)) <= Math.max(...times(INPUTS))
}
