import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { tempFolder } from '../testing/folders'
import { makeProfile, takeOverProfile } from './profile'
import { launch } from './testing'

describe('Chromium’s profile', () => {
  it('stays on this machine, with the window’s place', async () => {
    const { folder, profile, profiles, window } = await launch()
    window().close()
    expect(dirname(profile)).toBe(profiles)
    expect(readdirSync(profile)).toContain('window.json')
    expect(readdirSync(folder)).not.toContain('desktop')
  })

  it('is one for each data folder, by whatever name and before it exists', async () => {
    const [profiles, parent] = [tempFolder(), tempFolder()]
    const link = join(tempFolder(), 'link')
    // Windows lets anyone make a junction, and other systems make a plain link.
    symlinkSync(parent, link, 'junction')
    const { profile } = await launch({ folder: join(link, 'saves'), profiles })
    expect(makeProfile(profiles, join(parent, 'saves'))).toBe(profile)
    expect(makeProfile(profiles, join(parent, 'other'))).not.toBe(profile)
  })

  it('is found by a second launch without making a data folder that has vanished', async () => {
    const folder = join(tempFolder(), 'stick', 'saves')
    const { app } = await launch({ folder, firstInstance: false })
    expect(app.quit).toHaveBeenCalled()
    expect(existsSync(dirname(folder))).toBe(false)
  })

  it('is named, and not the data folder, when it cannot be made', async () => {
    const profiles = join(tempFolder({ file: '' }), 'file')
    const { dialog } = await launch({ profiles })
    expect(dialog.showErrorBox.mock.lastCall?.[1]).toContain(`its files in ${profiles}`)
  })
})

describe('a profile that version 0.1 left in the data folder', () => {
  const STORED = 'Local Storage/leveldb/000003.log'
  const bounds = { x: 30, y: 40, width: 900, height: 600 }
  const oldFolder = () =>
    tempFolder({
      [`desktop/${STORED}`]: 'light theme',
      'desktop/window.json': JSON.stringify({ bounds, maximized: false }),
      'desktop/SingletonLock': 'another laptop',
      'desktop/Cache/data': '',
    })

  it('gives its storage and the window’s place, and no cache or lock', async () => {
    const { profile, window, folder } = await launch({ folder: oldFolder() })
    expect(window().options).toMatchObject(bounds)
    expect(readdirSync(profile).sort()).toEqual(['Local Storage', 'data-folder.txt', 'window.json'])
    expect(readFileSync(join(profile, STORED), 'utf8')).toBe('light theme')
    expect(existsSync(join(folder, 'desktop', STORED))).toBe(true)
  })

  it('is taken over only once', async () => {
    const [profile, folder] = [tempFolder(), oldFolder()]
    await takeOverProfile(profile, folder)
    writeFileSync(join(profile, STORED), 'dark theme')
    await takeOverProfile(profile, folder)
    expect(readFileSync(join(profile, STORED), 'utf8')).toBe('dark theme')
  })

  it('is reported if it cannot be copied, and the window still opens', async () => {
    const [profiles, folder] = [tempFolder(), oldFolder()]
    writeFileSync(join(makeProfile(profiles, folder), 'Local Storage'), 'a file in the way')
    const { dialog, windows } = await launch({ folder, profiles })
    expect(dialog.showErrorBox.mock.lastCall?.[0]).toContain('could not be carried over')
    expect(windows).toHaveLength(1)
  })
})
