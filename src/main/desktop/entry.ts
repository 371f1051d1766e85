import { app, BrowserWindow, dialog, Menu, protocol, screen, session, shell } from 'electron'
import { fileURLToPath } from 'node:url'
import { startShell } from './shell'

// Not awaited: Electron only becomes ready once this module has finished loading.
void startShell(
  { app, BrowserWindow, dialog, Menu, protocol, screen, session, shell },
  {
    argv: process.argv,
    platform: process.platform,
    pages: {
      // This file is built to out/main/desktop.js.
      folder: fileURLToPath(new URL('../renderer', import.meta.url)),
      devServer: app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL,
    },
  },
)
