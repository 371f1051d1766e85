import type { MenuItemConstructorOptions as Item, WebContents } from 'electron'
import type { MenuCommand } from '../api/events'

export interface MenuContext {
  mac: boolean
  developing: boolean
  page: Pick<WebContents, 'undo' | 'redo'>
  send(command: MenuCommand): void
  showDataFolder(): void
}

export function menuTemplate({ mac, developing, page, send, showDataFolder }: MenuContext): Item[] {
  const line: Item = { type: 'separator' }
  const when = (condition: boolean, ...items: Item[]) => (condition ? items : [])

  const command = (label: string, name: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(name),
  })

  /**
   * The page handles this key itself, so the menu only shows it. macOS registers it regardless,
   * and passes on a press that the page left alone, as in a text field, where it is a text edit.
   */
  const pageKey = (label: string, name: MenuCommand, key: string, inText?: () => void): Item => ({
    label,
    accelerator: key,
    registerAccelerator: false,
    click: (_item, _window, event) => (event.triggeredByAccelerator ? inText?.() : send(name)),
  })

  return [
    ...when(mac, { role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        command('Home', 'home'),
        line,
        command('Import…', 'import', 'CmdOrCtrl+O'),
        command('Export…', 'export', 'CmdOrCtrl+Shift+S'),
        command('Print…', 'print', 'CmdOrCtrl+P'),
        line,
        { label: 'Show Data Folder', click: showDataFolder },
        line,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        pageKey('Undo', 'undo', 'CmdOrCtrl+Z', () => page.undo()),
        pageKey('Redo', 'redo', 'CmdOrCtrl+Shift+Z', () => page.redo()),
        line,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        pageKey('Command Palette', 'palette', 'CmdOrCtrl+K'),
        line,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        ...when(developing, line, { role: 'reload' }, { role: 'toggleDevTools' }),
      ],
    },
    ...when(mac, { role: 'windowMenu' }),
    { role: 'help', submenu: [command('Keys', 'keys'), ...when(!mac, { role: 'about' })] },
  ]
}
