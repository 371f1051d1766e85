import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { tempFolder } from '../src/main/testing/folders'
import { chooseHost } from './host'

const SUCCEEDS = `
  fs.mkdirSync(__dirname + '/dist')
  fs.writeFileSync(__dirname + '/dist/electron', '')
  fs.writeFileSync(__dirname + '/path.txt', 'electron')`
/** As the real installer ends. */
const failsWith = (error: string) => `console.error(${error}.stack); process.exit(1)`

function checkout(installer: string) {
  const root = tempFolder({
    'node_modules/electron/package.json': '{}',
    'node_modules/electron/install.js': `
      const fs = require('fs')
      fs.writeFileSync(__dirname + '/ran', '')
      ${installer}`,
  })
  const said = vi.spyOn(console, 'error').mockReturnValue()
  const announced = vi.spyOn(console, 'log').mockReturnValue()
  return {
    root,
    said,
    announced,
    installerRan: () => existsSync(join(root, 'node_modules/electron/ran')),
  }
}

afterEach(() => vi.restoreAllMocks())

describe('starting', () => {
  it('says that it downloads the binary, does so once, and keeps to the window', () => {
    const { root, said, announced, installerRan } = checkout(SUCCEEDS)
    expect(chooseHost(root, ['--data-dir', 'd'])).toEqual(['--data-dir', 'd'])
    expect([installerRan(), said.mock.calls]).toEqual([true, []])
    expect(chooseHost(root, [])).toEqual([])
    expect(announced.mock.calls).toEqual([[expect.stringMatching(/^Downloading Electron/)]])
  })

  it.each([
    [failsWith(`new TypeError('fetch failed')`), 'its download site could not be reached'],
    [failsWith(`new TypeError('terminated')`), 'the connection broke off'],
    [failsWith(`new Error('ENOSPC: no space left on device')`), 'ENOSPC: no space left on device'],
    [`throw new Error('Not on this platform.')`, 'Not on this platform'],
    [`require('@electron/absent')`, `Cannot find module '@electron/absent'`],
    ['process.exit(3)', 'its installer ended with status 3'],
  ])('after %s says why in a line, and goes to the browser', (installer, cause) => {
    const { root, said } = checkout(installer)
    expect(chooseHost(root, ['--no-open'])).toEqual(['--browser', '--no-open'])
    expect(said.mock.calls).toEqual([
      [`Electron could not be downloaded: ${cause}. Rangefinder will run in your browser.`],
    ])
  })

  it.each(['--browser', '--help', 'roll'])('with %s never touches the installer', (arg) => {
    const { root, installerRan } = checkout(SUCCEEDS)
    expect(chooseHost(root, [arg])).toEqual([arg])
    expect(installerRan()).toBe(false)
  })
})
