import { join } from 'node:path'
import { app, dialog } from 'electron'
import { announcedHost, announceHost } from '../host/running-host'
import { MonitorTaken, Supervisor } from '../host/supervisor'
import { APP_FILES } from '../platform/app-files'
import { dataFolder, makeDataFolder, makePrivateFolder } from '../platform/places'
import { connectWindow } from './ipc'
import { lockDownApp, lockDownSession } from './lockdown'
import { adoptLoginArguments, startsHidden, wasOpenedAtLogin } from './login'
import { installMenu } from './menu'
import { installNotifications } from './notifications'
import { declareAppProtocol, serveAppProtocol } from './page'
import { installTray } from './tray'
import { MainWindow } from './window'
import { startDiagnosticLog } from '../platform/diagnostic-log'

function leaveToRunningHost(): void {
  const { url } = announcedHost(process.env)
  dialog.showErrorBox(
    'Perch is already running',
    url ? `Open it in a browser:\n${url}` : 'Quit it first.',
  )
  app.quit()
}

async function run(): Promise<void> {
  const supervisor = new Supervisor(APP_FILES.monitor, process.env)
  // Any other failure is retried, and the window explains it meanwhile.
  const isTaken = supervisor.start().then(
    () => false,
    (error: unknown) => error instanceof MonitorTaken,
  )
  app.once('will-quit', (event) => {
    event.preventDefault()
    void supervisor.stop().then(() => app.exit(0))
  })
  // With a listener here, closing the window leaves Perch running in the tray.
  app.on('window-all-closed', () => {})

  await app.whenReady()
  const window = new MainWindow()
  lockDownSession()
  serveAppProtocol()
  connectWindow(window, supervisor)
  installMenu(window)
  installNotifications(window, supervisor, installTray(window, supervisor))
  app.on('second-instance', (_event, argv) => startsHidden(argv) || window.show())
  app.on('activate', () => window.show())
  if (!wasOpenedAtLogin()) window.show()

  if (await isTaken) return leaveToRunningHost()
  announceHost(process.env, null)
  // The tray and its notifications reach the user while the window is closed too.
  supervisor.inbox.attend()
}

process.umask(0o077)
adoptLoginArguments()
startDiagnosticLog(process.env, 'desktop')
// The hook falls back on this program where it finds no Node.
process.env.PERCH_APP = process.execPath
// Chromium's profile holds the single-instance lock, which is thereby one per data folder.
const profile = join(dataFolder(process.env), 'desktop')
makeDataFolder(dataFolder(process.env))
makePrivateFolder(profile)
app.setPath('userData', profile)

if (app.requestSingleInstanceLock()) {
  declareAppProtocol()
  lockDownApp()
  void run()
} else app.exit(0)
