import { APP_ID, BACKGROUND } from '@main/desktop/electron'
import { EXTENSION } from '@core/import/export'
import { Packager } from 'electron-builder'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ROOT } from '../support/root'

const read = (path: string) => readFileSync(join(ROOT, path))

describe('the installers’ configuration', async () => {
  const packager = new Packager({ projectDir: ROOT })
  // It throws for a key or a value that electron-builder does not know.
  await packager.validateConfig()
  const { config } = packager

  it('agrees with the app on its id and its exports’ extension', () => {
    expect(config.appId).toBe(APP_ID)
    expect(config.fileAssociations).toMatchObject([{ ext: EXTENSION.slice(1) }])
  })

  it('unpacks each launch of the portable build into a folder of its own', () => {
    expect(config.portable?.unpackDirName).toBe(true)
  })

  it('lets a Linux desktop pair the window with its launcher', () => {
    const { desktopName } = JSON.parse(read('package.json').toString())
    expect(desktopName).toBe(`${config.linux?.executableName}.desktop`)
  })

  it('names icons and entitlements that are there, each in its own format', () => {
    const start = (path: unknown, length: number) =>
      read(String(path)).toString('latin1', 0, length)
    expect(start(config.win?.icon, 4)).toBe('\0\0\x01\0')
    expect(start(config.mac?.icon, 4)).toBe('icns')
    expect(start(`${config.linux?.icon}/512x512.png`, 4)).toBe('\x89PNG')
    expect(start(config.mac?.entitlements, 1000)).toContain('allow-jit')
  })
})

describe('the app’s look outside its pages', () => {
  const token = (name: string) =>
    new RegExp(`--${name}: (#\\w+)`).exec(read('src/renderer/styles/tokens.css').toString())?.[1]

  it('has the pages’ mark and colours', () => {
    const icon = read('build/icon.svg').toString()
    const mark = / d="[^"]+"/.exec(read('src/renderer/app/AppMark.vue').toString())?.[0]
    for (const part of [mark, token('accent'), token('surface')]) expect(icon).toContain(part)
    expect(read('src/renderer/public/icon.svg').toString(), 'run npm run icons').toBe(icon)
    expect(BACKGROUND).toBe(token('bg'))
  })
})
