import envPaths from 'env-paths'
import { dirname, join } from 'node:path'

/** What the shell knows of how it was started. */
export type Launch = ReturnType<typeof readLaunch>

type Process = Pick<NodeJS.Process, 'argv' | 'platform' | 'env' | 'execPath' | 'cwd'>

export function readLaunch(process: Process, packaged: boolean, pagesFolder: string) {
  const { argv, platform, env } = process
  return {
    argv,
    platform,
    pages: { folder: pagesFolder, devServer: packaged ? undefined : env.RANGEFINDER_DEV_SERVER },
    // Where a relative path begins. The portable build runs in a temporary folder, so not there.
    startedIn: (packaged && env.PORTABLE_EXECUTABLE_DIR) || process.cwd(),
    /** The packaged app's own folder. A checkout has none. */
    installedIn: packaged ? dirname(process.execPath) : undefined,
    /** Where this machine keeps Chromium's files. */
    profiles: join(envPaths('Rangefinder', { suffix: '' }).cache, 'profiles'),
    /** An AppImage's launcher turns the sandbox off, unasked, on a system that refuses it. */
    sandboxLost: packaged && Boolean(env.APPIMAGE) && argv.includes('--no-sandbox'),
  }
}
