import { app, BrowserWindow, dialog, Menu, protocol, screen, session, shell } from 'electron'
import { fileURLToPath } from 'node:url'
import { readLaunch } from './launch'
import { startShell } from './shell'

// This file is built to out/main/desktop.js.
const pages = fileURLToPath(new URL('../renderer', import.meta.url))

// Not awaited: Electron only becomes ready once this module has finished loading.
void startShell(
  { app, BrowserWindow, dialog, Menu, protocol, screen, session, shell },
  readLaunch(process, app.isPackaged, pages),
)
