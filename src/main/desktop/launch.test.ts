import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { fakeElectron } from '../testing/fake-electron'
import { tempFolder } from '../testing/folders'
import { chooseDataFolder } from './data-folder'
import { readLaunch } from './launch'
import { startShell } from './shell'
import { aLaunch } from './testing'

/** The portable launcher and an installer's shortcut both start the app in its own folder. */
function started(args: string[], env: NodeJS.ProcessEnv = {}, packaged = true) {
  const own = tempFolder()
  const execPath = join(own, 'Rangefinder.exe')
  const process = { argv: [execPath, ...args], env, execPath, cwd: () => own }
  return readLaunch({ ...process, platform: 'win32' }, packaged, own)
}

describe('--data-dir', () => {
  it('begins beside the portable build, not in the folder that it is unpacked into', () => {
    const stick = tempFolder()
    const launch = started(['--data-dir', 'saves'], { PORTABLE_EXECUTABLE_DIR: stick })
    expect(chooseDataFolder(launch)).toBe(join(stick, 'saves'))
  })

  it('may be a full path elsewhere', () => {
    const folder = tempFolder()
    const launch = started([`--data-dir=${folder}`], { PORTABLE_EXECUTABLE_DIR: tempFolder() })
    expect(chooseDataFolder(launch)).toBe(folder)
  })

  it('begins in the working folder of a checkout', () => {
    const launch = started(['--data-dir=saves'], { PORTABLE_EXECUTABLE_DIR: tempFolder() }, false)
    expect(chooseDataFolder(launch)).toBe(join(launch.pages.folder, 'saves'))
  })

  it.each(['saves', '.'])('may not lead into the installed app, as %s does', (name) => {
    expect(() => chooseDataFolder(started(['--data-dir', name]))).toThrow('an update deletes')
  })

  it.each(['--data-dir', '--data-dir='])('needs a name, which %s lacks', (arg) => {
    expect(() => chooseDataFolder(started([arg]))).toThrow('needs the name of a folder')
  })
})

describe('an AppImage', () => {
  it('has lost its sandbox only if its launcher turned that off', () => {
    const env = { APPIMAGE: 'Rangefinder.AppImage' }
    const launches = [started(['--no-sandbox'], env), started([], env), started(['--no-sandbox'])]
    expect(launches.map(({ sandboxLost }) => sandboxLost)).toEqual([true, false, false])
  })

  it('then opens no window, and serves the browser until the GM quits', async () => {
    const { electron, dialog, shell, windows, app } = fakeElectron()
    const folder = tempFolder()
    const launch = aLaunch({ argv: [`--data-dir=${folder}`], sandboxLost: true })
    let page = ''
    dialog.showMessageBox.mockImplementation(async () => {
      page = await (await fetch(shell.openExternal.mock.lastCall?.[0] ?? '')).text()
      return { response: 0, checkboxChecked: false }
    })
    await startShell(electron, launch)
    expect([page, windows, app.exit.mock.calls]).toEqual(['Home', [], [[]]])
  })
})
