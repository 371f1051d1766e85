import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { tempFolder } from '../src/main/testing/folders'
import { ensureChromium, findChromium } from './chromium'

function machine({ installed = false, isRoot = false, isDebian = false, online = true }) {
  const commands: string[] = []
  return {
    commands,
    isRoot,
    isDebian,
    find: () => (installed ? '/chromium' : undefined),
    run(program: string, args: string[]) {
      commands.push([program, ...args].join(' '))
      installed ||= online && args.includes('install')
      return online
    },
  }
}

describe('the browser for the tests', () => {
  // Windows cannot run a shell script, and a browser there is not asked for its version.
  it.skipIf(process.platform === 'win32')('is the first on the path that really runs', () => {
    const PATH = tempFolder({
      'chromium-browser': '#!/bin/sh\nexit 1',
      'google-chrome': '#!/bin/sh',
    })
    expect(findChromium({ PATH })).toBe(join(PATH, 'google-chrome'))
  })

  it.each([
    ['nothing if there is one', { installed: true }, []],
    [
      "Debian's as root on Debian",
      { isRoot: true, isDebian: true },
      [/update/, /^apt-get install/],
    ],
    ["Playwright's as another user", { isDebian: true }, [/playwright.* install .*chromium$/]],
    ["Playwright's as root elsewhere", { isRoot: true }, [/playwright.* install .*--with-deps/]],
  ])('takes installing %s', (_, facts, commands) => {
    const fake = machine(facts)
    expect(ensureChromium(fake)).toBe('/chromium')
    expect(fake.commands).toEqual(commands.map((command) => expect.stringMatching(command)))
  })

  it('fails the run when none can be had', () => {
    expect(() => ensureChromium(machine({ online: false }))).toThrow('need Chrome or Chromium')
  })
})
