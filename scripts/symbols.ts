import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const STYLES = join(ROOT, 'src', 'renderer', 'styles')

/** From the arrows to the dingbats, which Barlow lacks. */
const SYMBOL = /[\u2190-\u27bf]/g

/** Every such symbol that the app can show, in order. */
export function symbolsInUse(): string[] {
  const texts = ['src/core', 'src/renderer', 'resources'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.test)\.(ts|vue|json)$/.test(name))
      .map((name) => readFileSync(join(ROOT, folder, name), 'utf8')),
  )
  return [...new Set(texts.join('').match(SYMBOL))].sort()
}

export const cssRange = (symbol: string) => `U+${symbol.charCodeAt(0).toString(16).toUpperCase()}`
