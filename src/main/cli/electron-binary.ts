import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** The folder of the `electron` package, if it is installed. */
export function electronPackage(packageRoot: string): string | undefined {
  try {
    return dirname(
      createRequire(join(packageRoot, 'package.json')).resolve('electron/package.json'),
    )
  } catch {
    return undefined
  }
}

/** Looks for the binary as the package does. Asking the package itself would start a download. */
export function electronBinary(packageRoot: string): string | undefined {
  const folder = electronPackage(packageRoot)
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim())
  return existsSync(binary) ? binary : undefined
}
