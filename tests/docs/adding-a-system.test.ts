import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

const EXAMPLE = 'src/core/systems/flintlock'

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n')
const sources = readdirSync(EXAMPLE)
  .filter((name) => !name.endsWith('.test.ts'))
  .map((name) => read(`${EXAMPLE}/${name}`))

it('shows only code that is the example’s own, or the Western’s definition', () => {
  const blocks = [...read('docs/dev/adding-a-system.md').matchAll(/```ts\n(.*?)```/gs)]
  const all = [...sources, read('src/core/systems/western/index.ts')].join('\n')
  expect(blocks.length).toBeGreaterThan(0)
  for (const [, code] of blocks) expect(all).toContain(code)
})

it('has an example of four files and under 400 lines', () => {
  expect(sources).toHaveLength(4)
  expect(sources.join('').split('\n').length).toBeLessThan(400)
})
