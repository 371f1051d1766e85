import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { cssRange, STYLES, symbolsInUse } from './symbols'

it('has every symbol that the app shows in the committed font (npm run symbols)', () => {
  const css = readFileSync(join(STYLES, 'symbols.css'), 'utf8')
  const symbols = symbolsInUse()
  expect(symbols).toContain('→')
  expect(symbols.filter((symbol) => !css.includes(cssRange(symbol)))).toEqual([])
})
