import { fileURLToPath } from 'node:url'

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url))

export const alias = {
  '@core': folder('src/core'),
  '@main': folder('src/main'),
  '@renderer': folder('src/renderer'),
  '@resources': folder('resources'),
}
