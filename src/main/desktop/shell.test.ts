import { LIMITS } from '@core/limits'
import type * as Electron from 'electron'
import { EventEmitter } from 'node:events'
import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { prevented } from '../testing/fake-electron'
import { aFight } from '../testing/fixtures'
import { tempFolder } from '../testing/folders'
import { someSaves } from '../testing/saves'
import { APP_ID, HOME, WINDOW_OPEN } from './electron'
import { launch } from './testing'

describe('the shell', () => {
  it('serves the pages and the API on its own scheme', async () => {
    const { request, window, protocol } = await launch()
    expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
      {
        scheme: 'app',
        privileges: {
          standard: true,
          secure: true,
          supportFetchAPI: true,
          stream: true,
          codeCache: true,
        },
      },
    ])
    expect(window().loadURL).toHaveBeenCalledWith(HOME)
    expect(window().options.show).not.toBe(false)
    const page = await request(HOME)
    expect(await page.text()).toBe('Home')
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'")

    const headers = { 'content-type': 'application/json' }
    const body = JSON.stringify({ state: aFight() })
    await request(`${HOME}api/documents/fights/a`, { method: 'PUT', headers, body })
    expect(await (await request(`${HOME}api/fights`)).json()).toMatchObject([{ id: 'a' }])
    expect((await request('app://other/api/fights')).status).toBe(404)
  })

  it('gives way to a window that is already open', async () => {
    const { app, windows } = await launch({ firstInstance: false })
    expect(app.quit).toHaveBeenCalled()
    expect(windows).toEqual([])
  })

  it('says so when the browser host has the data folder', async () => {
    const { dialog, app } = await launch({ folder: (await someSaves()).folder })
    expect(dialog.showErrorBox.mock.lastCall?.[1]).toContain('already running')
    expect(app.exit).toHaveBeenCalledWith(2)
  })

  it('says so when the data folder cannot be made', async () => {
    const { dialog } = await launch({ folder: join(tempFolder({ file: '' }), 'file', 'data') })
    expect(dialog.showErrorBox.mock.lastCall?.[1]).toContain('cannot be used')
  })

  it('tells Linux its icon and version, and Windows its id', async () => {
    const linux = await launch({ platform: 'linux' })
    expect(linux.window().options.icon).toMatch(/icon\.png$/)
    expect(linux.app.setAboutPanelOptions.mock.lastCall?.[0].applicationVersion).toBe('1.2.3')
    expect((await launch({ platform: 'win32' })).app.setAppUserModelId).toHaveBeenCalledWith(APP_ID)
  })

  it('takes a file that is given as a URL', async () => {
    const path = join(tempFolder({ 'my war.rangefinder': 'A' }), 'my war.rangefinder')
    const next = await (await launch({ args: [pathToFileURL(path).href] })).listen()
    expect(await next()).toEqual({ type: 'file', name: 'my war.rangefinder', text: 'A' })
  })

  it('passes on files from its launch, a second launch and macOS', async () => {
    const files = tempFolder({ 'a.rangefinder': 'A', 'b.rangefinder': 'B', 'c.rangefinder': 'C' })
    const { app, listen, window } = await launch({ args: [join(files, 'a.rangefinder')] })
    const next = await listen()
    expect(await next()).toEqual({ type: 'file', name: 'a.rangefinder', text: 'A' })
    const args = ['b.rangefinder', '--flag']
    const second = await launch({ args, startedIn: files, firstInstance: false })
    const data = second.app.requestSingleInstanceLock.mock.lastCall?.[0]
    app.emit('second-instance', {}, [], '/elsewhere', data)
    expect(await next()).toMatchObject({ text: 'B' })
    expect(window().focus).toHaveBeenCalled()
    expect(prevented(app, 'open-file', {}, join(files, 'c.rangefinder'))).toBe(true)
    expect(await next()).toMatchObject({ text: 'C' })
  })

  it('refuses a file past the limit', async () => {
    const path = join(tempFolder({ 'big.rangefinder': '' }), 'big.rangefinder')
    truncateSync(path, LIMITS.importBytes + 1)
    const { dialog } = await launch({ args: [path] })
    expect(dialog.showErrorBox.mock.lastCall?.[1]).toContain('limit of 64 MB')
  })

  it('shows only its own pages', async () => {
    const { window, shell } = await launch()
    const contents = window().webContents
    const open = (url: string) =>
      contents.setWindowOpenHandler.mock.lastCall?.[0]({ url } as Electron.HandlerDetails).action
    expect(prevented(contents, 'will-navigate', { url: `${HOME}#/fight` })).toBe(false)
    expect(prevented(contents, 'will-navigate', { url: 'file:///dropped.txt' })).toBe(true)
    expect([open(`${HOME}player.html`), open('https://rules.invalid/')]).toEqual(['allow', 'deny'])
    expect(shell.openExternal.mock.calls).toEqual([['https://rules.invalid/']])
  })

  it('grants only what the app uses, and fetches no dictionaries', async () => {
    const session = (await launch()).session.defaultSession
    const answer = vi.fn()
    const ask = session.setPermissionRequestHandler.mock.lastCall?.[0]
    for (const permission of ['fullscreen', 'screen-wake-lock', 'media'] as const) {
      ask?.({} as Electron.WebContents, permission, answer, {} as Electron.PermissionRequest)
    }
    expect(answer.mock.calls).toEqual([[true], [true], [false]])
    expect(session.setSpellCheckerEnabled).toHaveBeenCalledWith(false)
    expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([])
  })
})

