import envPaths from 'env-paths'
import { dirname, join } from 'node:path'
import type { Pages } from '../api/site'

/** What the shell knows of how it was started. */
export interface Launch {
  argv: string[]
  platform: NodeJS.Platform
  pages: Pages
  /** Where a relative path among the arguments begins. */
  startedIn: string
  /** The packaged app's own folder. A checkout has none. */
  installedIn?: string
  /** Where this machine keeps Chromium's files. */
  profiles: string
  /** An AppImage's launcher turns the sandbox off, unasked, on a system that refuses it. */
  sandboxLost: boolean
}

type Process = Pick<NodeJS.Process, 'argv' | 'platform' | 'env' | 'execPath' | 'cwd'>

export function readLaunch(process: Process, packaged: boolean, pagesFolder: string): Launch {
  const { argv, platform, env } = process
  return {
    argv,
    platform,
    pages: { folder: pagesFolder, devServer: packaged ? undefined : env.RANGEFINDER_DEV_SERVER },
    // The portable build runs in a temporary folder, which is deleted when it ends.
    startedIn: (packaged && env.PORTABLE_EXECUTABLE_DIR) || process.cwd(),
    installedIn: packaged ? dirname(process.execPath) : undefined,
    profiles: join(envPaths('Rangefinder', { suffix: '' }).cache, 'profiles'),
    sandboxLost: packaged && Boolean(env.APPIMAGE) && argv.includes('--no-sandbox'),
  }
}
