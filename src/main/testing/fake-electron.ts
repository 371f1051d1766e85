import type * as Electron from 'electron'
import { EventEmitter } from 'node:events'
import { vi } from 'vitest'
import type { ElectronParts } from '../desktop/electron'

/** Each member that a fake has must fit Electron's own declaration of it. */
type Fake<Real> = Partial<Omit<Real, keyof EventEmitter>>

/** Emits an event as Electron does, and tells whether a listener prevented its default. */
export function prevented(emitter: EventEmitter, name: string, fields = {}, ...rest: unknown[]) {
  const preventDefault = vi.fn()
  emitter.emit(name, { ...fields, preventDefault }, ...rest)
  return preventDefault.mock.calls.length > 0
}

class FakeContents extends EventEmitter implements Fake<Electron.WebContents> {
  undo = vi.fn()
  redo = vi.fn()
  reload = vi.fn()
  setWindowOpenHandler = vi.fn<Electron.WebContents['setWindowOpenHandler']>()
}

/** Electron as far as the shell uses it, with the order of calls that its docs demand. */
export function fakeElectron({ firstInstance = true, packaged = true } = {}) {
  let ready = false
  const windows: FakeWindow[] = []
  const demand = (condition: boolean, rule: string) => {
    if (!condition) throw new Error(rule)
  }

  const setPath = vi.fn<Electron.App['setPath']>()
  const app = Object.assign(new EventEmitter(), {
    isPackaged: packaged,
    getName: () => 'Rangefinder',
    getVersion: () => '1.2.3',
    setAboutPanelOptions: vi.fn<Electron.App['setAboutPanelOptions']>(),
    setAppUserModelId: vi.fn<Electron.App['setAppUserModelId']>(),
    setPath,
    requestSingleInstanceLock: vi.fn<Electron.App['requestSingleInstanceLock']>(() => {
      demand(setPath.mock.calls.length > 0, 'userData must be set before the lock')
      return firstInstance
    }),
    async whenReady() {
      await new Promise(setImmediate)
      ready = true
    },
    quit: vi.fn<Electron.App['quit']>(),
    exit: vi.fn<Electron.App['exit']>(),
  } satisfies Fake<Electron.App>)

  class FakeWindow
    extends EventEmitter
    implements Fake<Omit<Electron.BrowserWindow, 'webContents'>>
  {
    webContents = new FakeContents()
    bounds = { x: 0, y: 0, width: 1000, height: 700 }
    maximized = false
    destroyed = false
    /** Whether the page's `beforeunload` holds a close. */
    unsaved = false

    constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
      super()
      demand(ready, 'A window needs the app to be ready')
      windows.push(this)
      app.emit('web-contents-created', {}, this.webContents)
    }

    loadURL = vi.fn<Electron.BrowserWindow['loadURL']>(async () => undefined)
    focus = vi.fn()
    restore = vi.fn()
    maximize = () => void (this.maximized = true)
    isMaximized = () => this.maximized
    isMinimized = () => true
    isDestroyed = () => this.destroyed
    getNormalBounds = () => this.bounds

    close() {
      if (prevented(this, 'close')) return
      if (this.unsaved && !prevented(this.webContents, 'will-prevent-unload')) return
      this.destroyed = true
      this.emit('closed')
    }
  }

  const display = { workArea: { x: 0, y: 0, width: 1920, height: 1080 } } as Electron.Display
  const popup = vi.fn<Electron.Menu['popup']>()
  const parts = {
    app,
    BrowserWindow: FakeWindow,
    dialog: {
      showErrorBox: vi.fn<Electron.Dialog['showErrorBox']>(() =>
        demand(ready, 'Linux shows no dialog until the app is ready'),
      ),
      showMessageBox: vi.fn(async () => ({ response: 0, checkboxChecked: false })),
      showMessageBoxSync: vi.fn(() => 0),
    } satisfies Fake<Electron.Dialog>,
    Menu: {
      buildFromTemplate: vi.fn<
        (template: Electron.MenuItemConstructorOptions[]) => Fake<Electron.Menu>
      >(() => ({ popup })),
      setApplicationMenu: vi.fn<typeof Electron.Menu.setApplicationMenu>(),
    },
    protocol: {
      registerSchemesAsPrivileged: vi.fn<Electron.Protocol['registerSchemesAsPrivileged']>(() =>
        demand(!ready, 'Schemes must be registered before the app is ready'),
      ),
      handle: vi.fn<Electron.Protocol['handle']>(() => demand(ready, 'The app must be ready')),
    } satisfies Fake<Electron.Protocol>,
    screen: {
      getAllDisplays: () => [display],
      getPrimaryDisplay: () => display,
    } satisfies Fake<Electron.Screen>,
    session: {
      defaultSession: Object.assign(new EventEmitter(), {
        setSpellCheckerEnabled: vi.fn<Electron.Session['setSpellCheckerEnabled']>(),
        setSpellCheckerLanguages: vi.fn<Electron.Session['setSpellCheckerLanguages']>(),
        setPermissionCheckHandler: vi.fn<Electron.Session['setPermissionCheckHandler']>(),
        setPermissionRequestHandler: vi.fn<Electron.Session['setPermissionRequestHandler']>(),
      } satisfies Fake<Electron.Session>),
    },
    shell: {
      openExternal: vi.fn<Electron.Shell['openExternal']>(async () => undefined),
      openPath: vi.fn<Electron.Shell['openPath']>(async () => ''),
    } satisfies Fake<Electron.Shell>,
  } satisfies Record<keyof ElectronParts, unknown>

  return {
    ...parts,
    electron: parts as unknown as ElectronParts,
    windows,
    popup,
    /** Asks the protocol handler, as a page would. */
    async request(url: string, init?: RequestInit): Promise<Response> {
      const handler = parts.protocol.handle.mock.lastCall?.[1]
      if (!handler) throw new Error('No protocol is handled')
      return handler(new Request(url, init))
    },
  }
}