describe('the menu', () => {
  const BY_KEYBOARD = { triggeredByAccelerator: true }

  it.each(['linux', 'win32', 'darwin'] as const)(
    'on %s sends what is chosen, by mouse or by keyboard',
    async (platform) => {
      const { choose, listen, window } = await launch({ platform })
      const next = await listen()
      const commands = { Undo: 'undo', Redo: 'redo', 'Command Palette': 'palette' }
      for (const how of [{}, BY_KEYBOARD]) {
        for (const [label, command] of Object.entries(commands)) {
          choose(label, how)
          expect(await next()).toEqual({ type: 'menu', command })
        }
      }
      expect(window().webContents.undo).not.toHaveBeenCalled()
    },
  )

  it('leaves the keys to the page, and takes a ⌘Z that it passes on as a text edit', async () => {
    const { choose, listen, window, items } = await launch({ platform: 'darwin' })
    const next = await listen()
    for (const label of ['Undo', 'Redo', 'Command Palette']) {
      choose(label, { ...BY_KEYBOARD, metaKey: true })
    }
    choose('Home')
    expect(await next()).toEqual({ type: 'menu', command: 'home' })
    expect(window().webContents.undo).toHaveBeenCalledOnce()
    expect(window().webContents.redo).toHaveBeenCalledOnce()
    const shownOnly = items.filter((item) => item.registerAccelerator === false)
    expect(shownOnly.map(({ label }) => label)).toEqual(['Undo', 'Redo', 'Command Palette'])
  })

  it('names the data folder when the system cannot show it', async () => {
    const { choose, shell, dialog, folder } = await launch()
    shell.openPath.mockResolvedValue('No application')
    choose('Show Data Folder')
    await vi.waitFor(() => expect(dialog.showErrorBox.mock.lastCall?.[1]).toContain(folder))
  })

  it('has the roles that copy and paste need on macOS', async () => {
    const roles = (await launch()).items.map(({ role }) => role)
    expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll']))
  })
})

describe('a right click', () => {
  const editFlags = { canCut: false, canCopy: false, canPaste: true, canSelectAll: true }

  it.each([
    ['in a field', { isEditable: true, selectionText: '' }, ['paste', 'selectAll']],
    ['on selected text', { isEditable: false, selectionText: 'Voss' }, ['copy']],
    ['elsewhere', { isEditable: false, selectionText: '' }, []],
  ])('%s offers what can be done there', async (_, params, roles) => {
    const { window, Menu, popup } = await launch()
    Menu.buildFromTemplate.mockClear()
    window().webContents.emit('context-menu', {}, { ...params, editFlags })
    const items = Menu.buildFromTemplate.mock.lastCall?.[0] ?? []
    expect(items.flatMap(({ role, enabled = true }) => (enabled && role) || [])).toEqual(roles)
    expect(popup).toHaveBeenCalledTimes(roles.length > 0 ? 1 : 0)
  })
})

