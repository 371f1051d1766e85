import { relative, resolve } from 'node:path'
import { build, normalizePath, type Plugin, type Rolldown } from 'vite'
import { alias } from '../aliases'
import { workerParts } from './worker-parts'

const QUERY = '?nodeWorker'
const PREFIX = '\0worker-script:'

/**
 * In one CommonJS script that keeps its `const`s, V8 knows that no function or table is ever replaced.
 * Among modules, or with Vite's `var`s, it checks at every use, and a forecast is some 15% slower.
 */
export const ONE_SCRIPT = {
  format: 'cjs',
  strict: true,
  codeSplitting: false,
  topLevelVar: false,
} as const

/** Builds each `?nodeWorker` import as one such script. */
export const workerScript: Plugin = {
  name: 'worker-script',
  resolveId: {
    order: 'pre',
    async handler(id, importer) {
      if (!id.endsWith(QUERY)) return undefined
      const file = await this.resolve(id.slice(0, -QUERY.length), importer)
      // The id appears in the bundle, which must not name the folder that it was built in.
      return file && PREFIX + normalizePath(relative('.', file.id))
    },
  },
  // Vite would make it a path on a web server.
  resolveFileUrl: {
    order: 'pre',
    handler: ({ moduleId, relativePath }) =>
      moduleId.startsWith(PREFIX) ? JSON.stringify(relativePath) : null,
  },
  async load(id) {
    if (!id.startsWith(PREFIX)) return undefined
    const { output } = (await build({
      configFile: false,
      logLevel: 'warn',
      resolve: { alias },
      plugins: [workerParts()],
      ssr: { noExternal: true },
      build: {
        ssr: resolve(id.slice(PREFIX.length)),
        write: false,
        rolldownOptions: { output: ONE_SCRIPT },
      },
    })) as Rolldown.RolldownOutput
    const file = this.emitFile({ type: 'asset', name: 'worker.cjs', source: output[0].code })
    return `
      import { Worker } from 'node:worker_threads'
      export default (options) =>
        new Worker(new URL(import.meta.ROLLUP_FILE_URL_${file}, import.meta.url), options)`
  },
}
