import { app, Menu, type MenuItemConstructorOptions } from 'electron'
import type { View } from '#shared/api/push'
import { PLATFORM } from '../platform/platform'
import { VERSION } from '../platform/version'
import type { MainWindow } from './window'

export function installMenu(window: MainWindow): void {
  const isMac = PLATFORM === 'mac'
  const opens = (
    label: string,
    view: Extract<View, string>,
    accelerator?: string,
  ): MenuItemConstructorOptions => ({
    id: view,
    label,
    accelerator,
    click: () => window.show(view),
  })
  const separator: MenuItemConstructorOptions = { type: 'separator' }
  const only = (isWanted: boolean, ...items: MenuItemConstructorOptions[]) =>
    isWanted ? items : []

  app.setAboutPanelOptions({ applicationName: 'Perch', applicationVersion: VERSION })
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(isMac, { role: 'appMenu' }),
      {
        label: '&File',
        submenu: [
          opens('Settings', 'settings', 'CmdOrCtrl+,'),
          separator,
          { role: 'close' },
          ...only(!isMac, { role: 'quit' }),
        ],
      },
      { role: 'editMenu' },
      {
        label: '&View',
        submenu: [
          opens('Command Palette…', 'palette'),
          opens('Live', 'live', 'CmdOrCtrl+1'),
          opens('Agents', 'agents', 'CmdOrCtrl+2'),
          opens('Leaks', 'leaks', 'CmdOrCtrl+3'),
          opens('Tripwires', 'tripwires', 'CmdOrCtrl+4'),
          opens('History', 'history', 'CmdOrCtrl+5'),
          opens('Policy', 'policy', 'CmdOrCtrl+6'),
          opens('Approvals', 'approvals', 'CmdOrCtrl+I'),
          opens('Open Alerts', 'alerts', 'CmdOrCtrl+Shift+A'),
          separator,
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          { role: 'togglefullscreen' },
          ...only(!app.isPackaged, separator, { role: 'reload' }, { role: 'toggleDevTools' }),
        ],
      },
      ...only(isMac, { role: 'windowMenu' }),
      {
        role: 'help',
        submenu: [
          opens('Set Up', 'setup'),
          opens('Keyboard Shortcuts', 'shortcuts'),
          ...only(!isMac, { role: 'about' }),
        ],
      },
    ]),
  )
}
