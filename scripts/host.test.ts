import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { tempFolder } from '../src/main/testing/folders'
import { chooseHost } from './host'

const SUCCEEDS = `
  fs.mkdirSync(__dirname + '/dist')
  fs.writeFileSync(__dirname + '/dist/electron', '')
  fs.writeFileSync(__dirname + '/path.txt', 'electron')`
const FAILS = `throw new Error('offline')`

function checkout(installer: string) {
  const root = tempFolder({
    'node_modules/electron/package.json': '{}',
    'node_modules/electron/install.js': `
      const fs = require('fs')
      fs.writeFileSync(__dirname + '/ran', '')
      ${installer}`,
  })
  const said = vi.spyOn(console, 'error').mockReturnValue()
  return { root, said, installerRan: () => existsSync(join(root, 'node_modules/electron/ran')) }
}

afterEach(() => vi.restoreAllMocks())

describe('starting', () => {
  it('has the installer fetch the binary, and keeps to the window', () => {
    const { root, said, installerRan } = checkout(SUCCEEDS)
    expect(chooseHost(root, ['--data-dir', 'd'])).toEqual(['--data-dir', 'd'])
    expect([installerRan(), said.mock.calls]).toEqual([true, []])
  })

  it('says in one line that the installer failed, and goes to the browser', () => {
    const { root, said } = checkout(FAILS)
    expect(chooseHost(root, ['--no-open'])).toEqual(['--browser', '--no-open'])
    expect(said.mock.calls).toEqual([[expect.stringMatching(/^[^\n]*your browser\.$/)]])
  })

  it.each(['--browser', '--help', 'roll'])('with %s never touches the installer', (arg) => {
    const { root, installerRan } = checkout(SUCCEEDS)
    expect(chooseHost(root, [arg])).toEqual([arg])
    expect(installerRan()).toBe(false)
  })
})
