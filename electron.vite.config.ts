import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { chmod } from 'node:fs/promises'
import { relative, resolve } from 'node:path'
import { normalizePath, type Rolldown } from 'vite'
import { alias } from './aliases'
import { workerParts } from './scripts/worker-parts'
import { workerScript } from './scripts/worker-script'

// The bundles hold other people's code, whose licences must travel with it.
const license = { fileName: 'third-party-licenses.md' }

const chunk = (name: string, ...roots: RegExp[]) => ({
  name,
  test: (id: string) => roots.some((root) => root.test(normalizePath(id))),
})

/** What a rule system loads to make its tracker. */
const TRACKER =
  /\/(?:systems|resources)\/[\w-]+\/((game|engine|view\/index|view)\.ts|sample-fight\.json)$/

/** Names the chunk of a system's own module, if the system's tracker imports it. */
function rulesChunk(id: string, graph: Rolldown.ChunkingContext) {
  const path = normalizePath(relative('.', id))
  const system = /^(?:src\/core\/systems|resources)\/([\w-]+)\//.exec(path)?.[1]
  if (!system) return null
  const users = new Set([id])
  for (const user of users) graph.getModuleInfo(user)?.importers.forEach((one) => users.add(one))
  return [...users].some((user) => TRACKER.test(normalizePath(user))) ? `rules-${system}` : null
}

/**
 * The pages' scripts. Each chunk takes its roots and all that they import, short of what an earlier
 * one has taken. Left alone, the bundler makes opening a fight wait for dozens of small files.
 */
const CHUNKS = [
  // All that the player page imports. It must not load `app`, which would start the GM's screens.
  chunk('base', /\/PlayerScreen\.vue$/, /\/@vue\/runtime-dom\//),
  { name: rulesChunk, debugName: 'rules', includeDependenciesRecursively: false },
  // It has the code that the trackers share too, so that no system loads another.
  chunk('app', /\/renderer\/main\.ts$/, /\/fight\/view\/tracker\.ts$/, TRACKER),
  chunk('dialogs', /\/(TrackerDialogs|UiEmpty)\.vue$/),
  chunk('forecast', /\/LiveForecast\.vue$/),
  chunk('home', /\/FirstScreen\.vue$/),
  chunk('campaign', /\/renderer\/(campaigns|library|prep)\/.*(Screen\.vue|Layout\.vue|enter\.ts)$/),
]

export default defineConfig({
  // `dependencies` holds only what cannot be bundled, and electron-vite leaves those outside.
  // `open` is one: it declares a `__dirname`, which collides with the one that electron-vite adds.
  main: {
    resolve: { alias },
    plugins: [
      workerScript,
      { name: 'executable-cli', writeBundle: () => chmod('out/main/cli.js', 0o755) },
    ],
    build: {
      // The command line runs on the user's own Node, which may be older than Electron's.
      target: 'node20.19',
      license,
      rolldownOptions: {
        input: { desktop: 'src/main/desktop/entry.ts', cli: 'src/main/cli/entry.ts' },
      },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } })],
    // Module workers are not documented to work on a custom scheme.
    worker: { format: 'iife', plugins: () => [workerParts()] },
    // The same pages run in the user's own browser, so Electron's Chromium cannot be the target.
    build: {
      minify: true,
      // A request costs more than reading the whole style sheet does.
      cssCodeSplit: false,
      // Every screen needs the three Latin fonts, so they come inside it.
      assetsInlineLimit: (file) => /-latin-\d+-normal\.woff2$/.test(file) || undefined,
      license,
      target: 'es2023',
      rolldownOptions: {
        // Absolute, since the dev server looks for them from another folder than the build does.
        input: ['index', 'player'].map((page) => resolve(`src/renderer/${page}.html`)),
        output: { codeSplitting: { groups: CHUNKS } },
      },
    },
    // Each host fetches the pages from this server. Only hot reload talks to it directly.
    server: {
      host: '127.0.0.1',
      port: 17437,
      strictPort: true,
      hmr: { host: '127.0.0.1', clientPort: 17437 },
    },
  },
})
