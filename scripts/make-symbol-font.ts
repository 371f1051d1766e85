/** Cuts the symbols that we use out of DejaVu Sans, 3 kB of its 250. The result is committed. */
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import subsetFont from 'subset-font'
import { cssRange, STYLES, symbolsInUse } from './symbols'

const FONT = '@fontsource/dejavu-sans/files/dejavu-sans-latin-400-normal.woff2'

const symbols = symbolsInUse()
const whole = readFileSync(createRequire(import.meta.url).resolve(FONT))
const font = await subsetFont(whole, symbols.join(''), { targetFormat: 'woff2' })
writeFileSync(join(STYLES, 'symbols.woff2'), font)
writeFileSync(
  join(STYLES, 'symbols.css'),
  `/* Made by \`npm run symbols\`, so that arrows, ticks and stars look the same on every machine. */
@font-face {
  font-family: Symbols;
  font-weight: 400 600;
  src: url(./symbols.woff2);
  unicode-range: ${symbols.map(cssRange).join(', ')};
}
`,
)
