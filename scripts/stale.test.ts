import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { tempFolder } from '../src/main/testing/folders'
import { needsBuild } from './stale'

it('builds a fresh clone', () => {
  expect(needsBuild(tempFolder({ 'src/a.ts': '' }))).toBe(true)
})

it('builds again only once a source has changed', () => {
  const outputs = ['out/main/cli.js', 'out/main/desktop.js', 'out/renderer/index.html']
  const root = tempFolder(
    Object.fromEntries([...outputs, 'src/deep/a.ts'].map((name) => [name, ''])),
  )
  const now = Date.now() / 1000
  for (const output of outputs) utimesSync(join(root, output), now, now + 10)
  expect(needsBuild(root)).toBe(false)
  utimesSync(join(root, 'src/deep/a.ts'), now, now + 20)
  expect(needsBuild(root)).toBe(true)
})