describe('an export', () => {
  it.each([
    ['completed', []],
    ['cancelled', []],
    ['interrupted', ['Coast.rangefinder was not saved']],
  ])('has its name on the dialog, and when %s reports %j', async (state, errors) => {
    const { session, dialog } = await launch()
    const item = Object.assign(new EventEmitter(), {
      getFilename: () => 'Coast.rangefinder',
      setSaveDialogOptions: vi.fn(),
    })
    session.defaultSession.emit('will-download', {}, item)
    expect(item.setSaveDialogOptions.mock.lastCall).toMatchObject([
      { title: 'Save Coast.rangefinder', filters: [{ extensions: ['rangefinder'] }] },
    ])
    item.emit('done', {}, state)
    expect(dialog.showErrorBox.mock.calls.map(([title]) => title)).toEqual(errors)
  })
})

describe('the window', () => {
  async function reopenedFrom(x: number) {
    const first = await launch()
    Object.assign(first.window(), {
      bounds: { x, y: 40, width: 900, height: 600 },
      maximized: true,
    })
    first.window().close()
    await first.quit()
    return (await launch({ folder: first.folder, profiles: first.profiles })).window()
  }

  it('opens where it was', async () => {
    const options = { x: 30, y: 40, width: 900, height: 600 }
    expect(await reopenedFrom(30)).toMatchObject({ options, maximized: true })
  })

  it('opens on the main screen if its own has gone', async () => {
    expect((await reopenedFrom(2500)).options).not.toHaveProperty('x')
  })

  it('offers to reload a page that has crashed', async () => {
    const { webContents } = (await launch()).window()
    webContents.emit('render-process-gone', {}, { reason: 'oom' })
    await vi.waitFor(() => expect(webContents.reload).toHaveBeenCalledOnce())
  })

  it('ends if its page dies at launch, so that the command line can go on', async () => {
    const { window, app, dialog, complained } = await launch({ packaged: false })
    window().webContents.emit('render-process-gone', {}, { reason: 'launch-failed' })
    expect(complained).toHaveBeenCalledWith(expect.stringContaining('launch-failed'))
    expect(app.exit).toHaveBeenCalledWith(1)
    expect(dialog.showMessageBox).not.toHaveBeenCalled()
    app.exit.mockClear()
  })

  it('tells the command line when its page has loaded, and outlives a later crash', async () => {
    const { window, app } = await launch({ packaged: false })
    const said = vi.spyOn(console, 'log').mockReturnValue()
    window().webContents.emit('did-finish-load')
    expect(said).toHaveBeenCalledWith(WINDOW_OPEN)
    window().webContents.emit('render-process-gone', {}, { reason: 'oom' })
    await vi.waitFor(() => expect(window().webContents.reload).toHaveBeenCalledOnce())
    expect(app.exit).not.toHaveBeenCalled()
  })

  async function closedWhileUnsaved() {
    const shell = await launch()
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    shell.window().unsaved = true
    shell.window().close()
    return shell
  }

  it('closes by itself once the saves are answered', async () => {
    const { window, dialog, app } = await closedWhileUnsaved()
    vi.advanceTimersByTime(500)
    expect(window().destroyed).toBe(false)
    window().unsaved = false
    vi.runAllTimers()
    expect(app.quit).toHaveBeenCalled()
    expect(dialog.showMessageBoxSync).not.toHaveBeenCalled()
  })

  it.each([
    [0, false],
    [1, true],
  ])('asks when they are not, and follows answer %i', async (choice, closed) => {
    const { window, dialog } = await closedWhileUnsaved()
    dialog.showMessageBoxSync.mockReturnValue(choice)
    vi.runAllTimers()
    expect(dialog.showMessageBoxSync).toHaveBeenCalledExactlyOnceWith(
      window(),
      expect.objectContaining({ detail: expect.stringContaining('“Save my work to a file”') }),
    )
    expect(window().destroyed).toBe(closed)
  })
})
