import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { chmod } from 'node:fs/promises'
import { resolve } from 'node:path'
import { alias } from './aliases'
import { compileAhead, openingChunks } from './scripts/chunks'
import { fetchAhead } from './scripts/fetch-ahead'
import { workerParts } from './scripts/worker-parts'
import { workerScript } from './scripts/worker-script'

// The bundles hold other people's code, whose licences must travel with it.
const license = { fileName: 'third-party-licenses.md' }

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
    plugins: [vue({ features: { optionsAPI: false } }), compileAhead, fetchAhead],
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
        output: {
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [{ name: openingChunks(), debugName: 'opening' }],
          },
        },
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
