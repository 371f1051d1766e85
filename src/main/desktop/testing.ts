import type * as Electron from 'electron'
import { onTestFinished, vi } from 'vitest'
import { fakeElectron, prevented } from '../testing/fake-electron'
import { tempFolder } from '../testing/folders'
import { HOME } from './electron'
import type { Launch } from './launch'
import { startShell } from './shell'

interface Options extends Partial<Launch> {
  folder?: string
  args?: string[]
  firstInstance?: boolean
  packaged?: boolean
}

/** A launch whose folders all last as long as the test. */
export function aLaunch(given: Partial<Launch>): Launch {
  return {
    argv: [],
    platform: 'darwin',
    pages: { folder: tempFolder({ 'index.html': 'Home' }), devServer: undefined },
    startedIn: tempFolder(),
    installedIn: undefined,
    profiles: tempFolder(),
    sandboxLost: false,
    ...given,
  }
}

/** Starts the shell on a fake Electron, and quits it when the test ends. */
export async function launch(options: Options = {}) {
  const { folder = tempFolder(), args = [], firstInstance, packaged, ...given } = options
  const fake = fakeElectron({ firstInstance, packaged })
  const complained = vi.spyOn(console, 'error').mockReturnValue()
  const started = aLaunch({ argv: ['rangefinder', `--data-dir=${folder}`, ...args], ...given })
  await startShell(fake.electron, started)
  async function quit() {
    if (prevented(fake.app, 'will-quit'))
      await vi.waitUntil(() => fake.app.exit.mock.lastCall, 10_000)
  }
  onTestFinished(() => quit().finally(vi.restoreAllMocks))

  const items = (fake.Menu.buildFromTemplate.mock.lastCall?.[0] ?? []).flatMap(
    ({ submenu }) => (submenu ?? []) as Electron.MenuItemConstructorOptions[],
  )
  return {
    ...fake,
    folder,
    profiles: started.profiles,
    profile: fake.app.setPath.mock.lastCall?.[1] ?? '',
    complained,
    quit,
    items,
    window() {
      if (!fake.windows[0]) throw new Error('There is no window')
      return fake.windows[0]
    },
    choose(label: string, how: Electron.KeyboardEvent = {}) {
      const item = items.find((each) => each.label === label)
      item?.click?.({} as Electron.MenuItem, undefined, how)
    },
    /** Opens the event stream, and gives a function that reads the shell's next event. */
    async listen() {
      const { body } = await fake.request(`${HOME}api/events`)
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
      return async () => {
        for (;;) {
          const data = /^data: (.*)/m.exec((await reader?.read())?.value ?? '')?.[1]
          const event = data && JSON.parse(data)
          if (event?.type === 'menu' || event?.type === 'file') return event
        }
      }
    },
  }
}
