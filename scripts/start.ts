import { fileURLToPath } from 'node:url'
import { chooseHost } from './host'
import { needsBuild } from './stale'

const root = fileURLToPath(new URL('..', import.meta.url))

if (needsBuild(root)) {
  console.log('Building Rangefinder…')
  const { build } = await import('electron-vite')
  await build({ logLevel: 'error', ignoreConfigWarning: true })
}

// The command runs in this process, so that whatever stops `npm start` stops the app.
process.argv.push(...chooseHost(root, process.argv.splice(2)))
await import(new URL('../out/main/cli.js', import.meta.url).href)
