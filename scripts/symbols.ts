import { readdir, readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

const ID = 'virtual:symbols.css'
const FONT = '@fontsource/dejavu-sans/files/dejavu-sans-latin-400-normal.woff2'
/** From the arrows to the dingbats. */
const SYMBOL = /[\u2190-\u27bf]/g

async function symbolsIn(folder: string): Promise<string[]> {
  const root = fileURLToPath(new URL(`../${folder}`, import.meta.url))
  const names = await readdir(root, { recursive: true })
  const texts = names
    .filter((name) => /(?<!\.test)\.(ts|vue|json)$/.test(name))
    .map((name) => readFile(join(root, name), 'utf8'))
  return (await Promise.all(texts)).join('').match(SYMBOL) ?? []
}

/**
 * The font `Symbols`: the arrows, ticks and stars that we use and Barlow lacks, so that they look
 * the same on every machine. They are 3 kB of a 250 kB font.
 */
export const symbolFont: Plugin = {
  name: 'symbol-font',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return undefined
    const symbols = await Promise.all(['src/core', 'src/renderer', 'resources'].map(symbolsIn))
    const whole = await readFile(createRequire(import.meta.url).resolve(FONT))
    const font = await subsetFont(whole, symbols.flat().join(''), { targetFormat: 'woff2' })
    return `@font-face {
      font-family: Symbols;
      font-weight: 400 600;
      src: url(data:font/woff2;base64,${font.toString('base64')});
    }`
  },
}
