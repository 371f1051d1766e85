import type { ContextMenuParams, MenuItemConstructorOptions as Item, WebContents } from 'electron'
import type { MenuCommand } from '../api/events'
import type { ElectronParts } from './electron'

export interface MenuContext {
  mac: boolean
  developing: boolean
  page: Pick<WebContents, 'undo' | 'redo'>
  send(command: MenuCommand): void
  showDataFolder(): void
}

const line: Item = { type: 'separator' }
const when = (condition: boolean, ...items: Item[]) => (condition ? items : [])

export function menuTemplate({ mac, developing, page, send, showDataFolder }: MenuContext): Item[] {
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
    click(_item, _window, { triggeredByAccelerator, metaKey }) {
      // Electron sets the first for any choice but a mouse click, so only ⌘ marks the key itself.
      if (mac && triggeredByAccelerator && metaKey) inText?.()
      else send(name)
    },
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

function contextItems({ isEditable, selectionText, editFlags }: ContextMenuParams): Item[] {
  if (!isEditable) return when(selectionText !== '', { role: 'copy' })
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    line,
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ]
}

/** Electron has no right-click menu of its own. Where the page shows one, this is not asked for. */
export function offerContextMenu({ Menu }: ElectronParts, contents: WebContents) {
  contents.on('context-menu', (_event, params) => {
    const items = contextItems(params)
    if (items.length === 0) return
    // The menu key opens it at the field, wherever the mouse is. macOS needs the frame for its services.
    const { x, y, frame, menuSourceType } = params
    const place = menuSourceType === 'keyboard' ? { x, y } : {}
    Menu.buildFromTemplate(items).popup({ ...place, frame: frame ?? undefined })
  })
}
